package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// assume narrows what a condition tests, for the branch on which it holds or
// fails. Zero and negative values are markers, like the -1 of a key that never
// expires, and are the same in every unit. A Duration of under a second may
// be a count that the branch goes on to scale.
func (w *walker) assume(condition ast.Expr, holds bool) {
	x, limit := w.upperBound(condition, holds)
	switch duration := x != nil && w.decls.Class(w.Info.TypeOf(x)) == decl.Duration; {
	case x == nil, limit <= -1e3:
	case limit > 0 && w.vars[w.Local(x)] != nil && w.vars[w.Local(x)].value != nil && w.vars[w.Local(x)].value.IsCast(): // known to be a count
	case duration && (limit <= 0 && w.rules.Apply(belief.TestedMarker, x) || limit > 0 && limit <= 1e9 && w.rules.Apply(belief.TestedMagnitude, x)):
		w.narrow(x, w.duration(x, Cast))
	case limit <= 0 && w.rules.Apply(belief.TestedMarker, x):
		w.narrow(x, w.node(Source, nil))
	}
}

// upperBound returns the variable or field that a condition shows to be at most
// some constant, or nil.
func (w *walker) upperBound(condition ast.Expr, holds bool) (x ast.Expr, limit float64) {
	test, ok := ast.Unparen(condition).(*ast.BinaryExpr)
	if !ok {
		return nil, 0
	}
	if test.Op == token.LAND || test.Op == token.LOR {
		left, first := w.upperBound(test.X, holds)
		right, second := w.upperBound(test.Y, holds)
		switch both := (test.Op == token.LAND) == holds; {
		case both && left != nil:
			return left, first
		case both, left != nil && right != nil && w.Object(left) == w.Object(right):
			return right, max(first, second)
		}
		return nil, 0
	}
	x, other, below := test.X, test.Y, test.Op == token.LSS || test.Op == token.LEQ || test.Op == token.EQL
	if _, constant := w.Number(x); constant {
		x, other, below = other, x, below != code.IsOrdering(test.Op)
	}
	limit, constant := w.Number(other)
	if _, variable := w.Object(code.Container(x)).(*types.Var); !variable || !constant || below != holds || limit > 0 && !code.IsOrdering(test.Op) {
		return nil, 0
	}
	return code.Container(x), limit
}

// caseTest returns the condition under which a clause of a switch on a tag runs.
func caseTest(tag ast.Expr, clause *ast.CaseClause) (test ast.Expr) {
	for _, value := range clause.List {
		if equal := (&ast.BinaryExpr{X: tag, Op: token.EQL, Y: value}); test == nil {
			test = equal
		} else {
			test = &ast.BinaryExpr{X: test, Op: token.LOR, Y: equal}
		}
	}
	return test
}

// narrow lets a value stand in for a variable or field until the branch ends.
// What is cast from a Duration stays as it is, for the sake of fields of seconds.
func (w *walker) narrow(x ast.Expr, standIn *Value) {
	v := w.Object(x).(*types.Var)
	b := w.vars[v]
	if b == nil {
		b = &binding{holding: holding{declared: true}}
		w.vars[v] = b
	}
	if standIn.Duration || b.value == nil || !b.value.Unconverted().Duration {
		w.narrowed[standIn] = w.widened(b.value)
		w.StandIns = append(w.StandIns, StandIn{standIn, w.narrowed[standIn]})
		w.set(b, standIn)
	}
}

// widened forgets what a condition has shown of a value, where its branch ends.
func (w *walker) widened(v *Value) *Value {
	if original, ok := w.narrowed[v]; ok {
		return original
	}
	return v
}

// testMagnitude handles x > 1e12, which tells Unix times in two units apart. From
// there on x may be in either. A power of two is a limit of the type instead.
func (w *walker) testMagnitude(x ast.Expr, v *Value, limit float64) {
	_, variable := w.Object(w.Unconverted(x)).(*types.Var)
	if fraction, _ := math.Frexp(limit + 1); !variable || v == nil || v.Duration || limit <= 2e9 || fraction < 0.5001 || !w.rules.Apply(belief.TestedMagnitude, x) {
		return
	}
	if read := v.Unconverted(); read.Op == Read && !read.FromTest {
		read.Slot.MagnitudeTested = true
	}
	either := w.orUnknown(nil, x)
	w.narrow(w.Unconverted(x), either)
	delete(w.narrowed, either)
}
