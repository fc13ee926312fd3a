package infer

import (
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// demand returns what is wanted of a write to s.
func (r *Result) demand(s *flow.Slot) Want {
	v := r.Verdict(s)
	own := Want{
		Unit:    v.Claim.Unit,
		Trust:   v.Claim.Trust,
		Cast:    v.Claim.Source == clue.ByCastBack,
		Seconds: s.Decl.IsSecondsField() || v.feedsSeconds,
	}
	isFieldOrGlobal := s.Decl.Role == decl.Field || s.Decl.Role == decl.Global
	switch {
	case s.Decl.Class == decl.Metric, s.Decl.Role == decl.Const && v.Open:
		return Want{}
	case s.Decl.Role == decl.Result && s.Summary != 0 && s.Decl.Claim.Source == clue.Nowhere:
		return Want{} // Each call of a helper is linked to its own arguments.
	case v.Open && s.Decl.Class != decl.Duration && dependsOnArguments(s):
		return Want{}
	case v.Open && isFieldOrGlobal && r.isWrittenInOneUnit(s):
		// If the reads of a field disagree with its writes, that is settled at the field. One wrong
		// read must not give its unit to every number that the field is copied from.
		return Want{}
	case v.Open && isFieldOrGlobal && r.holdsAnything(s) && !r.Want(&s.Node).Seconds:
		// One read of a logger's Integer field as a Duration says nothing of all else that is stored there.
		return Want{}
	case v.Open:
		return own.join(r.Want(&s.Node))
	case s.Decl.Class == decl.Duration:
		return r.demandOfDuration(s)
	case v.Varies:
		return Want{}
	}
	return own
}

// isWrittenInOneUnit reports whether s is a number whose writes agree on a unit that the code has chosen.
func (r *Result) isWrittenInOneUnit(s *flow.Slot) bool {
	written := r.Have(&s.Node)
	return s.Decl.Class != decl.Duration && written.Scale.Single() && !written.isUnconverted()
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
