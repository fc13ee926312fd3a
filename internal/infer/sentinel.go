package infer

import (
	"go/ast"
	"go/token"

	"github.com/timeunits/timeunits/internal/code"
)

// sentinelIn returns the local Duration that a condition shows to be no length
// of time when it is true, and when it is false. Such a value is a code, like
// the -1 of a key that never expires, and is the same in every unit.
func (w *walker) sentinelIn(condition ast.Expr) (ifTrue, ifFalse ast.Expr) {
	test, ok := ast.Unparen(condition).(*ast.BinaryExpr)
	if !ok || w.vars[w.local(test.X)] == nil || !code.IsDuration(w.info.TypeOf(test.X)) {
		return nil, nil
	}
	switch limit, constant := w.number(test.Y); {
	case !constant || limit > 0 || limit <= -1e3:
	case test.Op == token.LSS, test.Op == token.LEQ, test.Op == token.EQL:
		return test.X, nil
	case test.Op == token.GTR, test.Op == token.GEQ, test.Op == token.NEQ:
		return nil, test.X
	}
	return nil, nil
}

// assumeSentinel takes the unit from a local, which may be nil, until undo is called.
func (w *walker) assumeSentinel(local ast.Expr) (undo func()) {
	b := w.vars[w.local(local)]
	if b == nil {
		return func() {}
	}
	old, sentinel := b.value, w.duration(local, cast)
	w.set(b, sentinel)
	return func() {
		if b.value == sentinel {
			w.set(b, old)
		}
	}
}
