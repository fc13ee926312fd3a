package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"

	"github.com/timeunits/timeunits/internal/code"
)

// The walk goes forward, but in a loop, a closure or behind a pointer it must
// know what will be assigned further on. This file looks ahead for that.

// changes lists what a loop or a body may assign.
type changes struct {
	// These two do not count declarations.
	locals []*types.Var        // those whose value, pointee or elements change, each once
	last   map[*Path]token.Pos // where each variable or field is last changed

	targets []ast.Expr // of its assignment statements
	calls   []*ast.CallExpr
}

// anytime is the position of a change that a callee or a closure makes.
const anytime = token.Pos(math.MaxInt32)

// changesIn returns the changes under a node. Only the first call reads it.
func (w *Walker) changesIn(root ast.Node) *changes {
	if found := w.changes[root]; found != nil {
		return found
	}
	found := &changes{last: map[*Path]token.Pos{}}
	var closure ast.Node = &ast.BadExpr{} // the outermost function literal that was met last
	note := func(at token.Pos, targets ...ast.Expr) {
		for _, target := range targets {
			if id, _ := target.(*ast.Ident); target == nil || w.info.Defs[id] != nil {
				continue
			}
			local, path := w.Local(code.Container(target)), w.pathOf(code.Container(target))
			if _, seen := found.last[path]; local != nil && !seen {
				found.locals = append(found.locals, local)
			}
			found.last[path] = max(found.last[path], at)
			outlivesClosure := local == nil || local.Pos() < closure.Pos()
			if at < closure.End() && outlivesClosure {
				found.last[path] = anytime
			}
		}
	}
	for n := range ast.Preorder(root) {
		switch n := n.(type) {
		case *ast.FuncLit:
			if n.Pos() > closure.End() {
				closure = n
			}
		case *ast.AssignStmt:
			note(n.TokPos, n.Lhs...)
			found.targets = append(found.targets, n.Lhs...)
		case *ast.IncDecStmt:
			note(n.TokPos, n.X)
		case *ast.RangeStmt:
			note(n.For, n.Key, n.Value)
		case *ast.SendStmt:
			note(n.Arrow, n.Chan)
		case *ast.CallExpr:
			found.calls = append(found.calls, n)
			if receiver, _ := w.Method(n); w.lendsReceiver(n, receiver) {
				note(anytime, receiver)
			}
			for _, arg := range n.Args {
				if target := code.Addressed(arg); target != nil && w.Converted(n) == nil {
					note(anytime, target)
				}
			}
		}
	}
	w.changes[root] = found
	return found
}

// lendsReceiver reports whether a call takes the address of its receiver, as n.shrink() may.
func (w *Walker) lendsReceiver(call *ast.CallExpr, receiver ast.Expr) bool {
	method, ok := w.Object(call.Fun).(*types.Func)
	if !ok || receiver == nil {
		return false
	}
	return code.IsPointer(method.Signature().Recv().Type()) && !code.IsPointer(w.Info.TypeOf(receiver))
}

// lastChange returns where a node last changes e or something that e is a part of, or token.NoPos.
func (w *Walker) lastChange(e ast.Expr, within ast.Node) (last token.Pos) {
	for p := w.pathOf(e); p != nil; p = p.Of {
		last = max(last, w.changesIn(within).last[p])
	}
	return last
}

// changesAfter reports whether e may be assigned once the walk has passed it:
// further down, or in the next round of a loop around it.
func (w *Walker) changesAfter(e ast.Expr) bool {
	for _, loop := range w.loops {
		if loop.Pos() < e.Pos() && e.Pos() < loop.End() && w.lastChange(e, loop).IsValid() {
			return true
		}
	}
	return w.lastChange(e, w.Body.Node) > e.Pos()
}

// Definition returns the expression that a constant or a local stands for, if it is never
// changed after its declaration. For any other e it returns e.
//
//	layout := "max-age=%d"
//	fmt.Sprintf(layout, n) // This is read as fmt.Sprintf("max-age=%d", n).
func (w *Walker) Definition(e ast.Expr) ast.Expr {
	definition := w.Graph.definitions[w.Object(e)]
	if definition != nil && !w.lastChange(e, w.Body.Node).IsValid() {
		return w.Definition(ast.Unparen(definition))
	}
	return e
}

// Text returns the value of a string constant, or of a local that stands for one. E may be nil.
func (w *Walker) Text(e ast.Expr) (string, bool) {
	if e != nil && w.Is(e, types.IsString) {
		e = w.Definition(e)
	}
	return w.Syntax.Text(e)
}
