package solve

import (
	"cmp"
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// maxSearch bounds the nodes among which the first clue of a chain is looked for.
const maxSearch = 500

// A lead is a point in the search for the first clue behind a belief.
type lead struct {
	value *flow.Value
	uses  bool // whether the clue is sought in its uses, or else in what it is made of
	scale unit.Scale
	from  *lead
}

// Why returns the reasons for what v is found to be.
func (n *Solution) Why(v *flow.Value) belief.Chain {
	return n.search(&lead{value: v, scale: n.Have(v).Scale})
}

// WhySlot returns the reasons for the verdict on a slot.
func (n *Solution) WhySlot(s *flow.Slot) belief.Chain {
	return n.search(&lead{value: &s.Node, scale: n.Verdict(s).Scale})
}

// search goes breadth-first along the edges that carry the scale, to the nearest
// clue that is more than a guess. It never comes back to a node, so no chain is circular.
func (n *Solution) search(start *lead) belief.Chain {
	type visit struct {
		value *flow.Value
		uses  bool
	}
	var guess belief.Chain
	seen := map[visit]bool{{start.value, false}: true}
	for queue := []*lead{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if origin := n.origin(at); origin != nil {
			chain := append(n.stepsTo(at), origin...)
			if last := origin[len(origin)-1]; last.Link != belief.CastTo && last.Claim.Grade != belief.Guess {
				return chain
			} else if guess == nil {
				guess = chain
			}
			continue
		}
		n.follow(at, func(v *flow.Value, uses bool, scale unit.Scale) bool {
			if key := (visit{v, uses && v.Op != flow.SlotNode}); scale != 0 && !seen[key] {
				seen[key], queue = true, append(queue, &lead{v, uses, scale, at})
			}
			return len(seen) < maxSearch
		})
	}
	return guess
}

// follow yields the neighbours of a lead that may have given it its scale.
func (n *Solution) follow(at *lead, yield func(v *flow.Value, uses bool, scale unit.Scale) bool) {
	v := at.value
	sources := func(values []*flow.Value, among unit.Scale) {
		for _, arg := range values {
			if !yield(arg, false, n.Have(arg).Scale&among) {
				return
			}
		}
	}
	switch {
	case v.Op == flow.SlotNode:
		if source := n.Verdict(v.Slot).Source; source != belief.Reader {
			sources(v.Slot.Writes, at.scale)
		}
		for _, read := range v.Slot.Reads {
			if !yield(read, true, n.Want(read).Scale&at.scale) {
				return
			}
		}
	case !at.uses && v.Op == flow.Read:
		yield(v.Args[0], false, at.scale)
	case !at.uses && v.Op == flow.Scale:
		sources(v.Args, unit.Any)
	case !at.uses:
		sources(v.Args, at.scale)
	case v.Op == flow.Write:
		yield(&v.Slot.Node, true, at.scale)
	case v.Op == flow.Sample:
		yield(v.Args[1], false, at.scale)
	default:
		if at.from.uses && (v.Op == flow.Sum || v.Op == flow.Pick || v.Op == flow.Compare) {
			sources(slices.DeleteFunc(slices.Clone(v.Args), func(arg *flow.Value) bool { return arg == at.from.value }), at.scale)
		}
		among := at.scale
		if v.Op == flow.Scale {
			among = unit.Any
		}
		for _, user := range v.Users {
			if !yield(user, true, n.backward(user, slices.Index(user.Args, v)).Scale&among) {
				return
			}
		}
	}
}

// origin returns the end of a chain if the lead is itself a clue, and else nil.
func (n *Solution) origin(at *lead) belief.Chain {
	v := at.value
	if v.Op == flow.SlotNode {
		return n.stated(v.Slot)
	}
	scales := v.Op == flow.Scale && v.Factor.Unit != 0
	if !scales && v.Op != flow.Method && v.Op != flow.Source && v.Op != flow.Product && (!at.uses || !v.IsCast()) {
		return nil
	}
	step := belief.Step{At: n.Place(v), Subject: n.subjectBefore(at)}
	switch {
	case !at.uses:
		step.Subject, step.Claim = belief.Subject{Name: v.Describe()}, v.Claim
		if !v.Claim.Known() {
			step.Claim = belief.Formula.Claims(n.Have(v).Unit, "")
		}
	case scales && v.Factor.Divides:
		step.Link, step.Object.Name = belief.DividedBy, code.Describe(v.Factor.Expr)
	case scales:
		step.Link, step.Object.Name = belief.MultipliedBy, code.Describe(v.Factor.Expr)
	case v.Op == flow.Method:
		step.Link, step.Object.Name = belief.UsedIn, v.Describe()
	case v.Duration && n.Want(v).Scale == unit.Nano && !n.Want(v).Has(Counted):
		step.Link, step.Object.Name = belief.CastTo, "a time.Duration"
	default:
		return nil
	}
	return belief.Chain{step}
}

// stated returns the reasons for a slot's unit if they do not lie in this graph.
func (n *Solution) stated(s *flow.Slot) belief.Chain {
	verdict := n.Verdict(s)
	claim := verdict.Claim
	switch {
	case s.Chain != nil && claim.Source == s.Source:
		return s.Chain
	case s.Class == decl.Duration && claim.Source == belief.Nowhere && s.Role != decl.Local:
		claim = belief.Type.Claims(unit.Unit{Scale: unit.Nano}, "time.Duration")
	case claim.Source.Inferred(), !claim.Known(), !verdict.Settled:
		return nil
	}
	return belief.Chain{{At: n.PlaceOf(s), Subject: s.Subject(), Claim: claim}}
}

// subjectBefore returns the slot whose use a lead is.
func (n *Solution) subjectBefore(at *lead) belief.Subject {
	for ; at != nil; at = at.from {
		if at.value.Op == flow.SlotNode {
			return at.value.Slot.Subject()
		}
	}
	return belief.Subject{}
}

// stepsTo returns a step for each assignment, call and comparison on the way to a lead.
func (n *Solution) stepsTo(end *lead) belief.Chain {
	var chain belief.Chain
	for at, next := end.from, end; at != nil; at, next = at.from, at {
		v := at.value
		var step belief.Step
		switch {
		case v.Op == flow.Write && at.uses:
			step.Link, step.Subject, step.Object = belief.UsedFor, n.subjectBefore(at), v.Slot.Subject()
		case v.Op == flow.Write:
			step.Link, step.Subject, step.Object.Name = belief.SetFrom, v.Slot.Subject(), cmp.Or(v.Describe(), n.Root(v).Describe())
		case v.Op == flow.Sample:
			step.Link, step.Subject, step.Object.Name = belief.SampleOf, n.subjectBefore(at), v.Args[1].Describe()
		case at.uses && !next.uses && v.Op != flow.SlotNode:
			step.Link, step.Subject, step.Object.Name = belief.UsedIn, n.subjectBefore(at), v.Describe()
		default:
			continue
		}
		if from := v.Args[0]; v.Op == flow.Write && v.Expr == nil && from.Op == flow.Read {
			if step.Link = belief.TiedTo; !at.uses {
				step.Object = from.Slot.Subject()
			}
		}
		step.At = n.Place(v)
		chain = append(chain, step)
	}
	slices.Reverse(chain)
	return chain
}
