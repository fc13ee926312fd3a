package fix

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// convertPointer replaces (*int64)(&d) by a pointer to a converted copy: with
// new from Go 1.26, else with a helper that the file has at hand, else with a
// variable declared just above.
func (f *File) convertPointer(title string, cast *ast.CallExpr, d ast.Expr, scale unit.Scale) *Fix {
	star, ok := ast.Unparen(cast.Fun).(*ast.StarExpr)
	if !ok || !code.Has(f.info.TypeOf(d), types.IsInteger) || f.mayNeedAlias(cast, d) {
		return nil
	}
	before, after, imports := f.callMethod(d, scale)
	number := f.info.TypeOf(star.X)
	if _, result := method(scale); number != result {
		before, after = types.ExprString(star.X)+"("+before, after+")"
	}
	helper := "new"
	if !f.allows("go1.26") || !f.predeclared(cast.Pos(), "new") {
		helper = f.pointerHelper(number, cast.Pos())
	}
	if helper != "" {
		return newFix(title, imports, f.remove(cast.Pos(), d.Pos(), helper+"("+before), f.remove(d.End(), cast.End(), after+")"))
	}
	statement := f.hoistingPoint(cast, d)
	if statement == nil {
		return nil
	}
	name := f.freshName(scale.String(), cast)
	indent := strings.Repeat("\t", f.position(statement.Pos()).Column-1)
	declaration := name + " := " + before + types.ExprString(d) + after + "\n" + indent
	made := newFix(title, replace(statement.Pos(), statement.Pos(), declaration), f.remove(cast.Pos(), cast.End(), "&"+name), imports)
	first := f.hoisted[statement]
	if first == nil || made == nil {
		f.hoisted[statement] = cmp.Or(first, made)
		return made
	}
	// Two fixes must not insert at one place, so the first one does both.
	first.TextEdits[0].NewText = append(first.TextEdits[0].NewText, declaration...)
	for _, e := range made.TextEdits[1:] {
		if !slices.ContainsFunc(first.TextEdits, func(other edit) bool { return sameEdit(e, other) }) {
			first.TextEdits = append(first.TextEdits, e)
		}
	}
	return nil
}

// mayNeedAlias reports whether the pointer may be written through, or d change
// after it is taken, so that a copy would behave differently.
func (f *File) mayNeedAlias(cast *ast.CallExpr, d ast.Expr) bool {
	path := f.path(cast)
	holder := ""
	switch parent := path[0].(type) {
	case *ast.AssignStmt:
		i := slices.Index(parent.Rhs, ast.Expr(cast))
		if i < 0 {
			return true
		}
		holder = lastName(parent.Lhs[i])
	case *ast.ValueSpec:
		holder = parent.Names[slices.Index(parent.Values, ast.Expr(cast))].Name
	case *ast.KeyValueExpr:
		holder = lastName(parent.Key)
	case *ast.CallExpr:
		if name := lastName(parent.Fun); !strings.HasPrefix(name, "Set") && !strings.HasPrefix(name, "With") {
			return true
		}
	case *ast.CompositeLit, *ast.ReturnStmt:
	default:
		return true
	}
	source := types.ExprString(d)
	writes := func(target ast.Expr) bool {
		if star, ok := ast.Unparen(target).(*ast.StarExpr); ok && (holder == "" || lastName(star.X) == holder) {
			return true
		}
		text := types.ExprString(target)
		return text == source || strings.HasPrefix(source, text+".")
	}
	fills := func(arg ast.Expr) bool { return code.Addressed(arg) != nil && writes(code.Addressed(arg)) }
	for n := range ast.Preorder(outermost(path)) {
		switch n := n.(type) {
		case *ast.AssignStmt:
			if n.Pos() > cast.Pos() && n.Tok != token.DEFINE && slices.ContainsFunc(n.Lhs, writes) {
				return true
			}
		case *ast.IncDecStmt:
			if n.Pos() > cast.Pos() && writes(n.X) {
				return true
			}
		case *ast.CallExpr: // json.Unmarshal(data, &cfg)
			if n.End() > cast.End() && f.conversion(n) == nil && slices.ContainsFunc(n.Args, fills) {
				return true
			}
		}
	}
	return false
}

// outermost returns the top-level declaration of a path.
func outermost(path []ast.Node) ast.Node { return path[len(path)-2] }

func lastName(e ast.Expr) string {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

// pointerHelper finds a function such as ptr.To or aws.Int64 among the imports.
func (f *File) pointerHelper(number types.Type, pos token.Pos) string {
	typeName := strings.ToUpper(number.String()[:1]) + number.String()[1:]
	for _, spec := range f.file.Imports {
		pkg := f.info.PkgNameOf(spec)
		if pkg == nil || f.lookup(pkg.Name(), pos) != pkg {
			continue
		}
		for _, name := range [...]string{"To", "Ptr", "ToPtr", typeName, typeName + "Ptr"} {
			if obj := pkg.Imported().Scope().Lookup(name); obj != nil && f.pointsTo(obj, number) {
				return pkg.Name() + "." + name
			}
		}
	}
	return ""
}

// pointsTo reports whether fn can be called as a func(T) *T.
func (f *File) pointsTo(fn types.Object, t types.Type) bool {
	sig, ok := fn.Type().(*types.Signature)
	if !ok || sig.Params().Len() != 1 || sig.Results().Len() != 1 {
		return false
	}
	param := sig.Params().At(0).Type()
	if generic, ok := param.(*types.TypeParam); ok {
		if sig.TypeParams().Len() != 1 || !f.allows("go1.18") || !types.Satisfies(t, generic.Underlying().(*types.Interface)) {
			return false
		}
		t = generic
	}
	return types.Identical(param, t) && types.Identical(sig.Results().At(0).Type(), types.NewPointer(t))
}

// hoistingPoint returns the statement before which d may be read instead: one
// that stands in a block and always evaluates it.
func (f *File) hoistingPoint(cast *ast.CallExpr, d ast.Expr) ast.Stmt {
	for n := range ast.Preorder(d) {
		switch n.(type) {
		case *ast.Ident, *ast.SelectorExpr, *ast.StarExpr, *ast.ParenExpr, *ast.IndexExpr, *ast.BasicLit:
		default:
			return nil
		}
	}
	path := f.path(cast)
	for n := range ast.Preorder(outermost(path)) {
		if jump, ok := n.(*ast.BranchStmt); ok && jump.Tok == token.GOTO {
			return nil // it must not jump over a declaration
		}
	}
	for i, n := range path {
		switch n := n.(type) {
		case *ast.BinaryExpr:
			return nil
		case *ast.AssignStmt, *ast.ReturnStmt, *ast.ExprStmt:
			return inBlock(n.(ast.Stmt), path[i+1])
		case *ast.DeclStmt:
			if len(n.Decl.(*ast.GenDecl).Specs) == 1 {
				return inBlock(n, path[i+1])
			}
			return nil
		case ast.Stmt:
			return nil
		}
	}
	return nil
}

func inBlock(s ast.Stmt, parent ast.Node) ast.Stmt {
	switch parent := parent.(type) {
	case *ast.BlockStmt, *ast.CaseClause:
		return s
	case *ast.CommClause:
		if parent.Comm != s {
			return s
		}
	}
	return nil
}

// freshName returns a name that the declaration around e does not use.
func (f *File) freshName(stem string, e ast.Expr) string {
	decl := outermost(f.path(e))
	if f.names[decl] == nil {
		f.names[decl] = map[string]bool{}
		for n := range ast.Preorder(decl) {
			if id, ok := n.(*ast.Ident); ok {
				f.names[decl][id.Name] = true
			}
		}
	}
	name := stem
	for i := 2; f.names[decl][name]; i++ {
		name = stem + strconv.Itoa(i)
	}
	f.names[decl][name] = true
	return name
}
