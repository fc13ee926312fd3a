package infer

import (
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Result holds what is known of each value and slot of a graph. It is read-only.
type Result struct {
	Graph      *flow.Graph
	Mismatches []Mismatch // in the order of the values at which the units meet

	have       []Have      // by the ID of the value
	want       []Want      // by the ID of the value
	sizes      []unit.Size // by the ID of the value
	mayConvert []bool      // by the ID of the value; see findConverters
	verdicts   []Verdict   // by the ID of the slot
	last       *round
	work       flow.Worklist
}

// A round records where one run of the two passes found each unit, so that it can be explained.
type round struct {
	givenBy  []*flow.Value // the argument that gave each value its unit, or nil if the value shows it by itself
	wantedBy []*flow.Value // the user that first wanted a unit of each value
	open     []bool        // whether each slot was open
}

// Solve infers the units in a graph and finds its mismatches.
func Solve(graph *flow.Graph) *Result {
	r := &Result{
		Graph:    graph,
		have:     make([]Have, len(graph.Values)),
		want:     make([]Want, len(graph.Values)),
		verdicts: make([]Verdict, len(graph.Slots)),
	}
	r.findSizes()
	r.findConverters()
	for _, s := range r.Graph.Slots {
		r.verdicts[s.ID] = initialVerdict(s)
	}
	// A verdict depends only on the passes before it, so the order of the slots does not matter.
	r.runPasses()
	for _, s := range r.Graph.Slots {
		r.decideDuration(s)
		r.decideLocal(s)
	}
	r.runPasses()
	for _, s := range r.Graph.Slots {
		r.decideNumber(s)
	}
	r.runPasses()
	r.Mismatches = r.findMismatches()

	// The backward pass does not see every use as a Duration that draws a mismatch.
	// Traits needs them all, in order to tell importers how a slot is used.
	for _, m := range r.Mismatches {
		if s := m.Have.Slot; s != nil && m.Want.Duration {
			r.verdicts[s.ID].misreadAs = m.Want.Claim.Scale
		}
	}
	return r
}

// Have returns what the origins of v show it to be.
func (r *Result) Have(v *flow.Value) Have { return r.have[v.ID] }

// Want returns what the uses of v take it for.
func (r *Result) Want(v *flow.Value) Want { return r.want[v.ID] }

// Verdict returns what is concluded about a slot of the graph.
func (r *Result) Verdict(s *flow.Slot) Verdict { return r.verdicts[s.ID] }

// runPasses computes the Have and the Want of every value from the verdicts as
// they stand. Both only grow, so each pass ends.
func (r *Result) runPasses() {
	r.last = &round{
		givenBy:  make([]*flow.Value, len(r.Graph.Values)),
		wantedBy: make([]*flow.Value, len(r.Graph.Values)),
		open:     make([]bool, len(r.Graph.Slots)),
	}
	for i, verdict := range r.verdicts {
		r.last.open[i] = verdict.Open
	}
	for i, v := range r.Graph.Values {
		r.have[i], r.want[i] = shownBy(v), Want{}
	}
	r.work.Spread(r.Graph, r.Graph.Values, r.pushForward)
	r.work.Spread(r.Graph, r.Graph.Values, r.pushBackward)
}

// pushForward adds what v has to each value that is made of it.
func (r *Result) pushForward(v *flow.Value, changed func(*flow.Value)) {
	for _, user := range v.Users {
		old := r.Have(user)
		grown := old.join(r.forward(user, v))
		if grown == old {
			continue
		}
		if !old.Known() && grown.Known() {
			r.last.givenBy[user.ID] = v
		}
		r.have[user.ID] = grown
		changed(user)
	}
}

// pushBackward adds what v wants to each of its arguments.
func (r *Result) pushBackward(v *flow.Value, changed func(*flow.Value)) {
	for i, arg := range v.Args {
		old := r.Want(arg)
		grown := old.join(r.backward(v, i))
		if grown == old {
			continue
		}
		if !old.Known() && grown.Known() {
			r.last.wantedBy[arg.ID] = v
		}
		r.want[arg.ID] = grown
		changed(arg)
	}
}
