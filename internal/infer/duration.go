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
	v.Open, v.kind = false, written.Kind
	if v.Varies {
		// It is converted in place, so it holds a count first and is real later:
		//
		//	c.Timeout *= time.Second
		return
	}

	// A scale other than nanoseconds is that of a count, as in time.Duration(delayMs).
	writtenScale, readScale := written.Scale&^unit.Nano, read.Scale&^unit.Nano
	isGivenCount := written.MayBeCount() || writtenScale != 0 || s.Decl.Size.IsBare()
	allowsCount := isGivenCount || !read.Real // A use as a length of time rules out a count, unless one is given.
	isDecodedCount := s.DecodedAs.Scale&^unit.Nano != 0 && !s.EncodedAs.Known()
	switch {
	case written.Real && !isGivenCount:
		// It is given real Durations, and nothing that may be a count:
		//
		//	c.Timeout = 5 * time.Second
		v.Holds = decl.Real

	case read.Counted && (allowsCount || dependsOnArguments(s)):
		// It is multiplied by a unit, which is then that of its count:
		//
		//	time.Sleep(c.Timeout * time.Second)
		v.Holds = decl.Count
		// A place that takes both counts and real Durations has no one unit.
		isSurelyGivenCount := written.Bare || writtenScale != 0
		takesBoth := written.Real && (read.Real || !isSurelyGivenCount)
		if readScale.Single() && !takesBoth && !dependsOnArguments(s) {
			r.inferFromReads(s, readScale)
		}

	case isDecodedCount && !written.Real:
		// A decoder fills it with a number in the unit of its tag:
		//
		//	Timeout time.Duration `json:"timeout_ms"`
		v.Holds, v.Claim = decl.Count, s.DecodedAs

	case read.Real:
		// It is used as a length of time:
		//
		//	time.Sleep(c.Timeout)
		//
		// If it is also given a count, it stays undecided, unless it is a parameter.
		// The body of a function decides what its callers must pass.
		if !isGivenCount || s.Decl.Role == decl.Param {
			v.Holds = decl.Real
		}

	case r.carriesNumber(s):
		// It has the type Duration only because the arithmetic had:
		//
		//	s.millis = elapsed / time.Millisecond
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
	writtenScale := written.Scale &^ unit.Nano
	switch {
	case read.Multiplier: // backoff * s.attempts
		return true
	case writtenScale == 0 && s.Summary&decl.Passes != 0: // A helper passes on whatever it is given.
		return true
	case writtenScale != 0 && read.CastOut: // The example above is of this case.
		return true
	case written.Real:
		return false
	case writtenScale == 0: // s.steps = total / step, or s.steps = 3 and int(s.steps)
		return written.Quotient || written.Bare && read.CastOut
	}

	// The count may also be wanted in its own unit, or be read by nothing but an encoder.
	isTakenAsWritten := (read.Scale|s.EncodedAs.Scale)&writtenScale != 0
	isEncodedAsItIs := s.Decl.Tagged && !s.Decl.Foreign && !s.EncodedAs.Known()
	return isTakenAsWritten || isEncodedAsItIs && len(s.Reads) == 0
}

// takesLength reports whether s is a Duration that is real, or is presumed to be.
func (r *Result) takesLength(s *flow.Slot) bool {
	v := r.Verdict(s)
	if s.Decl.Class != decl.Duration || v.Varies || v.Holds == decl.Count {
		return false
	}
	return v.Claim.Source == clue.Nowhere || v.Claim.Scale == unit.Nano
}
