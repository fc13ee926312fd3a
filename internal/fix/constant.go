package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"

	"github.com/timeunits/timeunits/internal/code"
)

func (f *file) width(e ast.Expr) float64 { return width(f.pass.TypesSizes, f.info.TypeOf(e)) }

// overflows reports whether e, once it has grown by a factor, would make a
// constant that its type cannot hold, which does not compile.
func (f *file) overflows(e ast.Expr, growth float64) bool {
	for {
		value, isConstant := f.constant(e)
		if !isConstant {
			return false
		}
		if !code.Has(f.info.TypeOf(e), types.IsFloat) && (math.Abs(value)+1)*growth > math.Exp2(f.width(e)-1) {
			return true
		}
		outer, ok := f.tree.Parent(e).(ast.Expr)
		if !ok {
			return false
		}
		if quotient, ok := outer.(*ast.BinaryExpr); ok && quotient.Op == token.QUO && quotient.Y == e {
			growth = 1 / growth
		}
		e = outer
	}
}

func (f *file) needsConstant(e ast.Expr) bool {
	for n := range f.tree.Ancestors(e) {
		if decl, ok := n.(*ast.GenDecl); ok && decl.Tok == token.CONST {
			return true
		}
	}
	return false
}

// width returns the bits of a type. A type parameter may be as narrow as any.
func width(sizes types.Sizes, t types.Type) float64 {
	switch {
	case code.Has(t, types.IsUntyped):
		return 64
	case code.Has(t, types.IsNumeric):
		return float64(8 * sizes.Sizeof(t))
	}
	return 8
}
