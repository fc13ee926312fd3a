package decl

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/cfg"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
)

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

// noteEnding remembers a function that ends in a call, and so may never return.
func (t *Table) noteEnding(decl *ast.FuncDecl) {
	if list := decl.Body.List; len(list) > 0 && finalCall(list[len(list)-1]) != nil {
		if fn, ok := t.Defs[decl.Name].(*types.Func); ok {
			t.endings[fn] = decl.Body
		}
	}
}

func finalCall(s ast.Stmt) *ast.CallExpr {
	if s, ok := s.(*ast.ExprStmt); ok {
		call, _ := s.X.(*ast.CallExpr)
		return call
	}
	return nil
}

// exits reports whether fn never returns.
func (t *Table) exits(fn *types.Func) bool {
	if fn.Pkg() == nil {
		return false
	}
	if body := t.endings[fn]; body != nil {
		t.endings[fn] = nil
		t.exiting[fn] = !t.MayReturn(finalCall(body.List[len(body.List)-1])) && cfg.New(body, t.MayReturn).NoReturn()
	}
	return t.exiting[fn] || known.Exits(code.Canonical(fn.Pkg().Path()), fn.Name()) || t.imported(fn, 0).Exits
}
