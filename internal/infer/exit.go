package infer

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/cfg"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
)

// mayReturn reports whether the code after a call can run. A function that
// never returns is known from a table, from its body or from its fact, and
// never from its name: span.Exit() returns.
func (in *inference) mayReturn(call *ast.CallExpr) bool {
	switch callee := in.object(call.Fun).(type) {
	case *types.Builtin:
		return callee.Name() != "panic"
	case *types.Func:
		return !in.exits(callee)
	}
	return true
}

// noteEnding remembers a function that ends in a call, and so may never return.
func (in *inference) noteEnding(decl *ast.FuncDecl) {
	if list := decl.Body.List; len(list) > 0 && finalCall(list[len(list)-1]) != nil {
		if fn, ok := in.info.Defs[decl.Name].(*types.Func); ok {
			in.endings[fn] = decl.Body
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
func (in *inference) exits(fn *types.Func) bool {
	if fn.Pkg() == nil {
		return false
	}
	if body := in.endings[fn]; body != nil {
		delete(in.endings, fn)
		if !in.mayReturn(finalCall(body.List[len(body.List)-1])) && cfg.New(body, in.mayReturn).NoReturn() {
			in.exiting[fn] = true
		}
	}
	return in.exiting[fn] || known.Exits(code.Canonical(fn.Pkg().Path()), fn.Name()) || in.importDecl(fn, 0).Exits
}

// exitingFuncs returns those that importers can call.
func (in *inference) exitingFuncs() (found []*types.Func) {
	for fn := range in.endings {
		if isVisible(fn) {
			in.exits(fn)
		}
	}
	for fn := range in.exiting {
		if isVisible(fn) {
			found = append(found, fn)
		}
	}
	return found
}
