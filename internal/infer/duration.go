package infer

import (
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// decideDuration decides whether a slot of type Duration is real, holds a count,
// or is not known to do either. The code
//
//	cfg := Config{Timeout: 30}
//	time.Sleep(cfg.Timeout * time.Second)
//
// is right, and Timeout holds a count of seconds. Had it been given
// 5 * time.Second, it would be real, and the product would be a mistake.
func (r *Result) decideDuration(s *flow.Slot) {
	v := &r.verdicts[s.ID]
	if !v.Open || s.Decl.Class != decl.Duration || s.Decl.Role == decl.Const {
		return
	}
	written, read := r.Have(&s.Node), r.Want(&s.Node)
	writtenScale, readScale := written.Scale&^unit.Nano, read.Scale&^unit.Nano
	isGivenCount := written.MayBeCount() || writtenScale != 0 || s.Decl.Size.IsBare()
	v.Open, v.kind = false, written.Kind
	switch {
	case v.Varies:
	case written.Real && !isGivenCount:
		v.Holds = decl.Real
	case read.Counted && (isGivenCount || !read.Real || dependsOnArguments(s)):
		v.Holds = decl.Count
		// A place that takes both counts and real Durations has no one unit.
		takesBoth := written.Real && (read.Real || !written.Bare && writtenScale == 0)
		if readScale.Single() && !takesBoth && !dependsOnArguments(s) {
			r.inferFromReads(s, readScale)
		}
	case s.DecodedAs.Scale&^unit.Nano != 0 && !s.EncodedAs.Known() && !written.Real:
		v.Holds, v.Claim = decl.Count, s.DecodedAs // Timeout time.Duration `json:"timeout_ms"`
	case read.Real:
		if !isGivenCount || s.Decl.Role == decl.Param {
			v.Holds = decl.Real
		}
	case r.carriesNumber(s):
		v.Holds = decl.Count
		if writtenScale != 0 {
			r.inferFromWrites(s, written.Scale)
		}
	}
}

// carriesNumber reports whether a Duration that is never used as a length of time
// only carries a plain number, which then leaves it unscaled:
//
//	s.millis = elapsed / time.Millisecond
//	report(int64(s.millis))
func (r *Result) carriesNumber(s *flow.Slot) bool {
	written, read := r.Have(&s.Node), r.Want(&s.Node)
	if writtenScale := written.Scale &^ unit.Nano; writtenScale != 0 {
		isTakenAsWritten := (read.Scale|s.EncodedAs.Scale)&writtenScale != 0
		isOnlyEncoded := s.Decl.Tagged && !s.Decl.Foreign && !s.EncodedAs.Known() && len(s.Reads) == 0
		return read.CastOut || read.Multiplier || !written.Real && (isTakenAsWritten || isOnlyEncoded)
	}
	if read.Multiplier || s.Summary&decl.Passes != 0 {
		return true
	}
	return !written.Real && (written.Quotient || written.Bare && read.CastOut)
}

// holdsBareDefault reports whether a tag or another package gives a Duration a constant
// without a unit, and nothing shows that to be a count:
//
//	Timeout time.Duration `default:"30"`
func (r *Result) holdsBareDefault(s *flow.Slot) bool {
	v := r.Verdict(s)
	return v.Holds == decl.Unsure && !v.Varies && s.Decl.Size.IsBare() && r.Size(&s.Node).IsBare()
}

// offerOfDuration returns what a read of a Duration has, once it has its verdict.
func (r *Result) offerOfDuration(s *flow.Slot) Have {
	v := r.Verdict(s)
	switch {
	case v.Claim.Known() && v.Claim.Scale != unit.Nano:
		return Have{Unit: v.Claim.Unit, Trust: v.Claim.Trust, Inferred: v.Claim.Source.IsInferred()}
	case !v.Claim.Known() && (v.Holds == decl.Count || v.Claim.Source != clue.Nowhere):
		return Have{Quotient: true}
	case r.holdsBareDefault(s):
		return Have{Bare: true}
	}
	h := aDuration(v.Holds == decl.Real || v.Claim.Known())
	h.Kind |= v.kind & unit.Instant
	return h
}

// demandOfDuration returns what is wanted of a write to a Duration, once it has its verdict.
func (r *Result) demandOfDuration(s *flow.Slot) Want {
	v, read := r.Verdict(s), r.Want(&s.Node)
	switch {
	case v.Claim.Scale.Single() && v.Claim.Scale != unit.Nano:
		return Want{Unit: v.Claim.Unit, Trust: v.Claim.Trust, Counted: true}
	case !r.takesLength(s):
		return Want{Multiplier: true}
	case v.Holds == decl.Real:
		return asDuration(true)
	case read.CastOut && !read.Known(), s.Decl.Role == decl.Result && s.Decl.Exported():
		return Want{} // Whoever gets the Duration may take it for a count.
	}
	return asDuration(false)
}

// takesLength reports whether s is a Duration that is real, or is presumed to be.
func (r *Result) takesLength(s *flow.Slot) bool {
	v := r.Verdict(s)
	if s.Decl.Class != decl.Duration || v.Varies || v.Holds == decl.Count {
		return false
	}
	return v.Claim.Source == clue.Nowhere || v.Claim.Scale == unit.Nano
}
