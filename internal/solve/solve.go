// Package solve works out the unit of every value and slot of a graph.
//
// Evidence flows forward from writers (what a value is) and backward from
// readers (what its uses take it for). The two are kept apart, or a bug would be
// its own evidence. In
//
//	s.at = t.UnixMilli()
//	time.Unix(s.at, 0)
//
// milliseconds flow forward to the field, and seconds flow backward to it. The
// field states nothing, so its witnesses vote, which gives its [Verdict]. Whoever
// loses the vote then clashes with it. [Solution.Why] finds the reasons afterwards.
package solve

import (
	"cmp"
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Solution holds the evidence about each value, and the verdict on each slot.
type Solution struct {
	*flow.Graph
	rules      *belief.Rules
	have, want []Evidence         // by the ID of the value
	slots      []slot             // by the ID of the slot
	sizes      []unit.Size        // by the ID of the value
	habits     map[any]decl.Habit // by slot and by name; made when first needed
	work       flow.Worklist
}

// A Verdict is what is concluded about a slot. It starts as what is stated.
type Verdict struct {
	decl.Traits
	Settled bool // its unit no longer depends on the values that reach it

	noForward, noBackward bool      // too general to pass evidence on
	hasBareDefault        bool      // It is a Duration that a tag or another package gives a constant without a unit.
	kind                  unit.Kind // of what is written, where the claim has none
}

// A slot is a place while it is being decided. The fields of its Verdict hide
// those that its declaration states.
type slot struct {
	*flow.Slot
	Verdict
	in *Solution
}

// Solve decides each slot in three rounds. Every step reads the evidence of the
// round before it and no other slot's new state, so their order is of no matter.
func Solve(graph *flow.Graph, rules *belief.Rules) *Solution {
	n := &Solution{Graph: graph, rules: rules, have: make([]Evidence, len(graph.Values)), want: make([]Evidence, len(graph.Values))}
	n.measure()
	n.slots = make([]slot, len(graph.Slots))
	for i, s := range graph.Slots {
		n.slots[i] = slot{s, Verdict{Traits: s.Traits}, n}
		n.slots[i].Verdict.Relay, n.slots[i].Size = s.Relay, n.Size(&s.Node)
	}
	for _, step := range [...]func(*slot){(*slot).settleStated, (*slot).classify, (*slot).decide} {
		for i := range n.slots {
			step(&n.slots[i])
		}
		n.propagate()
	}
	return n
}

// Have returns what the writers of v show it to be.
func (n *Solution) Have(v *flow.Value) Evidence { return n.have[v.ID] }

// Want returns what the uses of v take it for.
func (n *Solution) Want(v *flow.Value) Evidence { return n.want[v.ID] }

// Verdict returns what is concluded about a slot of the graph.
func (n *Solution) Verdict(s *flow.Slot) *Verdict { return &n.slots[s.ID].Verdict }

// UnitOf returns the unit of a slot, with the kind of what is written to it if nothing states one.
func (n *Solution) UnitOf(s *flow.Slot) unit.Unit {
	verdict := n.Verdict(s)
	return unit.Unit{Scale: verdict.Scale, Kind: cmp.Or(verdict.Kind, verdict.kind)}
}

// Root follows a value back to what gives it its unit.
func (n *Solution) Root(v *flow.Value) *flow.Value {
	for range maxTrail {
		args := v.Args
		switch {
		case v.Op == flow.Read && v.Slot.Role == decl.Local && !n.Verdict(v.Slot).Settled:
			args = v.Slot.Writes
		case v.Op == flow.Read, v.Op == flow.Method, v.Op == flow.Product, v.Op == flow.Clobber, v.Op == flow.Narrowed, v.Op == flow.Scale && !v.Factor.Keeps():
			return v
		}
		i := slices.IndexFunc(args, func(arg *flow.Value) bool { return n.Have(arg).Scale&n.Have(v).Scale != 0 })
		if i < 0 {
			return v
		}
		v = args[i]
	}
	return v
}

// ClaimOf returns the claim behind the unit of v, if its Root has one.
func (n *Solution) ClaimOf(v *flow.Value) belief.Claim {
	if v = n.Root(v); v.Op == flow.Read {
		return n.Verdict(v.Slot).Claim
	}
	return v.Claim
}

// maxTrail bounds the steps that Root takes.
const maxTrail = 32

// given and used return the evidence of all the writers, and all the readers, of s.
func (s *slot) given() Evidence { return s.in.Have(&s.Node) }
func (s *slot) used() Evidence  { return s.in.Want(&s.Node) }

func (s *slot) apply(rule *belief.Rule) bool { return s.in.rules.Apply(rule, s.Slot) }
