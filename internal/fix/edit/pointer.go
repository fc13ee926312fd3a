package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/unit"
)

// ConvertPointer replaces (*int64)(&d) by a pointer to a converted copy: with
// new from Go 1.26, else with a helper that the file has at hand, else with a
// variable declared just above.
func (f *File) ConvertPointer(cast *ast.CallExpr, d ast.Expr, scale unit.Scale) *Fix {
	star, ok := ast.Unparen(cast.Fun).(*ast.StarExpr)
	if !ok || !f.Is(d, types.IsInteger) {
		return nil
	}
	title := "convert to " + scale.String()
	before, after, imports := f.callMethod(d, scale)
	number := f.Info.TypeOf(star.X)
	if _, result := method(scale); number != result {
		before, after = types.ExprString(star.X)+"("+before, after+")"
	}
	helper := "new"
	if !f.allows("go1.26") || !f.predeclared(cast, "new") {
		helper = f.pointerHelper(number, cast)
	}
	if helper != "" {
		return newFix(title, imports,
			f.remove(cast.Pos(), d.Pos(), helper+"("+before),
			f.remove(d.End(), cast.End(), after+")"))
	}
	statement := f.hoistingPoint(cast, d)
	if statement == nil {
		return nil
	}
	name := f.freshName(scale.String(), cast)
	indent := strings.Repeat("\t", f.position(statement.Pos()).Column-1)
	declaration := name + " := " + before + types.ExprString(d) + after + "\n" + indent
	return newFix(title, prefix(statement, declaration), f.remove(cast.Pos(), cast.End(), "&"+name), imports)
}

// pointerHelper finds a function such as ptr.To or aws.Int64 among the imports.
func (f *File) pointerHelper(number types.Type, at ast.Node) string {
	typeName := strings.ToUpper(number.String()[:1]) + number.String()[1:]
	for _, spec := range f.root.Imports {
		pkg := f.Info.PkgNameOf(spec)
		if pkg == nil || f.lookup(pkg.Name(), at) != pkg {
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
		if sig.TypeParams().Len() != 1 || !f.allows("go1.18") ||
			!types.Satisfies(t, generic.Underlying().(*types.Interface)) {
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
	if f.declarationOf(cast).jumps {
		return nil // a goto must not jump over a declaration
	}
	for n := range f.tree.Ancestors(cast) {
		switch n := n.(type) {
		case *ast.BinaryExpr:
			return nil
		case *ast.AssignStmt, *ast.ReturnStmt, *ast.ExprStmt:
			return inBlock(n.(ast.Stmt), f.tree.Parent(n))
		case *ast.DeclStmt:
			if len(n.Decl.(*ast.GenDecl).Specs) == 1 {
				return inBlock(n, f.tree.Parent(n))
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

// A declaration is one at the top of a file, as far as a new variable in it is concerned.
type declaration struct {
	names map[string]bool // in use
	taken map[string]int  // how many names with each stem have been tried
	jumps bool            // it has a goto
}

// declarationOf returns the declaration around e.
func (f *File) declarationOf(e ast.Expr) *declaration {
	var top ast.Node
	for n := range f.tree.Ancestors(e) {
		if n != f.root {
			top = n
		}
	}
	if f.decls[top] == nil {
		d := &declaration{names: map[string]bool{}, taken: map[string]int{}}
		for n := range ast.Preorder(top) {
			switch n := n.(type) {
			case *ast.Ident:
				d.names[n.Name] = true
			case *ast.BranchStmt:
				d.jumps = d.jumps || n.Tok == token.GOTO
			}
		}
		f.decls[top] = d
	}
	return f.decls[top]
}

// freshName returns a name that the declaration around e does not use.
func (f *File) freshName(stem string, e ast.Expr) string {
	for d := f.declarationOf(e); ; {
		name := stem
		d.taken[stem]++
		if d.taken[stem] > 1 {
			name += strconv.Itoa(d.taken[stem])
		}
		if !d.names[name] {
			return name
		}
	}
}
