package flow

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A helper is a small function that returns one of its inputs, or stores one
// through a pointer: ptr.To, a default, a clamp. Each caller must get its own
// unit back, so a call of a helper is linked to its arguments, and not to the
// result that all callers share. The summary of a function says whether it is a
// helper. It is found by walking the function into a graph of its own, with no
// list of names.

// maxHelper bounds the bytes of a function that is summarised.
const maxHelper = 1200

// SummaryOf returns what the function of a parameter does with it. D may be nil.
func (g *Graph) SummaryOf(d *decl.Decl) decl.Summary {
	if d == nil {
		return 0
	}
	return d.Summary | g.summaries[d]
}

// summarizeForImporters summarises the functions that other packages can call. The
// others are summarised when a call of them is walked.
func (b *builder) summarizeForImporters() {
	pass := b.graph.pass
	if known.IsStandard(pass, pass.Pkg.Path()) {
		return // The standard library exports no facts.
	}
	for fn := range b.unsummarized {
		if decl.IsVisible(fn) {
			b.summarize(fn)
		}
	}
}

// summarize finds the summary of a function that this package defines, once.
// Functions that return each other's results are no helpers, whichever comes first.
func (b *builder) summarize(fn types.Object) {
	definition := b.unsummarized[fn]
	if definition == nil {
		return
	}
	b.unsummarized[fn] = nil
	g, sig := b.graph, code.SignatureOf(fn.Type())
	switch definition := definition.(type) {
	case *ast.FuncDecl:
		b.summarizeBody(&function{owner: fn, sig: sig, node: definition}, definition.Body)
	case *ast.FuncLit:
		if g.Info.TypeOf(definition) == types.Type(sig) {
			b.summarizeBody(&function{owner: fn, sig: sig, node: definition}, definition.Body)
		}
	case ast.Expr: // var Int64 = ptr.To[int64]
		other, otherSig := code.SignatureOwner(g.Object(definition), nil)
		b.summarize(other)
		if otherSig == nil {
			return
		}
		for i := range min(sig.Params().Len(), otherSig.Params().Len()) {
			g.summaries[b.decls.Param(fn, sig, i)] = g.SummaryOf(b.decls.Param(other, otherSig, i))
		}
	}
}

// summarizeBody records the summary of each input of a function, if that is a helper.
func (b *builder) summarizeBody(fn *function, body *ast.BlockStmt) {
	if body.End()-body.Pos() > maxHelper {
		return
	}
	target, summary := b.targetOf(fn)
	if target == nil {
		return
	}
	scratch := b.scratch()
	scratch.newWalker(&Body{Node: fn.node}).function(fn, body)
	s := &inputSearch{target: scratch.slotFor(target), summary: summary, seen: map[*Value]bool{}}
	if !s.findInputs() {
		return
	}
	for _, input := range s.inputs {
		b.graph.summaries[input.Decl] = s.summary
		b.graph.summaries[target] = decl.Target
	}
}

// targetOf returns what a function may hand an input to, and in which way: its first result,
// or else a pointer that it takes first. It is nil for most functions, which then need no walk.
func (b *builder) targetOf(fn *function) (target *decl.Decl, summary decl.Summary) {
	inputs := b.decls.Inputs(fn.owner, fn.sig)
	switch {
	case len(inputs) == 0:
	case fn.sig.Results().Len() > 0:
		target, summary = b.decls.Result(fn.owner, fn.sig, 0), decl.Passes
	case inputs[0] != nil && code.IsPointer(inputs[0].Obj.Type()):
		target, summary = inputs[0], decl.Fills
	}
	if target == nil || target.Class == decl.Metric {
		return nil, 0
	}
	mayReachTarget := func(input *decl.Decl) bool {
		if input == nil || input == target || input.Class == decl.Metric {
			return false
		}
		return input.Class != decl.String || target.Class == decl.Number // A string may be parsed.
	}
	if !slices.ContainsFunc(inputs, mayReachTarget) {
		return nil, 0
	}
	return target, summary
}

// An inputSearch finds the inputs that reach the target of a function, in the graph of that function.
type inputSearch struct {
	target  *Slot
	summary decl.Summary
	inputs  []*Slot
	seen    map[*Value]bool // the values that lie between the inputs and the target
}

// findInputs runs the search, and reports whether the function is a helper.
func (s *inputSearch) findInputs() bool {
	if s.target.BlindWrites > 0 {
		s.summary |= decl.Mixes
	}
	for _, write := range s.target.Node.Args {
		if !s.trace(write) {
			return false
		}
	}
	for _, input := range s.inputs {
		isText := input.Decl.Class == decl.String && s.target.Decl.Class == decl.String
		if isText || s.casts(input) || s.target.Rescaled {
			return false
		}
		if !s.isOnlyHandedOn(&input.Node) {
			return false
		}
	}
	return true
}

// casts reports whether an input becomes a Duration, or is a Duration that is returned as a
// number. Such a cast is better judged in the function, by the uses of each side:
//
//	func toDuration(n int64) time.Duration { return time.Duration(n) }
func (s *inputSearch) casts(input *Slot) bool {
	if s.target.Decl.Class == decl.Duration {
		return input.Decl.Class != decl.Duration
	}
	return input.Decl.Class == decl.Duration && s.summary&decl.Passes != 0
}

// trace follows a value of the target back to the inputs, and reports whether a
// helper may give that value.
func (s *inputSearch) trace(v *Value) bool {
	if s.seen[v] {
		return true
	}
	s.seen[v] = true
	switch {
	case fitsAnyUnit(v):
		return true
	case v.Op == Read && v.Slot.Decl.Role == decl.Param:
		if v.Slot != s.target {
			s.inputs = append(s.inputs, v.Slot)
		}
		return true
	case v.KeepsUnit() && (v.Op != Sum || isSmall(v.Args[1])):
		if v.Guarded {
			s.summary |= decl.Clamps
		}
		if v.Marks&Unknown != 0 {
			s.summary |= decl.Mixes
		}
		for _, arg := range v.Args {
			if !s.trace(arg) {
				return false
			}
		}
		return true
	}
	// A getter returns either its default or a number from elsewhere.
	s.summary |= decl.Mixes
	return s.target.Decl.Class.Numeric() && s.summary&decl.Passes != 0
}

// fitsAnyUnit reports whether v is a plain constant, a Duration that is only a marker, a zero value or nil.
func fitsAnyUnit(v *Value) bool {
	if value, isConstant := v.Number(); isConstant && (!v.Duration || value <= 0) {
		return true
	}
	return v.Op == Source && v.Marks == 0 && !v.Claim.Known()
}

// isSmall reports whether v is a constant such as the 1 of n + 1.
func isSmall(v *Value) bool {
	value, _ := v.Number()
	return unit.Keeps(value)
}

// isOnlyHandedOn reports whether the other values that a helper may return have nothing
// to do with the input v. They have in
//
//	if x > 1e9 {
//		return x / 1e9
//	}
//	return x
func (s *inputSearch) isOnlyHandedOn(v *Value) bool {
	mixes := s.summary&decl.Mixes != 0
	if len(v.Users) == 0 {
		return v.Exit.isHarmless() || !mixes
	}
	for _, user := range v.Users {
		leadsToTarget := s.seen[user] && user.KeepsUnit() || user.Op == Write && user.Slot == s.target
		switch {
		case user.Op == Compare:
			if code.IsOrdering(user.Token) {
				s.summary |= decl.Clamps
			}
		case leadsToTarget:
		case user.Op == Read, user.Op == Copy, user.Op == Narrowed:
			if !s.isOnlyHandedOn(user) {
				return false
			}
		case mixes:
			return false
		}
	}
	return true
}
