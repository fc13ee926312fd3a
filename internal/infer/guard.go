package infer

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
)

// guards records the tests that show that the code minds a value's sign.
type guards struct {
	tested   []*Value
	compared map[*body][]ast.Expr // operands of orderings, times included
	ceiling  ast.Expr             // the operand that the condition being walked only caps
}

func newGuards() guards { return guards{compared: map[*body][]ast.Expr{}} }

func isOrdering(op token.Token) bool {
	return op == token.LSS || op == token.LEQ || op == token.GTR || op == token.GEQ
}

// condition walks that of an if statement. In `if x > limit { x = limit }` and
// `if x >= limit { return }`, x is capped, which says nothing of its sign.
func (w *walker) condition(s *ast.IfStmt) {
	if test, ok := ast.Unparen(s.Cond).(*ast.BinaryExpr); ok && isOrdering(test.Op) && s.Else == nil && len(s.Body.List) == 1 {
		greater, lesser := test.X, test.Y
		if test.Op == token.LSS || test.Op == token.LEQ {
			greater, lesser = lesser, greater
		}
		if limit, constant := w.number(lesser); (!constant || limit > 1) && w.onlyCaps(s.Body.List[0], greater) {
			w.ceiling = greater
		}
	}
	w.expr(s.Cond)
	w.ceiling = nil
}

// onlyCaps reports whether a statement assigns x or returns without it.
func (w *walker) onlyCaps(s ast.Stmt, x ast.Expr) bool {
	obj := w.object(code.Container(x))
	switch s := s.(type) {
	case *ast.AssignStmt:
		return obj != nil && w.object(code.Container(s.Lhs[0])) == obj
	case *ast.ReturnStmt:
		for n := range ast.Preorder(s) {
			if id, ok := n.(*ast.Ident); ok && w.object(id) == obj {
				return false
			}
		}
		return obj != nil
	}
	return false
}

// noteTest records a comparison of two numbers.
func (w *walker) noteTest(e *ast.BinaryExpr, x, y *Value) {
	ordering := isOrdering(e.Op)
	if ordering {
		w.compared[w.body] = append(w.compared[w.body], e.X, e.Y)
	}
	for _, side := range [...]struct {
		value       *Value
		self, other ast.Expr
	}{{x, e.X, e.Y}, {y, e.Y, e.X}} {
		limit, constant := w.number(side.other)
		if side.value != nil && side.value.Const == nil && side.self != w.ceiling && (ordering || constant && limit <= 0) {
			w.tested = append(w.tested, side.value)
			side.value.zeroTest = !ordering && limit == 0
		}
	}
}

// noteCases records a switch that singles out a negative constant.
func (w *walker) noteCases(tag *Value, block *ast.BlockStmt) {
	for _, clause := range block.List {
		for _, e := range clause.(*ast.CaseClause).List {
			if value, _ := w.number(e); tag != nil && value < 0 {
				w.tested = append(w.tested, tag)
			}
		}
	}
}

// noteOrdering records a.Before(b), a.After(b) and a.Compare(b).
func (w *walker) noteOrdering(c *call) {
	if name := c.callee.Name(); len(c.Args) == 1 && (name == "Before" || name == "After" || name == "Compare") {
		w.compared[w.body] = append(w.compared[w.body], c.receiver, c.Args[0])
	}
}

// orderedIn returns the operands that a body compares, as text.
func (in *inference) orderedIn(b *body) map[string]bool {
	texts := map[string]bool{}
	for _, e := range in.compared[b] {
		for range maxTrail {
			texts[operandText(e)] = true
			// time.Until(end).Seconds() > 0 tests time.Until(end), and so end.
			if call, ok := ast.Unparen(e).(*ast.CallExpr); !ok {
				break
			} else if method, ok := call.Fun.(*ast.SelectorExpr); ok && in.info.Selections[method] != nil {
				e = method.X
			} else if len(call.Args) == 1 {
				e = call.Args[0]
			} else {
				break
			}
		}
	}
	return texts
}

func operandText(e ast.Expr) string {
	return strings.TrimSuffix(strings.TrimLeft(code.Describe(e), "*&"), ".Time")
}

// isOrdered reports whether a difference is between things that its function compares.
func (in *inference) isOrdered(difference ast.Expr, ordered map[string]bool) bool {
	known := func(e ast.Expr) bool { return ordered[operandText(e)] }
	switch e := difference.(type) {
	case *ast.BinaryExpr:
		return known(e) || known(e.X) && (known(e.Y) || in.info.Types[e.Y].Value != nil)
	case *ast.CallExpr:
		operands := e.Args
		if method, ok := e.Fun.(*ast.SelectorExpr); ok && in.info.Selections[method] != nil {
			operands = append([]ast.Expr{method.X}, operands...)
		}
		for _, operand := range operands {
			if _, isVar := in.object(code.Container(operand)).(*types.Var); isVar && known(operand) {
				return true
			}
		}
		return known(e)
	}
	return false
}
