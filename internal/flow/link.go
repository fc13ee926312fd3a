package flow

import (
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// A call through an interface or a function value passes its arguments to the slots of
// that method or variable. Those are linked to the slots of each function that it may call.

// bindFunc links a function value to the field, variable or parameter of type
// t that takes it. The target is nil for a result.
func (w *Walker) bindFunc(target types.Object, t types.Type, value ast.Expr) {
	if code.SignatureOf(t) == nil || w.Selects(value, types.MethodExpr) {
		return
	}
	outer, outerSig := code.SignatureOwner(target, t)
	inner, innerSig := code.SignatureOwner(w.Object(value), w.Info.TypeOf(value))
	w.link(outer, outerSig, inner, innerSig)
}

// expose notes that a function is used as a value, so that it may have callers that the graph does not show.
func (w *Walker) expose(fn types.Object, sig *types.Signature) {
	for i := range sig.Params().Len() {
		if s := w.paramSlot(fn, sig, i); s != nil && !w.isFromTest(s) {
			s.Lent = true
		}
	}
	for i := range sig.Results().Len() {
		w.read(w.resultSlot(fn, sig, i), nil) // It escapes.
	}
}

// link lets units flow between an interface method or function variable, the outer,
// and a function that it may call, the inner.
func (w *Walker) link(outer types.Object, outerSig *types.Signature, inner types.Object, innerSig *types.Signature) {
	if outerSig == nil || innerSig == nil {
		return
	}
	if outerSig.Params().Len() != innerSig.Params().Len() || outerSig.Results().Len() != innerSig.Results().Len() {
		return
	}
	// An interface or a named function type has many implementations. Unless a number is
	// about time, one implementation's use of it says nothing of another's:
	//
	//	type Setter interface{ Set(n int64) }
	_, isVariable := outer.(*types.Var)
	isShared := outer != nil && !isVariable && outerSig != innerSig
	connect := func(from, to *Slot) {
		if from == to || !from.isTracked() || !to.isTracked() {
			return
		}
		v := w.read(from, nil)
		if !isShared || from.isAboutTime() || to.isAboutTime() { // Otherwise v escapes.
			w.write(to, v)
		}
	}
	for i := range outerSig.Params().Len() {
		connect(w.paramSlot(outer, outerSig, i), w.paramSlot(inner, innerSig, i))
	}
	for i := range outerSig.Results().Len() {
		connect(w.resultSlot(inner, innerSig, i), w.resultSlot(outer, outerSig, i))
	}
}

func (s *Slot) isTracked() bool { return s != nil && s.tracked }

func (s *Slot) isAboutTime() bool {
	return s.Decl.Temporal || s.statesUnit() || s.Decl.Class == decl.Duration
}

// linkImplementations links the methods of the package's types to those of the
// interfaces that it declares or mentions.
func (b *builder) linkImplementations() {
	names := b.scanner.interfaces
	for name := range b.decls.Interfaces {
		names[name] = true
	}
	interfaces := code.NewInterfaces(names, hasNumber)
	info := b.graph.Info
	for i := range b.bodies {
		body := &b.bodies[i]
		fn, ok := body.Node.(*ast.FuncDecl)
		if !ok || fn.Recv == nil {
			continue
		}
		method := info.Defs[fn.Name].(*types.Func)
		for _, abstract := range interfaces.ImplementedBy(method) {
			b.newStatelessWalker(body).link(abstract, abstract.Signature(), method, method.Signature())
		}
	}
}

// hasNumber reports whether a parameter or result is a number.
func hasNumber(sig *types.Signature) bool {
	for _, vars := range [...]*types.Tuple{sig.Params(), sig.Results()} {
		for v := range vars.Variables() {
			if code.Has(code.Pointee(v.Type()), types.IsInteger|types.IsFloat) {
				return true
			}
		}
	}
	return false
}
