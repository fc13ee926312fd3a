package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// compare adds the comparison e of the values x and y.
func (w *walker) compare(e *ast.BinaryExpr, x, y *Value) {
	if code.IsOrdering(e.Op) {
		w.noteOrdered(e.X, e.Y)
	}
	if x == nil && y == nil {
		return
	}
	if !w.Is(e.X, types.IsNumeric) { // a test for nil or ""
		w.discard(x, y)
		return
	}
	v := w.node(Compare, e, w.orUnknown(x, e.X), w.orUnknown(y, e.Y))
	v.Token, v.Guarded = e.Op, e == w.capping
	for _, operand := range v.Args {
		peer := v.Peer(operand)
		limit, _ := peer.Number()
		if code.IsOrdering(e.Op) && unit.SeparatesEpochs(limit) && !operand.Duration && !operand.Origin().Duration && !w.statesUnit(peer.Expr) && w.dimension(peer.Expr) == 0 {
			w.testMagnitude(operand.Expr, operand)
		}
	}
}

// compareCases compares the tag of a switch with each of its cases.
func (w *walker) compareCases(s *ast.SwitchStmt) {
	tag := w.expr(s.Tag)
	for _, clause := range s.Body.List {
		for _, e := range clause.(*ast.CaseClause).List {
			if tag != nil {
				w.compare(&ast.BinaryExpr{X: s.Tag, Op: token.EQL, Y: e}, tag, w.expr(e))
			}
		}
	}
}

// discard notes that values are used in a way that does not depend on their numbers.
func (w *walker) discard(values ...*Value) {
	for _, v := range values {
		v.leave(Dropped)
	}
}

// condition walks the condition of an if statement. In `if x > limit { x = limit }` and
// `if x >= limit { return }`, x is capped, which says nothing of its sign.
func (w *walker) condition(s *ast.IfStmt) {
	if test, ok := ast.Unparen(s.Cond).(*ast.BinaryExpr); ok && code.IsOrdering(test.Op) && s.Else == nil && len(s.Body.List) == 1 {
		greater, lesser := test.X, test.Y
		if test.Op == token.LSS || test.Op == token.LEQ {
			greater, lesser = lesser, greater
		}
		if limit, constant := w.Number(lesser); (!constant || limit > 1) && w.onlyCaps(s.Body.List[0], greater) {
			w.capping = test
		}
	}
	w.expr(s.Cond)
}

// onlyCaps reports whether a statement assigns x, or returns without it.
func (w *walker) onlyCaps(s ast.Stmt, x ast.Expr) bool {
	switch s := s.(type) {
	case *ast.AssignStmt:
		return w.PathOf(s.Lhs[0]) == w.PathOf(x)
	case *ast.ReturnStmt:
		for _, result := range s.Results {
			if w.DerivesFrom(w.PathOf(result), w.PathOf(x)) {
				return false
			}
		}
		return true
	}
	return false
}

// noteOrdered records two numbers or times whose order the body tests.
func (w *walker) noteOrdered(x, y ast.Expr) { w.body.Ordered = append(w.body.Ordered, x, y) }
