package sign

import (
	"go/ast"
	"go/types"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
)

// maxNesting bounds the calls through which an operand is looked for.
const maxNesting = 32

// orderedIn returns the operands that a body compares, as text.
func (f *signFlow) orderedIn(b *flow.Body) map[string]bool {
	texts := map[string]bool{}
	for _, e := range b.Compared {
		for range maxNesting {
			texts[operandText(e)] = true
			// time.Until(end).Seconds() > 0 tests time.Until(end), and so end.
			if call, ok := ast.Unparen(e).(*ast.CallExpr); !ok {
				break
			} else if method, ok := call.Fun.(*ast.SelectorExpr); ok && f.Info.Selections[method] != nil {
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
func (f *signFlow) isOrdered(difference ast.Expr, ordered map[string]bool) bool {
	known := func(e ast.Expr) bool { return ordered[operandText(e)] }
	switch e := difference.(type) {
	case *ast.BinaryExpr:
		return known(e) || known(e.X) && (known(e.Y) || f.Info.Types[e.Y].Value != nil)
	case *ast.CallExpr:
		operands := e.Args
		if method, ok := e.Fun.(*ast.SelectorExpr); ok && f.Info.Selections[method] != nil {
			operands = append([]ast.Expr{method.X}, operands...)
		}
		for _, operand := range operands {
			if _, isVar := f.Object(code.Container(operand)).(*types.Var); isVar && known(operand) {
				return true
			}
		}
		return known(e)
	}
	return false
}
