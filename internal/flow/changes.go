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

// changes lists what a loop or a body may assign, not counting declarations.
type changes struct {
	locals  []*types.Var // whose value, pointee or elements change, each once
	targets []ast.Expr   // of the assignments
	calls   []*ast.CallExpr
	last    map[*Path]token.Pos // where each variable or field is last changed
}

// anytime is the position of a change that a callee or a closure makes.
const anytime = token.Pos(math.MaxInt32)

// changesIn returns the changes under a node. Only the first call reads it.
func (w *walker) changesIn(root ast.Node) *changes {
	if found := w.changes[root]; found != nil {
		return found
	}
	found := &changes{last: map[*Path]token.Pos{}}
	var closure ast.Node = &ast.BadExpr{} // the outermost one met last
	note := func(at token.Pos, targets ...ast.Expr) {
		for _, target := range targets {
			if id, _ := target.(*ast.Ident); target == nil || w.Defs[id] != nil {
				continue
			}
			local, p := w.Local(code.Container(target)), w.PathOf(code.Container(target))
			if _, seen := found.last[p]; local != nil && !seen {
				found.locals = append(found.locals, local)
			}
			if found.last[p] = max(found.last[p], at); at < closure.End() && (local == nil || local.Pos() < closure.Pos()) {
				found.last[p] = anytime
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
func (w *walker) lendsReceiver(call *ast.CallExpr, receiver ast.Expr) bool {
	method, ok := w.Object(call.Fun).(*types.Func)
	return ok && receiver != nil && code.IsPointer(method.Signature().Recv().Type()) && !code.IsPointer(w.TypeOf(receiver))
}

// lastChange returns where the body last changes e or something that e is a part of, or token.NoPos.
func (w *walker) lastChange(e ast.Expr, within ast.Node) (last token.Pos) {
	for p := w.PathOf(e); p != nil; p = p.Of {
		last = max(last, w.changesIn(within).last[p])
	}
	return last
}

// changesAfter reports whether e may be assigned once the walk has passed it:
// further down, or in the next round of a loop around it.
func (w *walker) changesAfter(e ast.Expr) bool {
	for _, loop := range w.loops {
		if loop.Pos() < e.Pos() && e.Pos() < loop.End() && w.lastChange(e, loop).IsValid() {
			return true
		}
	}
	return w.lastChange(e, w.body.Node) > e.Pos()
}

// defined returns the expression that a constant or a local stands for, if it is never
// changed after its declaration. For any other e it returns e.
//
//	layout := "max-age=%d"
//	fmt.Sprintf(layout, n) // is read as fmt.Sprintf("max-age=%d", n)
func (w *walker) defined(e ast.Expr) ast.Expr {
	if definition := w.definitions[w.Object(e)]; definition != nil && !w.lastChange(e, w.body.Node).IsValid() {
		return w.defined(ast.Unparen(definition))
	}
	return e
}

// Text returns the value of a string constant, or of a local that stands for one.
func (w *walker) Text(e ast.Expr) (string, bool) {
	if e != nil && w.Is(e, types.IsString) {
		e = w.defined(e)
	}
	return w.Syntax.Text(e)
}
