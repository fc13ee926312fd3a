package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// Remeasure changes the scale in which an expression measures a Duration.
//
//	d.Milliseconds()             →  int64(d.Seconds())
//	int64(d / time.Millisecond)  →  int64(d / time.Second)
//	float64(d / time.Second)     →  d.Seconds()
func (f *File) Remeasure(e ast.Expr, scale unit.Scale) *Fix {
	if constantName(scale) == "" {
		return nil
	}
	switch inner := f.Unconverted(e).(type) {
	case *ast.CallExpr:
		if old := f.timeMember(inner.Fun); old != nil && slices.Contains(constantNames[:], strings.TrimSuffix(old.Name, "s")) && strings.HasSuffix(old.Name, "s") {
			return newFix("convert to "+scale.String(), f.swapMethod(inner, old, scale))
		}
	case *ast.BinaryExpr:
		switch whole := !f.Is(inner, types.IsFloat); {
		case inner.Op != token.QUO, f.roundsUp(inner):
		case whole && f.Is(e, types.IsFloat):
			return f.keepSubunit(e, scale)
		default:
			return f.SwapUnit(inner.Y, scale)
		}
	}
	return nil
}

// roundsUp reports whether the dividend of a quotient adds its divisor, as in
// (d + time.Second - 1) / time.Second, so that both would have to change.
func (f *File) roundsUp(quotient *ast.BinaryExpr) bool {
	divisor := f.timeMember(f.Unconverted(quotient.Y))
	for n := range ast.Preorder(quotient.X) {
		if id, ok := n.(*ast.Ident); ok && divisor != nil && f.Uses[id] == f.Uses[divisor] {
			sum, ok := f.Unconverted(quotient.X).(*ast.BinaryExpr)
			return ok && sum.Op.Precedence() == token.ADD.Precedence()
		}
	}
	return false
}

// method returns the method of Duration for a scale, and the type it returns.
func method(scale unit.Scale) (string, types.Type) {
	if !scale.IsSubsecond() {
		return constantName(scale) + "s", types.Typ[types.Float64]
	}
	return constantName(scale) + "s", types.Typ[types.Int64]
}

// uncast removes a conversion around an operand that needs no brackets.
func (f *File) uncast(cast *ast.CallExpr, after string) edits {
	before, rest := f.remove(cast.Pos(), cast.Args[0].Pos(), ""), f.remove(cast.Args[0].End(), cast.End(), after)
	if before == nil || rest == nil {
		return nil
	}
	return append(before, rest...)
}

func (f *File) swapMethod(call *ast.CallExpr, old *ast.Ident, scale unit.Scale) edits {
	name, result := method(scale)
	rename := replace(old.Pos(), old.End(), name)
	target := f.TypeOf(call)
	cast := f.Conversion(f.tree.Parent(call))
	if cast != nil {
		target = f.TypeOf(cast)
	}
	selector, ok := call.Fun.(*ast.SelectorExpr)
	switch {
	case !ok || len(call.Args) > 0 || !f.selects(selector, name):
		return nil
	case code.Has(target, types.IsFloat) && scale.IsSubsecond(): // the method would drop the fraction
		if cast != nil || !code.IsDuration(f.TypeOf(selector.X)) {
			return nil
		}
		return f.asFraction(call, selector.X, scale)
	case cast != nil && target == result && f.uncast(cast, "") != nil:
		return append(rename, f.uncast(cast, "")...)
	case cast != nil || target == result:
		return rename
	case !f.predeclared(call, target.String()):
		return nil
	}
	return append(rename, wrap(call, target.String()+"(", ")")...)
}

// asFraction replaces e by the float64 that its part d is in a scale.
func (f *File) asFraction(e, d ast.Expr, scale unit.Scale) edits {
	before, after, imports := f.callMethod(d, scale)
	if scale.IsSubsecond() {
		var length string
		length, imports = f.length(scale, e)
		open, shut := f.asOperand(e)
		before, after = open+"float64(", ") / float64("+length+")"+shut
	}
	if !f.predeclared(e, "float64") {
		return nil
	}
	return join(imports, f.remove(e.Pos(), d.Pos(), before), f.remove(d.End(), e.End(), after))
}

// ConvertCast makes the cast of a Duration give a number in a scale.
//
//	int64(d)  →  int64(d.Seconds())
func (f *File) ConvertCast(cast *ast.CallExpr, scale unit.Scale) *Fix {
	title := "convert to " + scale.String()
	d, target := cast.Args[0], f.TypeOf(cast)
	if !f.Is(d, types.IsInteger) || !code.Has(target, types.IsNumeric) {
		return nil
	}
	length, imports := f.length(scale, d)
	value, isConstant := f.Number(d)
	exact := isConstant && math.Mod(value, scale.Nanos()) == 0 && code.IsDuration(f.TypeOf(d))
	switch {
	case exact: // stays a constant
		open, shut := brackets(d, true)
		return newFix(title, imports, wrap(d, open, shut+" / "+length))
	case isConstant && f.needsConstant(cast):
		return nil
	case code.Has(target, types.IsFloat) && scale.IsSubsecond(): // the methods would drop the fraction
		open, shut := f.asOperand(cast)
		return newFix(title, imports, wrap(cast, open, " / "+types.ExprString(cast.Fun)+"("+length+")"+shut))
	}
	before, after, imports := f.callMethod(d, scale)
	if _, result := method(scale); target == result && f.uncast(cast, "") != nil {
		return newFix(title, imports, replace(cast.Pos(), d.Pos(), before), replace(d.End(), cast.End(), after))
	}
	return newFix(title, imports, wrap(d, before, after))
}

// callMethod returns the text around a Duration, or a value of a type defined
// from it, that gives it in a scale.
func (f *File) callMethod(d ast.Expr, scale unit.Scale) (before, after string, imports edits) {
	name, _ := method(scale)
	if code.IsDuration(f.TypeOf(d)) {
		open, shut := brackets(d, false)
		return open, shut + "." + name + "()", none
	}
	duration, imports := f.timeName("Duration", d)
	return duration + "(", ")." + name + "()", imports
}

// Print makes a Duration that is printed or stored as it is into a number.
//
//	d  →  int64(d.Seconds())
func (f *File) Print(d ast.Expr, scale unit.Scale) *Fix {
	if !code.IsDuration(f.TypeOf(d)) || !f.predeclared(d, "int64") || !f.takesAnyType(d) {
		return nil
	}
	if quotient, ok := d.(*ast.BinaryExpr); ok && quotient.Op == token.QUO && f.timeMember(quotient.Y) != nil {
		return f.Remeasure(d, scale)
	}
	before, after, _ := f.callMethod(d, scale)
	if !scale.IsSubsecond() {
		before, after = "int64("+before, after+")"
	}
	return newFix("convert to "+scale.String(), wrap(d, before, after))
}

// takesAnyType reports whether e is handed straight to a call that takes any type,
// alone or in a literal. Elsewhere a later assertion may need it to stay a Duration.
func (f *File) takesAnyType(e ast.Expr) bool {
	parent := f.tree.Parent(e)
	var taker types.Type
	if pair, ok := parent.(*ast.KeyValueExpr); ok {
		parent = f.tree.Parent(pair)
	}
	if lit, ok := parent.(*ast.CompositeLit); ok {
		taker, parent = f.TypeOf(lit), f.tree.Parent(lit)
	}
	call, ok := parent.(*ast.CallExpr)
	if !ok || f.Conversion(call) != nil {
		return false
	}
	if sig := code.SignatureOf(f.TypeOf(call.Fun)); taker == nil && sig != nil && slices.Contains(call.Args, e) {
		taker = sig.Params().At(min(slices.Index(call.Args, e), sig.Params().Len()-1)).Type()
	}
	return taker != nil && types.IsInterface(code.Element(taker)) && types.AssignableTo(types.Typ[types.Int64], code.Element(taker))
}

// keepSubunit lets a float keep what an integer division drops.
func (f *File) keepSubunit(e ast.Expr, scale unit.Scale) *Fix {
	cast := f.Conversion(e)
	quotient, ok := ast.Unparen(cast.Args[0]).(*ast.BinaryExpr)
	if !ok || f.TypeOf(cast) != types.Typ[types.Float64] || f.timeMember(quotient.Y) == nil || !code.IsDuration(f.TypeOf(quotient.X)) || f.needsConstant(cast) {
		return nil
	}
	return newFix("convert to "+scale.String()+" with their fraction", f.asFraction(cast, quotient.X, scale))
}
