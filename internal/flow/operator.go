package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// binary walks a binary expression of type t.
func (w *Walker) binary(e *ast.BinaryExpr, t types.Type) *Value {
	if e.Op == token.MUL || e.Op == token.QUO {
		return w.product(e, t)
	}
	if code.Has(t, types.IsString) {
		w.concatenation(e)
		return nil
	}
	x, y := w.Expr(e.X), w.Expr(e.Y)
	switch e.Op {
	case token.ADD, token.SUB:
		return w.sum(e, t, x, y)
	case token.REM:
		return w.remainder(e, x, y)
	case token.SHL, token.SHR:
		return w.shift(e, t, x, y)
	case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
		w.compare(e, x, y)
	}
	return nil
}

// concatenation walks a + b + c of strings, and shows the libraries all the pieces at once.
func (w *Walker) concatenation(e *ast.BinaryExpr) {
	pieces := []ast.Expr{e.Y}
	rest := ast.Unparen(e.X)
	for {
		inner, ok := rest.(*ast.BinaryExpr)
		if !ok || w.IsConstant(rest) {
			break
		}
		pieces = append(pieces, inner.Y)
		rest = ast.Unparen(inner.X)
	}
	pieces = append(pieces, rest)
	slices.Reverse(pieces)
	w.compose(e, itemsOf(pieces, w.exprs(pieces...)))
}

// sum adds x + y or x - y. A difference is kept even if nothing is known of its operands, since it has a sign.
func (w *Walker) sum(e *ast.BinaryExpr, t types.Type, x, y *Value) *Value {
	if x.IsLiteral() && y.IsLiteral() {
		return nil
	}
	if x == nil && y == nil && e.Op == token.ADD {
		return nil
	}
	v := w.Node(Sum, e, w.OrUnknown(x, e.X), w.OrUnknown(y, e.Y))
	v.Token = e.Op
	if e.Op == token.SUB {
		forgetMarker(y)
		if w.mayBeNegative(e, t, y) {
			v.Sign = known.Negative
		}
	}
	return v
}

// mayBeNegative reports whether a difference of type t that takes away y may be negative.
func (w *Walker) mayBeNegative(e *ast.BinaryExpr, t types.Type, y *Value) bool {
	left, _ := ast.Unparen(e.X).(*ast.BinaryExpr)
	onlyRounds := left != nil && left.Op == token.ADD && y.IsLiteral() // d + time.Second - 1
	return !onlyRounds && !code.Has(t, types.IsUnsigned) && !w.IsConstant(e)
}

// remainder adds x % y.
func (w *Walker) remainder(e *ast.BinaryExpr, x, y *Value) *Value {
	divisor, isConstant := w.Number(e.Y)
	switch {
	case x == nil && !isConstant:
		return w.OrUnknown(nil, e)
	case x == nil:
		x = w.OrUnknown(nil, e.X)
	case x.Duration && (!isConstant || divisor >= 1e3): // d % time.Second is a Duration like d.
		w.Node(Ratio, e, x, w.OrUnknown(y, e.Y))
		v := w.Node(Copy, e, x)
		v.Size = unit.SizeOf(max(divisor-1, 0))
		return v
	case !isConstant: // random % limitMs is in the unit of the divisor.
		if y != nil {
			w.Node(Ratio, e, x, y)
		}
		return w.OrUnknown(w.Derive(Copy, e, y), e)
	}
	v := w.Node(Modulo, e, x)
	v.Factor, v.Size = &Factor{Plain: divisor}, unit.SizeOf(divisor-1)
	return v
}

// shift adds x << y or x >> y, of type t.
func (w *Walker) shift(e *ast.BinaryExpr, t types.Type, x, y *Value) *Value {
	bits, isConstant := w.Number(e.Y)
	switch {
	case x == nil, x.IsLiteral():
	case isConstant: // d >> 30
		return w.scale(e, x, shiftFactor(e.Op, bits), x.Duration)
	case x.Duration, e.Op == token.SHL && w.isTally(e.Y, false): // d << attempt
		return w.Node(Copy, e, x)
	case e.Op == token.SHR:
		return w.Node(Divide, e, x, w.OrUnknown(y, e.Y))
	}
	if w.Decls.Class(t) == decl.Duration && !w.IsConstant(e) {
		return w.Duration(e, Quotient) // 1 << attempt
	}
	return nil
}
