package flow

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
)

// What a test has shown of a value ends at a call or a write that may change it:
//
//	if c.Wait == 0 {
//		c.setDefaults()
//		return int64(c.Wait) // This need not be 0.
//	}

// maxWatched bounds the tested places of one body that are watched for changes.
// A test of any further place shows nothing.
const maxWatched = 200

// watch notes that b stands for the tested expression x, and reports whether a change
// of it will be noticed. A local that only its own name can change needs no watching.
func (w *Walker) watch(b *binding, x ast.Expr) bool {
	isPrivate := b.variable != nil && b.cell == nil && b.byClosure == nil && w.Is(x, types.IsNumeric)
	if isPrivate || b.tested != nil {
		return true
	}
	if len(w.watched) == maxWatched {
		return false
	}
	b.tested, w.watched = x, append(w.watched, b)
	return true
}

// forgetTests ends what tests have shown of each place for which mayChange holds.
func (w *Walker) forgetTests(mayChange func(tested ast.Expr) bool) {
	for _, b := range w.watched {
		if b.value.widened() == b.value || !mayChange(b.tested) {
			continue
		}
		if b.variable == nil {
			w.locals.set(b, nil)
		} else {
			w.locals.set(b, b.value.widened())
		}
	}
}

// forgetTestsAtWrite is forgetTests for an assignment to target.
func (w *Walker) forgetTestsAtWrite(target ast.Expr) {
	w.forgetTests(func(tested ast.Expr) bool { return w.writeMayChange(target, tested) })
}

// forgetTestsAtCall is forgetTests for a call.
func (w *Walker) forgetTestsAtCall(call *ast.CallExpr) {
	w.forgetTests(func(tested ast.Expr) bool { return w.callMayChange(call, tested) })
}

// forgetTestsAtLoop is forgetTests for the top of a loop, where the calls and
// writes of an earlier round have happened.
func (w *Walker) forgetTestsAtLoop(loop ast.Node) {
	w.forgetTests(func(tested ast.Expr) bool {
		changes := w.changesIn(loop)
		return slices.ContainsFunc(changes.targets, func(e ast.Expr) bool { return w.writeMayChange(e, tested) }) ||
			slices.ContainsFunc(changes.calls, func(e *ast.CallExpr) bool { return w.callMayChange(e, tested) })
	})
}

// writeMayChange reports whether an assignment to target may change what was tested.
// For c.Wait, that is one to c or *c, or to the same field through another pointer.
func (w *Walker) writeMayChange(target, tested ast.Expr) bool {
	if w.derivesFrom(tested, code.Container(target)) {
		return true
	}
	switch target := ast.Unparen(target).(type) {
	case *ast.StarExpr:
		return w.mayPointInto(target.X, tested)
	case *ast.SelectorExpr:
		return w.Object(target) == w.Object(tested) && code.IsPointer(w.Info.TypeOf(target.X))
	}
	return false
}

// callMayChange reports whether a call may change what was tested.
func (w *Walker) callMayChange(call *ast.CallExpr, tested ast.Expr) bool {
	switch callee := w.Object(call.Fun).(type) {
	case *types.Builtin, *types.TypeName:
		return false
	case *types.Func:
		if known.IsLogOrSeed(callee) {
			return false
		}
		if global := w.globalAt(tested); global != nil && callee.Pkg() == global.Pkg() {
			return true
		}
	default: // A function value may be a closure that sees the place.
		return w.Converted(call) == nil
	}
	receiver, _ := w.Method(call)
	if receiver != nil && w.lendsReceiver(call, receiver) && w.derivesFrom(tested, receiver) {
		return true
	}
	givesAccess := func(operand ast.Expr) bool {
		return code.SignatureOf(w.Info.TypeOf(operand)) != nil || w.mayPointInto(operand, tested)
	}
	if receiver != nil && !w.copiesReceiver(call) && givesAccess(receiver) {
		return true
	}
	return slices.ContainsFunc(call.Args, givesAccess)
}

// copiesReceiver reports whether a method is declared on a struct, and so gets a copy of it.
func (w *Walker) copiesReceiver(call *ast.CallExpr) bool {
	_, isStruct := w.Object(call.Fun).(*types.Func).Signature().Recv().Type().Underlying().(*types.Struct)
	return isStruct
}

// mayPointInto reports whether e is a pointer, map or slice through which tested may be reached.
// Any pointer to the struct that declares a tested field may be an alias of the tested one.
func (w *Walker) mayPointInto(e, tested ast.Expr) bool {
	t := w.Info.TypeOf(e)
	if t == nil || !code.IsPointer(t) && !code.IsTable(t) {
		return false
	}
	if w.derivesFrom(tested, e) || w.derivesFrom(e, tested) {
		return true
	}
	if fields, ok := code.Pointee(t).Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if field.Origin() == w.Object(tested) {
				return true
			}
		}
	}
	return false
}

// globalAt returns the package variable that e is or is selected from, or nil.
func (w *Walker) globalAt(e ast.Expr) *types.Var {
	for p := w.pathOf(e); p != nil; p = p.Of {
		if v, ok := p.Name.(*types.Var); ok && v.Kind() == types.PackageVar {
			return v
		}
	}
	return nil
}

// forgetMarker ends a test that took v for a marker, because the code negates v.
// The size of a marker would mean nothing:
//
//	if d < 0 {
//		return int64(-d)
//	}
func forgetMarker(v *Value) {
	for i := 0; v != nil && i < maxTrail; i++ {
		if v.Op == Narrowed && v.Marks == 0 {
			v.Op = Copy
		}
		if v.Op != Copy && v.Op != Convert {
			return
		}
		v = v.Args[0]
	}
}
