package flow

import (
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// bindFunc links a function value to the field, variable or parameter of type
// t that takes it.
func (w *walker) bindFunc(target types.Object, t types.Type, value ast.Expr) {
	if code.SignatureOf(t) == nil || w.Selects(value, types.MethodExpr) {
		return
	}
	outer, outerSig := code.SignatureOwner(target, t)
	inner, innerSig := code.SignatureOwner(w.Object(value), w.TypeOf(value))
	w.link(outer, outerSig, inner, innerSig)
}

// expose notes that a function is used as a value, so that it may have callers that the graph does not show.
func (w *walker) expose(fn types.Object, sig *types.Signature) {
	for i := range sig.Params().Len() {
		if s := w.paramSlot(fn, sig, i); s != nil && !w.fromTest(s) {
			s.Lent = true
		}
	}
	for i := range sig.Results().Len() {
		w.read(w.resultSlot(fn, sig, i), nil) // It escapes.
	}
}

// link lets units flow between an interface method or function variable and a
// function that it may call. Numbers that are not about time stay apart: one
// implementation's use of an interface or a named function type says nothing
// about another's.
func (w *walker) link(outer types.Object, outerSig *types.Signature, inner types.Object, innerSig *types.Signature) {
	if outerSig == nil || innerSig == nil ||
		outerSig.Params().Len() != innerSig.Params().Len() || outerSig.Results().Len() != innerSig.Results().Len() {
		return
	}
	_, isVar := outer.(*types.Var)
	flow := func(from, to *Slot) {
		if from == to || from == nil || to == nil || !from.tracked || !to.tracked {
			return
		}
		if outerSig == innerSig || outer == nil || isVar || from.aboutTime() || to.aboutTime() {
			w.write(to, w.read(from, nil))
		} else {
			w.read(from, nil) // It escapes.
		}
	}
	for i := range outerSig.Params().Len() {
		flow(w.paramSlot(outer, outerSig, i), w.paramSlot(inner, innerSig, i))
	}
	for i := range outerSig.Results().Len() {
		flow(w.resultSlot(inner, innerSig, i), w.resultSlot(outer, outerSig, i))
	}
}

func (s *Slot) aboutTime() bool { return s.Temporal || s.Known() || s.Class == decl.Duration }

// linkImplementations links the methods of the package's types to those of the
// interfaces that it declares or mentions.
func (g *builder) linkImplementations(interfaces map[*types.TypeName]bool) {
	for name := range g.decls.Interfaces {
		interfaces[name] = true
	}
	all := code.NewInterfaces(interfaces, hasNumber)
	for i := range g.bodies {
		b := &g.bodies[i]
		fn, ok := b.Node.(*ast.FuncDecl)
		if !ok || fn.Recv == nil {
			continue
		}
		method := g.Defs[fn.Name].(*types.Func)
		for _, abstract := range all.ImplementedBy(method) {
			g.newWalker(b).link(abstract, abstract.Signature(), method, method.Signature())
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
