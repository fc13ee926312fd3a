package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"
	"sort"

	"github.com/timeunits/timeunits/internal/code"
)

func (f *File) widthOf(e ast.Expr) float64 { return Width(f.pass.TypesSizes, f.Info.TypeOf(e)) }

// overflows reports whether e, once it has grown by a factor, would make a
// constant that its type cannot hold, which does not compile.
func (f *File) overflows(e ast.Expr, growth float64) bool {
	for {
		value, isConstant := f.Number(e)
		if !isConstant {
			return false
		}
		if !f.Is(e, types.IsFloat) && (math.Abs(value)+1)*growth > math.Exp2(f.widthOf(e)-1) {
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

// needsConstant reports whether e stands in the declaration of a constant, where no method may be called.
func (f *File) needsConstant(e ast.Expr) bool {
	for n := range f.tree.Ancestors(e) {
		if decl, ok := n.(*ast.GenDecl); ok && decl.Tok == token.CONST {
			return true
		}
	}
	return false
}

// Width returns the bits of a type. A type parameter may be as narrow as any.
func Width(sizes types.Sizes, t types.Type) float64 {
	switch {
	case code.Has(t, types.IsUntyped):
		return 64
	case code.Has(t, types.IsNumeric):
		return float64(8 * sizes.Sizeof(t))
	}
	return 8
}

// IsRepeated reports whether n cannot be edited by itself: it is the x + y of x += y,
// which is not in the source, or it is in a constant's expression that the next constant repeats.
func (f *File) IsRepeated(n ast.Node) bool {
	for n := range f.tree.Ancestors(n) {
		switch n := n.(type) {
		case *ast.ValueSpec:
			group := f.tree.Parent(n).(*ast.GenDecl)
			next := sort.Search(len(group.Specs), func(i int) bool { return group.Specs[i].Pos() > n.Pos() })
			hasNext := group.Tok == token.CONST && next < len(group.Specs)
			return hasNext && group.Specs[next].(*ast.ValueSpec).Values == nil
		case ast.Stmt:
			return false
		}
	}
	return true
}
