package edit

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"

	"github.com/timeunits/timeunits/internal/code"
)

// asOperand returns the brackets that e needs once it has become a product.
func (f *File) asOperand(e ast.Expr) (open, shut string) {
	switch parent := f.tree.Parent(e).(type) {
	case *ast.BinaryExpr:
		if parent.Op.Precedence() < token.MUL.Precedence() || parent.X == e {
			return "", ""
		}
	case *ast.SelectorExpr, *ast.StarExpr:
	case *ast.UnaryExpr:
		if parent.Op == token.SUB {
			return "", ""
		}
	default:
		return "", ""
	}
	return "(", ")"
}

// brackets returns what e needs around it to be followed by a selector or, if
// product is set, by * or /.
func brackets(e ast.Expr, product bool) (open, shut string) {
	switch e := e.(type) {
	case *ast.BinaryExpr:
		if !product || e.Op.Precedence() < token.MUL.Precedence() {
			return "(", ")"
		}
	case *ast.StarExpr, *ast.UnaryExpr:
		if !product {
			return "(", ")"
		}
	}
	return "", ""
}

// lookup returns what a name means at a node.
func (f *File) lookup(name string, at ast.Node) types.Object {
	for n := range f.tree.Ancestors(at) {
		switch fn := n.(type) {
		case *ast.FuncDecl:
			n = fn.Type
		case *ast.FuncLit:
			n = fn.Type
		}
		if scope := f.Info.Scopes[n]; scope != nil {
			_, obj := scope.LookupParent(name, at.Pos())
			return obj
		}
	}
	return nil
}

// predeclared reports whether a name such as float64 has its usual meaning at a node.
func (f *File) predeclared(at ast.Node, name string) bool {
	return f.lookup(name, at) == types.Universe.Lookup(name)
}

// allows reports whether the file may use what came with a version of Go.
func (f *File) allows(goVersion string) bool {
	own := cmp.Or(f.Info.FileVersions[f.root], f.pass.Pkg.GoVersion())
	return own == "" || version.Compare(own, goVersion) >= 0
}

// isTimeMember reports whether e names something that package time declares, as time.Second does.
func (f *File) isTimeMember(e ast.Expr) bool { return code.InPackage(f.Object(e), "time") }
