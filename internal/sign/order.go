package sign

import (
	"go/ast"
	"go/types"
	"slices"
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
		// time.Until(end).Seconds() > 0 tests time.Until(end), and so end.
		for range maxNesting {
			texts[operandText(e)] = true
			operands := f.operands(e)
			if receiver, _ := f.Method(e); receiver == nil && len(operands) != 1 {
				break
			}
			e = operands[0]
		}
	}
	return texts
}

// operands returns the receiver, if any, and the arguments of a call.
func (f *signFlow) operands(e ast.Expr) (all []ast.Expr) {
	if receiver, _ := f.Method(e); receiver != nil {
		all = append(all, receiver)
	}
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok {
		all = append(all, call.Args...)
	}
	return all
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
		return known(e) || slices.ContainsFunc(f.operands(e), func(operand ast.Expr) bool {
			_, isVar := f.Object(code.Container(operand)).(*types.Var)
			return isVar && known(operand)
		})
	}
	return false
}
