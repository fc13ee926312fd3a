package infer

import (
	"math"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Want is what the uses of a value take it for. It is the union over all
// uses, so each flag means "by some use", and none excludes another.
type Want struct {
	unit.Unit
	Trust clue.Trust // of the clues behind the Unit

	Cast    bool // A number is cast to a Duration unscaled, which takes it for nanoseconds.
	Seconds bool // A number is copied into a field named ...Seconds.

	// These tell what a Duration is taken to hold.
	Real       bool // It is used as a length of time, as by time.Sleep(d) or d.Seconds().
	Counted    bool // It is multiplied by a unit, as in d * time.Second.
	Multiplier bool // It multiplies or divides another Duration.
	CastOut    bool // It is cast to a number.
}

// join returns what two uses of one value want together.
func (w Want) join(other Want) Want {
	return Want{
		Unit:       w.Join(other.Unit),
		Trust:      w.Trust | other.Trust,
		Cast:       w.Cast || other.Cast,
		Seconds:    w.Seconds || other.Seconds,
		Real:       w.Real || other.Real,
		Counted:    w.Counted || other.Counted,
		Multiplier: w.Multiplier || other.Multiplier,
		CastOut:    w.CastOut || other.CastOut,
	}
}

// asDuration returns what a use as a Duration wants, which may show the Duration to be real.
func asDuration(isReal bool) Want {
	return Want{Unit: unit.Unit{Scale: unit.Nano}, Trust: clue.Declared, Real: isReal}
}

// backward returns what v wants of its argument i.
func (r *Result) backward(v *flow.Value, i int) Want {
	w := r.Want(v)
	switch v.Op {
	case flow.Read:
		if v.FromTest {
			return Want{}
		}
	case flow.SlotNode:
		return r.demand(v.Slot)
	case flow.Clobber, flow.Narrowed, flow.Divide:
		return Want{}
	case flow.Escape: // A Duration that is printed, say, is taken for nanoseconds.
		if v.Args[0].Duration {
			return asDuration(false)
		}
	case flow.Convert:
		return castBackward(v, w)
	case flow.Scale:
		return scaleBackward(v, w)
	case flow.Modulo:
		w.Unit = unit.Unit{Scale: w.Scale.Modulo(v.Factor.Plain)}
	case flow.Sum, flow.Pick, flow.Compare:
		w.Kind = 0
		return w.join(r.wantedByPeer(v.Args[1-i]))
	case flow.Product:
		return Want{Multiplier: v.Duration}
	case flow.Ratio:
		return Want{Multiplier: i == 1 && v.Args[1].Duration}
	case flow.Method:
		return asDuration(true)
	case flow.Sample:
		if metric := r.MetricClaim(v); i == 0 {
			return Want{Unit: metric.Unit, Trust: metric.Trust}
		}
	}
	return w
}

// wantedByPeer returns what one operand of a sum or comparison wants of the other.
// It wants nothing if its own unit is in doubt, or is inferred, perhaps from that other.
func (r *Result) wantedByPeer(peer *flow.Value) Want {
	h := r.Have(peer)
	switch {
	case !h.Scale.Single(), h.Inferred, h.Unknown, h.Trust.IsAmbiguous():
		return Want{}
	case peer.Duration && h.Scale == unit.Nano:
		return asDuration(h.Real)
	case h.Cast && h.Scale == unit.Nano: // The cast may be the mistake.
		return Want{}
	}
	return Want{Unit: unit.Unit{Scale: h.Scale}, Trust: h.Trust}
}

// MetricClaim returns the unit of the metric that takes a Sample.
func (r *Result) MetricClaim(sample *flow.Value) clue.Claim {
	return claimOfMetric(r.Have(sample.Args[1]))
}

// claimOfMetric returns the unit of a metric, if it has the same one on all paths.
func claimOfMetric(metric Have) clue.Claim {
	if !metric.Scale.Single() || metric.Unknown {
		return clue.Claim{}
	}
	return clue.Claim{Unit: unit.Unit{Scale: metric.Scale}, Source: clue.ByMetric, Trust: metric.Trust}
}

// castBackward returns what a conversion wants of its operand.
func castBackward(v *flow.Value, w Want) Want {
	switch {
	case !v.IsCast():
		return w
	case !v.Duration:
		// In int64(d) the cast may be the mistake, so what is wanted of the number says nothing of d.
		return Want{CastOut: true}
	case w.Counted: // time.Duration(n) * time.Second
		return Want{Unit: w.Unit, Trust: w.Trust}
	}
	return Want{Unit: w.Unit, Trust: w.Trust, Cast: w.Scale&unit.Nano != 0}
}

// scaleBackward returns what a product or quotient with a constant wants of its operand.
func scaleBackward(v *flow.Value, w Want) Want {
	f := v.Factor
	switch {
	case f.KeepsUnit():
		return w
	case f.Unit != 0 && f.Divides: // x / time.Second
		return asDuration(v.Duration)
	case f.Unit == unit.Nano && f.Plain == 1: // x * time.Nanosecond
		return asDuration(false)
	case f.Unit != 0: // x * time.Second
		return Want{Unit: unit.Unit{Scale: f.Takes()}, Trust: proved, Counted: true}
	}
	before := w
	before.Scale = w.Scale.Before(f.Plain)
	before.Cast, before.Seconds = false, false
	switch {
	case v.Duration && math.Abs(f.Plain) >= 1e3: // In d * 1e6, d holds a count.
		before.Real, before.Multiplier = false, true
	case v.Duration: // In d / 1000, d may be any Duration.
		before.Scale |= w.Scale & unit.Nano
	}
	if f.Vague && before.Known() {
		before.Scale |= w.Scale
	}
	return before
}
