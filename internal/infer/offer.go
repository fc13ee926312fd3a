package infer

import (
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// offer returns what a read of s has.
func (r *Result) offer(s *flow.Slot) Have {
	v := r.Verdict(s)
	switch {
	case v.Open:
		return r.passedOn(s)
	case s.Decl.Class == decl.Duration:
		return r.offerOfDuration(s)
	case v.Claim.Source == clue.ByCastBack && r.Size(&s.Node).IsBare():
		// The constant is still bare when it is cast: c.wait = 30, and then time.Duration(c.wait).
		return Have{Bare: true}
	case !v.Claim.Known(), v.Varies, v.Claim.Source == clue.ByCastBack:
		return Have{Unknown: true}
	case v.Claim.Source == clue.ByReader && v.witness != nil:
		return Have{Unknown: true} // The reads gave the unit, so it is no evidence against them.
	}
	h := Have{Unit: v.Claim.Unit, Trust: v.Claim.Trust, Inferred: v.Claim.Source.IsInferred()}
	h.Cast = v.Claim.Source == clue.ByCast || v.Claim.Scale == unit.Nano && r.Have(&s.Node).isUnconverted()
	if h.Kind == 0 && v.kind != 0 {
		h.Kind = v.kind
		h.Trust |= clue.Proved
	}
	return h
}

// passedOn returns what a read of an open slot has: all that is written to it.
func (r *Result) passedOn(s *flow.Slot) Have {
	h := r.Have(&s.Node)
	hasUnseenWrites := s.BlindWrites > 0 || len(s.Writes) == 0
	switch {
	case s.Decl.Role == decl.Const, s.Decl.Role == decl.Local && !hasUnseenWrites:
		return h
	case s.Decl.Class == decl.Duration && (hasUnseenWrites || h.MayBeCount()):
		h = h.join(aDuration(false))
	case s.Decl.Class != decl.Duration:
		h.Unknown = h.Unknown || hasUnseenWrites
		h.Bare = false
		h.fromParam = s.Decl.Role == decl.Param
	}
	h.Inferred = true
	return h
}

// offerOfDuration returns what a read of a Duration has, once it has its verdict.
func (r *Result) offerOfDuration(s *flow.Slot) Have {
	v := r.Verdict(s)
	switch {
	case v.Claim.Known() && v.Claim.Scale != unit.Nano:
		return Have{Unit: v.Claim.Unit, Trust: v.Claim.Trust, Inferred: v.Claim.Source.IsInferred()}
	case !v.Claim.Known() && (v.Holds == decl.Count || v.Claim.Source != clue.Nowhere):
		// It holds a plain number in no known unit, as a quotient of two Durations does.
		return Have{Quotient: true}
	case r.holdsBareDefault(s):
		return Have{Bare: true}
	}
	h := aDuration(v.Holds == decl.Real || v.Claim.Known())
	h.Kind |= v.kind & unit.Instant
	return h
}

// holdsBareDefault reports whether a tag or another package gives a Duration a constant
// without a unit, and nothing shows that to be a count:
//
//	Timeout time.Duration `default:"30"`
func (r *Result) holdsBareDefault(s *flow.Slot) bool {
	v := r.Verdict(s)
	isUndecided := v.Holds == decl.Unsure && !v.Varies
	return isUndecided && s.Decl.Size.IsBare() && r.Size(&s.Node).IsBare()
}
