package flow

import (
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// An option type hands its value to its methods, which are called through an
// interface where the graph cannot follow:
//
//	type grace int64
//
//	func (g grace) apply(c *Config) { c.GraceSeconds = int64(g) }
//
// So the conversion grace(n) is taken to pass n as the receiver of apply.

// optionSlot returns the slot of the receiver of a method such as apply, or nil for any
// other function. A type that has a unit of its own needs none.
func (w *Walker) optionSlot(method types.Object, sig *types.Signature) *Slot {
	if !code.AppliesOption(sig) {
		return nil
	}
	t := sig.Recv().Type()
	if w.Decls.Class(t) != decl.Number || w.Decls.TypeClaim(t).Source != clue.Nowhere {
		return nil
	}
	return w.build.slotFor(w.Decls.Receiver(method, sig))
}

// passToMethods writes the new value v of type t to the receivers of t's methods, if t is an option type.
func (w *Walker) passToMethods(t types.Type, v *Value) {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok {
		return
	}
	for method := range named.Origin().Methods() {
		w.write(w.optionSlot(method, method.Signature()), v)
	}
}
