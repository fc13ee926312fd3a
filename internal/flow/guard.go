package flow

import (
	"go/ast"
	"go/token"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
)

// condition walks the condition of an if statement. In `if x > limit { x = limit }` and
// `if x >= limit { return }`, x is capped, which says nothing of its sign.
func (w *walker) condition(s *ast.IfStmt) {
	if test, ok := ast.Unparen(s.Cond).(*ast.BinaryExpr); ok && code.IsOrdering(test.Op) && s.Else == nil && len(s.Body.List) == 1 {
		greater, lesser := test.X, test.Y
		if test.Op == token.LSS || test.Op == token.LEQ {
			greater, lesser = lesser, greater
		}
		if limit, constant := w.Number(lesser); (!constant || limit > 1) && w.onlyCaps(s.Body.List[0], greater) && w.rules.Apply(belief.CapIsNoGuard, s) {
			w.ceiling = greater
		}
	}
	w.expr(s.Cond)
	w.ceiling = nil
}

// onlyCaps reports whether a statement assigns x or returns without it.
func (w *walker) onlyCaps(s ast.Stmt, x ast.Expr) bool {
	obj := w.Object(code.Container(x))
	switch s := s.(type) {
	case *ast.AssignStmt:
		return obj != nil && w.Object(code.Container(s.Lhs[0])) == obj
	case *ast.ReturnStmt:
		for n := range ast.Preorder(s) {
			if id, ok := n.(*ast.Ident); ok && w.Object(id) == obj {
				return false
			}
		}
		return obj != nil
	}
	return false
}

// noteTest records a comparison of two numbers.
func (w *walker) noteTest(e *ast.BinaryExpr, x, y *Value) {
	ordering := code.IsOrdering(e.Op)
	if ordering {
		w.body.Compared = append(w.body.Compared, e.X, e.Y)
	}
	for _, side := range [...]struct {
		value       *Value
		self, other ast.Expr
	}{{x, e.X, e.Y}, {y, e.Y, e.X}} {
		limit, constant := w.Number(side.other)
		if side.value != nil && side.value.Const == nil && side.self != w.ceiling && (ordering || constant && limit <= 0) {
			w.Tested = append(w.Tested, side.value)
			side.value.ZeroTest = !ordering && limit == 0
		}
	}
}

// noteCases records a switch that singles out a negative constant.
func (w *walker) noteCases(tag *Value, block *ast.BlockStmt) {
	for _, clause := range block.List {
		for _, e := range clause.(*ast.CaseClause).List {
			if value, _ := w.Number(e); tag != nil && value < 0 {
				w.Tested = append(w.Tested, tag)
			}
		}
	}
}

// noteOrdering records a.Before(b), a.After(b) and a.Compare(b).
func (w *walker) noteOrdering(c *call) {
	if name := c.callee.Name(); len(c.Args) == 1 && (name == "Before" || name == "After" || name == "Compare") {
		w.body.Compared = append(w.body.Compared, c.receiver, c.Args[0])
	}
}
