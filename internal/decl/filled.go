package decl

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// A numeric type that its own package fills only from Durations counts as a Duration:
//
//	type Interval int64
//
//	func (i *Interval) Set(text string) error {
//		d, err := time.ParseDuration(text)
//		*i = Interval(d)
//		return err
//	}
//
// The same conversion into `type Seconds int64` is a mistake. So a type does not
// count as a Duration if anything suggests another unit for it.

// readBodies notes the types that functions declare, and returns the conversions
// to the package's own types.
func (t *Table) readBodies() (conversions []*ast.CallExpr) {
	t.inspect(func(n ast.Node, _ []ast.Node) {
		switch n := n.(type) {
		case *ast.DeclStmt:
			t.noteTypes(n.Decl.(*ast.GenDecl))
		case *ast.CallExpr:
			if len(n.Args) == 1 && t.Conversion(n) != nil && t.typeSpecs[t.typeNameOf(n)] != nil {
				conversions = append(conversions, n)
			}
		}
	})
	return conversions
}

// inspect visits the nodes of the package that show how a type is used. Tests may
// fill it with anything, and some drivers drop the long functions of generated files.
func (t *Table) inspect(visit func(n ast.Node, stack []ast.Node)) {
	for _, file := range t.pass.Files {
		if code.InTest(t.pass, file) {
			continue
		}
		generated, _ := code.Provenance(file)
		for _, decl := range file.Decls {
			if !generated || !code.IsLong(decl) {
				ast.PreorderStack(decl, nil, func(n ast.Node, stack []ast.Node) bool {
					visit(n, stack)
					return true
				})
			}
		}
	}
}

// declareFilled finds the types that are filled only from Durations. The overrides may give a type its unit.
func (t *Table) declareFilled(conversions []*ast.CallExpr, overrides []override) {
	filled := map[*types.TypeName]bool{}
	for _, conversion := range conversions {
		name := t.typeNameOf(conversion)
		if !filled[name] && t.isRealDuration(conversion.Args[0], nil) && t.mayHoldDurations(name) {
			filled[name] = true
		}
	}
	for _, o := range overrides {
		delete(filled, code.NameOf(code.Element(o.target.Type())))
	}
	if len(filled) == 0 {
		return
	}
	counts := t.variablesWithCounts()
	t.inspect(func(n ast.Node, stack []ast.Node) {
		delete(filled, t.typeWithOtherUnit(n, stack, counts))
	})
	t.filled = filled
	clear(t.typeTraits)
	clear(t.classes)
}

// typeNameOf returns the defined type that e has or points to, or nil.
func (t *Table) typeNameOf(e ast.Expr) *types.TypeName {
	if typ := t.Info.TypeOf(e); typ != nil {
		return code.NameOf(code.Pointee(typ))
	}
	return nil
}

// mayHoldDurations reports whether a type is wide enough for nanoseconds, and has no unit of its own.
func (t *Table) mayHoldDurations(name *types.TypeName) bool {
	wide := []types.BasicKind{types.Int, types.Int64, types.Uint, types.Uint64, types.Float64}
	basic, ok := name.Type().Underlying().(*types.Basic)
	if !ok || !slices.Contains(wide, basic.Kind()) || t.OfType(name) != (Traits{}) || clue.EndsInUnit(name.Name()) {
		return false
	}
	// The unit of a type from a schema, or of C.long, is decided elsewhere.
	return !strings.HasPrefix(name.Name(), "_Ctype_") && !slices.ContainsFunc(t.pass.Files, func(file *ast.File) bool {
		if name.Pos() < file.FileStart || name.Pos() > file.FileEnd {
			return false
		}
		generated, _ := code.Provenance(file)
		return generated
	})
}

// isRealDuration reports whether e is a Duration, and no count such as d / time.Second
// or one of the variables that are given such a count.
func (t *Table) isRealDuration(e ast.Expr, counts map[types.Object]bool) bool {
	name := t.typeNameOf(e)
	return name != nil && t.OfType(name).Duration && !t.IsUntyped(e) && !t.mayBeCount(e, counts)
}

func (t *Table) mayBeCount(e ast.Expr, counts map[types.Object]bool) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.BinaryExpr:
		if t.isScaledUp(e) {
			return false // d / time.Second * time.Second
		}
		return t.dividesUnitOut(e.Op, e.Y) || t.mayBeCount(e.X, counts) || t.mayBeCount(e.Y, counts)
	case *ast.CallExpr:
		// ceilDiv(d, time.Second) may be a quotient, unlike d.Round(time.Second).
		_, isFunc := t.Object(e.Fun).(*types.Func)
		divides := isFunc && len(e.Args) == 2 && t.isUnitOfTime(e.Args[1])
		return divides || slices.ContainsFunc(e.Args, func(arg ast.Expr) bool { return t.mayBeCount(arg, counts) })
	}
	return counts[t.Object(e)]
}

// dividesUnitOut reports whether an operator and its right operand can lead to another unit, as / 2 cannot.
func (t *Table) dividesUnitOut(op token.Token, by ast.Expr) bool {
	switch op {
	case token.QUO, token.QUO_ASSIGN:
		divisor, isConstant := t.Number(by)
		return !isConstant || !unit.Keeps(divisor)
	case token.SHR, token.SHR_ASSIGN:
		return true
	}
	return false
}

// isUnitOfTime reports whether e is a constant such as time.Second or 1e9.
func (t *Table) isUnitOfTime(e ast.Expr) bool {
	value, _ := t.Number(e)
	return unit.ScaleOf(value)&^unit.Nano != 0
}

// variablesWithCounts returns the variables that may be given a count: n := d / time.Second.
func (t *Table) variablesWithCounts() map[types.Object]bool {
	counts := map[types.Object]bool{}
	note := func(target, value ast.Expr, op token.Token) {
		if obj := t.Object(target); obj != nil && (t.dividesUnitOut(op, value) || t.mayBeCount(value, counts)) {
			counts[obj] = true
		}
	}
	t.inspect(func(n ast.Node, _ []ast.Node) {
		switch n := n.(type) {
		case *ast.AssignStmt:
			for i, value := range n.Rhs {
				note(n.Lhs[i], value, n.Tok)
			}
		case *ast.ValueSpec:
			for i, value := range n.Values {
				note(n.Names[i], value, token.ASSIGN)
			}
		}
	})
	return counts
}

// typeWithOtherUnit returns the type of which n shows that it may hold something other than nanoseconds, or nil.
func (t *Table) typeWithOtherUnit(n ast.Node, stack []ast.Node, counts map[types.Object]bool) *types.TypeName {
	switch n := n.(type) {
	case *ast.Field:
		if t.Info.TypeOf(n.Type) != nil && t.statedScales(n)&^unit.Nano != 0 {
			return code.NameOf(code.Element(t.Info.TypeOf(n.Type))) // GraceSeconds Period
		}
	case ast.Expr:
		parent := stack[len(stack)-1]
		if conversion := t.Conversion(n); conversion != nil && t.isScaledUp(parent) {
			return t.typeNameOf(conversion.Args[0]) // time.Duration(period) * time.Second
		}
		if t.convertsNumber(n, counts) || t.isBareConstant(n, parent) {
			return t.typeNameOf(n)
		}
	}
	return nil
}

// statedScales returns the scales that the names, comments and tag of a field or parameter speak of.
func (t *Table) statedScales(field *ast.Field) unit.Scale {
	scales := clue.Comment(field.Doc.Text(), field.Comment.Text()).Scale
	for _, name := range field.Names {
		scales |= clue.Name(name.Name).Scale
	}
	if field.Tag != nil {
		scales |= clue.Tag(strings.Trim(field.Tag.Value, "`")).Scale
	}
	return scales
}

// isScaledUp reports whether n is a product with a constant such as time.Second.
func (t *Table) isScaledUp(n ast.Node) bool {
	product, ok := n.(*ast.BinaryExpr)
	return ok && product.Op == token.MUL && (t.isUnitOfTime(product.X) || t.isUnitOfTime(product.Y))
}

// convertsNumber reports whether e converts a value that may not be a Duration: Period(n).
func (t *Table) convertsNumber(e ast.Expr, counts map[types.Object]bool) bool {
	operand := t.Converted(e)
	if operand == nil || t.Info.Types[operand].IsNil() || t.isSameInEveryUnit(e) {
		return false
	}
	isCopy := t.typeNameOf(operand) == t.typeNameOf(e) && !t.IsUntyped(operand)
	return !isCopy && !t.isRealDuration(operand, counts)
}

// isBareConstant reports whether e is a value such as the 30 of `const Default Period = 30`.
// An operand, as in 2 * period or period > 5, is none.
func (t *Table) isBareConstant(e ast.Expr, parent ast.Node) bool {
	switch parent.(type) {
	case *ast.BinaryExpr, *ast.UnaryExpr, *ast.ParenExpr:
		return false
	}
	return t.IsConstant(e) && t.IsUntyped(e) && !t.isSameInEveryUnit(e)
}

func (t *Table) isSameInEveryUnit(e ast.Expr) bool {
	value, ok := t.Number(e)
	return ok && unit.IsSameInEveryScale(value)
}
