package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// width returns the bits of e's type. A type parameter may be as narrow as any.
func (f *File) width(e ast.Expr) int64 {
	switch t := f.info.TypeOf(e); {
	case code.Has(t, types.IsUntyped):
		return 64
	case code.Has(t, types.IsNumeric):
		return 8 * f.pass.TypesSizes.Sizeof(t)
	}
	return 8
}

// overflows reports whether e, once it has grown by a factor, would make a
// constant that its type cannot hold, which does not compile.
func (f *File) overflows(e ast.Expr, growth float64) bool {
	path := f.path(e)
	for i := 0; ; i++ {
		value, isConstant := f.constant(e)
		if !isConstant {
			return false
		}
		if !code.Has(f.info.TypeOf(e), types.IsFloat) && (math.Abs(value)+1)*growth > math.Exp2(float64(f.width(e)-1)) {
			return true
		}
		outer, ok := path[i].(ast.Expr)
		if !ok {
			return false
		}
		if quotient, ok := outer.(*ast.BinaryExpr); ok && quotient.Op == token.QUO && quotient.Y == e {
			growth = 1 / growth
		}
		e = outer
	}
}

// vanishes reports whether d is a constant that would become 0 in an integer.
func (f *File) vanishes(d ast.Expr, scale unit.Scale, target types.Type) bool {
	value, ok := f.constant(d)
	return ok && math.Abs(value) < scale.Nanos() && (!code.Has(target, types.IsFloat) || scale < unit.Second)
}

func (f *File) needsConstant(e ast.Expr) bool {
	for _, n := range f.path(e) {
		if decl, ok := n.(*ast.GenDecl); ok && decl.Tok == token.CONST {
			return true
		}
	}
	return false
}
