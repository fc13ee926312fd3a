package flow

import (
	"go/ast"
	"go/token"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
)

// assume takes the unit from a local Duration on the branch where a condition
// shows it to be zero or negative. Such a value is a code, like the -1 of a key
// that never expires, and is the same in every unit.
func (w *walker) assume(condition ast.Expr, holds bool) {
	test, ok := ast.Unparen(condition).(*ast.BinaryExpr)
	if !ok {
		return
	}
	b := w.vars[w.Local(test.X)]
	limit, constant := w.Number(test.Y)
	if b == nil || !code.IsDuration(w.Info.TypeOf(test.X)) || !constant || limit > 0 || limit <= -1e3 {
		return
	}
	if below := test.Op == token.LSS || test.Op == token.LEQ || test.Op == token.EQL; below == holds && w.rules.Apply(belief.TestedMarker, test) {
		marker := w.duration(test.X, Cast)
		w.narrowed[marker] = w.widened(b.value)
		w.set(b, marker)
	}
}

// widened forgets what a condition has shown of a value, where its branch ends.
func (w *walker) widened(v *Value) *Value {
	if original, ok := w.narrowed[v]; ok {
		return original
	}
	return v
}
