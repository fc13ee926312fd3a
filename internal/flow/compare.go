package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// compare adds the comparison e of the values x and y.
func (w *Walker) compare(e *ast.BinaryExpr, x, y *Value) {
	if code.IsOrdering(e.Op) {
		w.noteOrdered(e.X, e.Y)
	}
	if x == nil && y == nil {
		return
	}
	if !w.Is(e.X, types.IsNumeric) { // A test for nil or "" does not depend on the number.
		x.Leave(Dropped)
		y.Leave(Dropped)
		return
	}
	v := w.Node(Compare, e, w.OrUnknown(x, e.X), w.OrUnknown(y, e.Y))
	v.Token, v.Guarded = e.Op, e == w.capping
	for _, operand := range v.Args {
		if code.IsOrdering(e.Op) && w.testsMagnitude(operand, v.Peer(operand)) {
			w.testMagnitude(operand)
		}
	}
}

// testsMagnitude reports whether a plain number is compared with a limit such as 1e12
// in order to learn its unit. That is not so if the limit has a unit of its own.
func (w *Walker) testsMagnitude(operand, limit *Value) bool {
	value, _ := limit.Number()
	if !unit.SeparatesEpochs(value) || operand.Duration || operand.Origin().Duration {
		return false
	}
	return !w.hasStatedUnit(limit.Expr) && w.dimension(limit.Expr) == 0
}

// compareCases compares the tag of a switch with each of its cases.
func (w *Walker) compareCases(s *ast.SwitchStmt) {
	tag := w.Expr(s.Tag)
	if tag == nil {
		return
	}
	for _, clause := range s.Body.List {
		for _, e := range clause.(*ast.CaseClause).List {
			w.compare(&ast.BinaryExpr{X: s.Tag, Op: token.EQL, Y: e}, tag, w.Expr(e))
		}
	}
}

// condition walks the condition of an if statement.
func (w *Walker) condition(s *ast.IfStmt) {
	if w.onlyCaps(s) {
		w.capping = ast.Unparen(s.Cond)
	}
	w.Expr(s.Cond)
}

// onlyCaps reports whether an if statement sets an upper limit, which says nothing of the sign of x:
//
//	if x > limit { x = limit }
//	if x >= limit { return }
func (w *Walker) onlyCaps(s *ast.IfStmt) bool {
	test, ok := ast.Unparen(s.Cond).(*ast.BinaryExpr)
	if !ok || !code.IsOrdering(test.Op) {
		return false
	}
	if s.Else != nil || len(s.Body.List) != 1 {
		return false
	}
	x, limit := test.X, test.Y
	if test.Op == token.LSS || test.Op == token.LEQ {
		x, limit = limit, x
	}
	if value, isConstant := w.Number(limit); isConstant && value <= 1 {
		return false // The test x > 0 is about the sign.
	}
	switch then := s.Body.List[0].(type) {
	case *ast.AssignStmt:
		return w.pathOf(then.Lhs[0]) == w.pathOf(x)
	case *ast.ReturnStmt:
		return !slices.ContainsFunc(then.Results, func(result ast.Expr) bool { return w.derivesFrom(result, x) })
	}
	return false
}

// noteOrdered records two numbers or times whose order the body tests.
func (w *Walker) noteOrdered(x, y ast.Expr) { w.Body.Ordered = append(w.Body.Ordered, x, y) }
