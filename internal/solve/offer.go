package solve

import (
	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/unit"
)

// offer returns what a read of s gives.
func (s *slot) offer() Evidence {
	if !s.Settled {
		return s.offerOpen()
	}
	e := offerOf(s.Claim)
	switch {
	case s.IsBare():
		e = Evidence{Marks: Bare}
	case s.Class == decl.Duration && (s.Source == belief.Nowhere && s.Holds != decl.Count || s.Scale == unit.Nano):
		if e = aDuration(0); s.Holds == decl.Real || s.Known() {
			e = aDuration(Real)
		}
		e.Kind |= s.kind & unit.Instant
	case s.Class == decl.Duration && !s.Known():
		e.Marks = Quotient
	case s.Rescaled, s.noForward && s.Role == decl.Local:
		e = Evidence{Marks: Unknown}
	case e.Kind == 0:
		e.Kind = s.kind
	}
	return e
}

// offerOpen is offer before s is decided: it passes on what is written.
func (s *slot) offerOpen() Evidence {
	e := s.given()
	unwritten := s.BlindWrites > 0 || len(s.Writes) == 0
	switch {
	case s.Role == decl.Const && unwritten:
		return Evidence{}
	case s.Role == decl.Const || s.Role == decl.Local && !unwritten:
		return e
	case s.Class == decl.Duration:
		if unwritten || e.Has(Countlike) {
			e = e.join(aDuration(0))
		}
		return e.with(Inferred)
	case s.noForward:
		return Evidence{Marks: Unknown}
	case unwritten:
		e.Marks |= Unknown
	}
	if !e.Known() {
		return e.without(Bare)
	}
	return s.relay(e, decl.Result).without(Bare)
}

// relay marks evidence that passes through an open slot. It keeps its grade only
// where it leaves the function that shows it: forward through a result, and
// backward through a parameter. The other way it is one caller's.
func (s *slot) relay(e Evidence, outward decl.Role) Evidence {
	if s.Role != outward {
		e = e.atMost(belief.Prose)
	}
	return e.with(Inferred)
}

// demand returns what a write to s is asked for.
func (s *slot) demand() Evidence {
	switch {
	case s.Class == decl.Metric, s.Role == decl.Result && s.Relay != 0 && s.Source == belief.Nowhere, s.Settled && s.Leeway != 0 && s.Class != decl.Duration:
		return Evidence{}
	case !s.Settled:
		return s.demandOpen()
	case s.Class != decl.Duration:
		isOtherModulesField := s.Role == decl.Field && s.Foreign && !s.Sibling
		if isOtherModulesField && s.Source.Inferred() && s.Known() && s.apply(belief.AnotherUse) {
			return Evidence{}
		}
		return demandOf(s.Claim)
	case s.Leeway != 0 || (s.Holds == decl.Count || s.Source != belief.Nowhere) && !s.Scale.Single():
		return Evidence{Marks: Factor}
	case s.Known() && s.Scale != unit.Nano:
		return demandOf(s.Claim).with(Counted)
	case s.Holds == decl.Real:
		return asDuration(Real)
	case s.used().Has(CastOut), s.Role == decl.Result && s.Exported(): // Whoever gets it may take it for a count.
		return Evidence{}
	}
	return asDuration(0)
}

// demandOpen is demand before s is decided: it passes on what its readers ask.
func (s *slot) demandOpen() Evidence {
	e := s.used()
	switch {
	case s.Role == decl.Local:
		return e
	case s.Role == decl.Const, s.noBackward:
		return Evidence{}
	case s.Class == decl.Duration:
		return e.join(asDuration(Inferred))
	case !e.Known():
		return e
	}
	return s.relay(e, decl.Param)
}
