package flow

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/unit"
)

// A helper is a small function that returns one of its inputs, or stores one
// through a pointer: ptr.To, a default, a clamp. Each caller must get its own
// unit back, so a call of a helper is linked to its arguments, and not to the
// result that all callers share. Helpers are found by walking them into a graph
// of their own, with no list of names.

// maxHelper bounds the bytes of a function that is summarised.
const maxHelper = 1200

// SummaryOf returns what the function of a parameter does with it.
func (g *Graph) SummaryOf(d *decl.Decl) decl.Summary {
	if d == nil {
		return 0
	}
	return d.Summary | g.relays[d]
}

// summarize finds the relays of a function that this package defines, once.
// Functions that return each other's results relay nothing, whichever comes first.
func (g *builder) summarize(fn types.Object) {
	definition := g.unsummarized[fn]
	if definition == nil {
		return
	}
	g.unsummarized[fn] = nil
	sig := code.SignatureOf(fn.Type())
	switch definition := definition.(type) {
	case *ast.FuncDecl:
		g.summarizeBody(&function{owner: fn, sig: sig, node: definition}, definition.Body)
	case *ast.FuncLit:
		if g.TypeOf(definition) == types.Type(sig) {
			g.summarizeBody(&function{owner: fn, sig: sig, node: definition}, definition.Body)
		}
	case ast.Expr: // var Int64 = ptr.To[int64]
		owner, other := code.SignatureOwner(g.Object(definition), nil)
		g.summarize(owner)
		for i := 0; other != nil && i < min(sig.Params().Len(), other.Params().Len()); i++ {
			g.relays[g.decls.Param(fn, sig, i)] = g.SummaryOf(g.decls.Param(owner, other, i))
		}
	}
}

// A summary is the search for the inputs that reach the target of a helper.
type summary struct {
	target *Slot // the first result, or else the pointer that is stored through
	relay  decl.Summary
	inputs []*Slot
	seen   map[*Value]bool
}

func (g *builder) summarizeBody(fn *function, body *ast.BlockStmt) {
	if body.End()-body.Pos() > maxHelper {
		return
	}
	target, relay := g.targetOf(fn)
	if target == nil {
		return
	}
	scratch := g.scratch()
	scratch.newWalker(&Body{Node: fn.node}).function(fn, body)
	s := &summary{target: scratch.slotFor(target), relay: relay, seen: map[*Value]bool{}}
	if s.target.BlindWrites > 0 {
		s.relay |= decl.Mixes
	}
	for _, write := range s.target.Node.Args {
		if !s.trace(write) {
			return
		}
	}
	for _, input := range s.inputs {
		// A cast to or from a returned Duration is better told by the uses of each side.
		casts := (input.Class == decl.Duration) != (target.Class == decl.Duration) && (relay == decl.Passes || target.Class == decl.Duration)
		if casts || input.Class == decl.String && target.Class == decl.String || s.target.Rescaled || !s.onlyRelays(&input.Node) {
			return
		}
	}
	for _, input := range s.inputs {
		g.relays[input.Decl], g.relays[target] = s.relay, decl.Target
	}
}

// targetOf returns what a function may relay an input to, and in which way. It
// is nil for most functions, which then need no walk.
func (g *builder) targetOf(fn *function) (target *decl.Decl, relay decl.Summary) {
	inputs := g.decls.Inputs(fn.owner, fn.sig)
	switch {
	case len(inputs) == 0:
	case fn.sig.Results().Len() > 0:
		target, relay = g.decls.Result(fn.owner, fn.sig, 0), decl.Passes
	case inputs[0] != nil && code.IsPointer(inputs[0].Obj.Type()):
		target, relay = inputs[0], decl.Fills
	}
	mayReach := func(d *decl.Decl) bool {
		return d != nil && d != target && d.Class != decl.Metric && (d.Class != decl.String || target.Class == decl.Number)
	}
	if target == nil || target.Class == decl.Metric || !slices.ContainsFunc(inputs, mayReach) {
		return nil, 0
	}
	return target, relay
}

// trace follows a value of the target back to the inputs, and reports whether a
// helper may give that value.
func (s *summary) trace(v *Value) bool {
	if s.seen[v] {
		return true
	}
	s.seen[v] = true
	switch value, constant := v.Number(); {
	case constant && !v.Duration, constant && value <= 0, v.Op == Source && v.Marks == 0 && !v.Claim.Known():
		return true
	case v.Op == Read && v.Slot.Role == decl.Param:
		if v.Slot != s.target {
			s.inputs = append(s.inputs, v.Slot)
		}
		return true
	case v.KeepsUnit() && (v.Op != Sum || isSmall(v.Args[1])):
		if v.Guarded {
			s.relay |= decl.Clamps
		}
		if v.Marks&Unknown != 0 {
			s.relay |= decl.Mixes
		}
		return !slices.ContainsFunc(v.Args, func(arg *Value) bool { return !s.trace(arg) })
	}
	s.relay |= decl.Mixes
	return s.target.Class.Numeric() && s.relay&decl.Passes != 0
}

func isSmall(v *Value) bool {
	value, _ := v.Number()
	return unit.Keeps(value)
}

// onlyRelays reports whether the other values that a helper may return have nothing
// to do with the input v. They would in `if x > 1e9 { return x / 1e9 }; return x`.
func (s *summary) onlyRelays(v *Value) bool {
	if len(v.Users) == 0 {
		return v.Exit >= Logged || s.relay&decl.Mixes == 0
	}
	for _, user := range v.Users {
		switch {
		case user.Op == Compare:
			if code.IsOrdering(user.Token) {
				s.relay |= decl.Clamps
			}
		case s.seen[user] && user.KeepsUnit(), user.Op == Write && user.Slot == s.target:
		case user.Op == Read, user.Op == Copy, user.Op == Narrowed:
			if !s.onlyRelays(user) {
				return false
			}
		case s.relay&decl.Mixes != 0:
			return false
		}
	}
	return true
}
