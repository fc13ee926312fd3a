package decl

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/cfg"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
)

// This file finds the functions that never return, so that a guard counts:
//
//	if grace < 0 { fatalf("bad grace period") }
//
// The pass ctrlflow finds them too. But it builds the control-flow graph of every
// function of every dependency. On the standard library, that and its inspector take a
// fifth of this analyzer's time, and allocate twice as many bytes as all of it. Here a
// graph is built only for a function whose last statement is a call that never returns.

// MayReturn reports whether the code after a call can run. A function that
// never returns is known from a table, from its body or from its fact, and
// never from its name: span.Exit() returns.
func (t *Table) MayReturn(call *ast.CallExpr) bool {
	switch callee := t.Object(call.Fun).(type) {
	case *types.Builtin:
		return callee.Name() != "panic"
	case *types.Func:
		return !t.exits(callee)
	}
	return true
}

// noteFinalCall remembers a function that ends in a call, and so may never return.
func (t *Table) noteFinalCall(decl *ast.FuncDecl) {
	if finalCall(decl.Body) == nil {
		return
	}
	if fn, ok := t.defined(decl.Name).(*types.Func); ok {
		t.finalCallers[fn] = decl.Body
	}
}

// finalCall returns the call that is the last statement of a body, or nil.
func finalCall(body *ast.BlockStmt) *ast.CallExpr {
	if len(body.List) == 0 {
		return nil
	}
	last, ok := body.List[len(body.List)-1].(*ast.ExprStmt)
	if !ok {
		return nil
	}
	call, _ := last.X.(*ast.CallExpr)
	return call
}

// exits reports whether fn never returns.
func (t *Table) exits(fn *types.Func) bool {
	if fn.Pkg() == nil {
		return false
	}
	if body := t.finalCallers[fn]; body != nil {
		t.finalCallers[fn] = nil // A recursive call is taken to return.
		t.exiting[fn] = !t.MayReturn(finalCall(body)) && cfg.New(body, t.MayReturn).NoReturn()
	}
	return t.exiting[fn] || known.Exits(code.Canonical(fn.Pkg().Path()), fn.Name()) || t.imported(fn, 0).Exits
}
