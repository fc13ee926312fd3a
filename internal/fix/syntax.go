package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
)

func (f *File) path(n ast.Node) []ast.Node { return code.Ancestors(f.file, n) }

func (f *File) conversion(n ast.Node) *ast.CallExpr { return code.Conversion(f.info, n) }

func (f *File) unconverted(e ast.Expr) ast.Expr { return code.Unconverted(f.info, e) }

func (f *File) constant(e ast.Expr) (float64, bool) { return code.Number(f.info.Types[e].Value) }

// asOperand returns the brackets that e needs once it has become a product.
func (f *File) asOperand(e ast.Expr) (open, shut string) {
	switch parent := f.path(e)[0].(type) {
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

// lookup returns what a name means at pos.
func (f *File) lookup(name string, pos token.Pos) types.Object {
	scope := f.info.Scopes[f.file]
	if inner := scope.Innermost(pos); inner != nil {
		scope = inner
	}
	_, obj := scope.LookupParent(name, pos)
	return obj
}

// predeclared reports whether the names have their usual meaning at pos.
func (f *File) predeclared(pos token.Pos, names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return f.lookup(name, pos) != types.Universe.Lookup(name) })
}

// allows reports whether the file may use what came with a version of Go.
func (f *File) allows(goVersion string) bool {
	own := f.info.FileVersions[f.file]
	if own == "" {
		own = f.pass.Pkg.GoVersion()
	}
	return own == "" || version.Compare(own, goVersion) >= 0
}

// timeMember returns the name in time.Name or value.Name, if package time declares it.
func (f *File) timeMember(e ast.Expr) *ast.Ident {
	if selector, ok := ast.Unparen(e).(*ast.SelectorExpr); ok {
		e = selector.Sel
	}
	if id, ok := ast.Unparen(e).(*ast.Ident); ok && code.InPackage(f.info.Uses[id], "time") {
		return id
	}
	return nil
}
