package solve

import (
	"math"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// backward returns what v asks of its argument i.
func (n *Solution) backward(v *flow.Value, i int) Evidence {
	e := n.Want(v)
	switch v.Op {
	case flow.Read:
		if v.FromTest {
			return Evidence{}
		}
	case flow.SlotNode:
		return n.slots[v.Slot.ID].demand()
	case flow.Clobber, flow.Narrowed:
		return Evidence{}
	case flow.Convert:
		return convertBackward(v, e)
	case flow.Scale:
		return n.scaleBackward(v, e)
	case flow.Modulo:
		e.Unit = unit.Unit{Scale: e.Scale.Modulo(v.Factor.Plain)}
	case flow.Sum, flow.Pick, flow.Compare:
		e.Kind = 0
		return e.join(n.demandOfPeer(v, i))
	case flow.Product:
		if !v.Duration {
			return Evidence{}
		}
		return Evidence{Marks: Factor}
	case flow.Ratio:
		if i == 1 && v.Args[1].Duration {
			return Evidence{Marks: Factor}
		}
	case flow.Method:
		return asDuration(Real)
	case flow.Sample:
		if i == 1 {
			return Evidence{}
		}
		return demandOf(n.MetricClaim(v))
	}
	return e
}

// demandOfPeer returns what the other operand of a sum or comparison asks of
// argument i. It asks nothing if its own unit is only inferred, perhaps from that one.
func (n *Solution) demandOfPeer(v *flow.Value, i int) Evidence {
	peer := v.Args[1-i]
	e := n.Have(peer)
	if !e.Scale.Single() || e.Has(Inferred|Unknown) || e.Grade == belief.Guess {
		return Evidence{}
	}
	if x, y := v.Args[0].Origin(), v.Args[1].Origin(); x.Op == flow.Read && x.Slot == y.Slot && n.rules.Apply(belief.NoSelfEvidence, v) {
		return Evidence{}
	}
	switch {
	case peer.Duration && e.Scale == unit.Nano:
		return asDuration(e.Marks & Real)
	case e.Has(Crossed):
		return Evidence{unit.Unit{Scale: e.Scale}, belief.Guess, Peer}
	}
	return Evidence{unit.Unit{Scale: e.Scale}, e.Grade, Peer}
}

// MetricClaim returns the unit of the metric that takes a Sample.
func (n *Solution) MetricClaim(sample *flow.Value) belief.Claim {
	if metric := n.Have(sample.Args[1]); metric.Scale.Single() && !metric.Has(Unknown) {
		claim := n.ClaimOf(sample.Args[1])
		claim.Unit, claim.Source, claim.Grade = unit.Unit{Scale: metric.Scale}, belief.Metric, belief.Named
		return claim
	}
	return belief.Claim{}
}

func convertBackward(v *flow.Value, e Evidence) Evidence {
	switch {
	case !v.IsCast():
		return e
	case !v.Duration: // what a number is wanted for says nothing of the Duration it was cast from
		return Evidence{Marks: CastOut}
	case len(v.Users) == 1 && v.Users[0].Op == flow.Escape: // It is printed, say, which is right only for nanoseconds.
		return asDuration(0).atMost(belief.Guess)
	case e == (Evidence{}):
		return Evidence{Marks: Crossed}
	case e.Scale == unit.Nano && !e.Has(Counted): // the cast may itself be the mistake
		e = e.atMost(belief.Guess)
	}
	return e.without(Real | Counted | Factor | CastOut)
}

func (n *Solution) scaleBackward(v *flow.Value, e Evidence) Evidence {
	f := v.Factor
	switch {
	case f.Keeps(), f.Unit == unit.Nano && f.Plain == 1 && !f.Divides:
		return e
	case f.Unit == 0:
		before := Evidence{unit.Unit{Scale: e.Scale.Before(f.Plain), Kind: e.Kind}, e.Grade, e.Marks | Rescaled}
		if v.Duration && math.Abs(f.Plain) >= 1e3 {
			before.Marks = before.Marks&^Real | Factor
		} else if v.Duration {
			before.Scale |= e.Scale & unit.Nano
		}
		if f.Vague && before.Known() {
			before.Scale |= e.Scale
		}
		return before
	case f.Divides && v.Duration:
		return asDuration(Real | Rescaled)
	case f.Divides:
		return Evidence{unit.Unit{Scale: unit.Nano}, belief.Computed, Rescaled}
	}
	return Evidence{unit.Unit{Scale: f.Takes()}, belief.Computed, Counted | Rescaled}
}
