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
	have, want []Evidence // by the ID of the value
	slots      []slot     // by the ID of the slot
	work       flow.Worklist
}

// A Verdict is what is concluded about a slot. It starts as what is stated.
type Verdict struct {
	decl.Traits
	Settled bool // its unit no longer depends on the values that reach it
	Doubted bool // its name is contradicted by both its writers and its readers
	Open    bool // an exported Duration that nothing proves real, which importers may multiply by a unit
	Carrier bool // a Duration that is cast back to a number, and so may carry any

	noForward, noBackward bool      // too general to pass evidence on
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
	n.slots = make([]slot, len(graph.Slots))
	for i, s := range graph.Slots {
		n.slots[i] = slot{s, Verdict{Traits: s.Traits}, n}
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

// Root follows a value back to what gives it its unit.
func (n *Solution) Root(v *flow.Value) *flow.Value {
	for range maxTrail {
		args := v.Args
		switch {
		case v.Op == flow.Read && v.Slot.Role == decl.Local && !n.Verdict(v.Slot).Settled:
			args = v.Slot.Writes
		case v.Op == flow.Read, v.Op == flow.Method, v.Op == flow.Product, v.Op == flow.Scale && !v.Factor.Keeps():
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

// maxTrail bounds the steps that Root takes.
const maxTrail = 32

// given and used return the evidence of all the writers, and all the readers, of s.
func (s *slot) given() Evidence { return s.in.Have(&s.Node) }
func (s *slot) used() Evidence  { return s.in.Want(&s.Node) }

func (s *slot) apply(rule *belief.Rule) bool { return s.in.rules.Apply(rule, s.Slot) }
