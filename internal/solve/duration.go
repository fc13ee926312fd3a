package solve

import (
	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/unit"
)

// decideDuration gives a slot of type Duration its one verdict: it is real, it
// holds a count, or that is unknown. The code
//
//	cfg := Config{Timeout: 30}
//	time.Sleep(cfg.Timeout * time.Second)
//
// is right, and Timeout is a count of seconds. Had it been given 5 * time.Second,
// it would be real, and the product a mistake.
func (s *slot) decideDuration() {
	given, used := s.given(), s.used()
	if s.Role == decl.Const && given.Has(Real) {
		s.Holds = decl.Real
	}
	if s.Settled || s.Role == decl.Const {
		return
	}
	s.Settled, s.kind = true, given.Kind
	givenReal, usedReal := given.Has(Real), used.Has(Real)
	givenCount := given.Has(Countlike) || s.Decl.Size.IsBare() || given.Scale&^unit.Nano != 0
	if s.Rescaled {
		s.Leeway = decl.Rescaled
	} else if claim, ok := s.countClaim(givenReal, givenCount, usedReal); ok && s.apply(belief.DurationHoldsCount) {
		s.Holds, s.Claim = decl.Count, claim
	} else if (givenReal || usedReal) && !givenCount || usedReal && s.Role == decl.Param {
		s.Holds = decl.Real
	}
	if givenReal && s.Holds == decl.Real {
		s.Dissent = 0 // Its comment is stale.
	}
	s.hasBareDefault = s.Holds != decl.Count && s.Leeway == 0 && !givenReal && s.Decl.Size.IsBare()
}

// countClaim reports whether the writers and readers of a Duration show it to hold
// a count. The claim has the unit of that count, if they agree on one.
func (s *slot) countClaim(givenReal, givenCount, usedReal bool) (claim belief.Claim, ok bool) {
	given, used := s.given(), s.used()
	// Each call of a getter may be another setting: GetDuration("idle") * time.Second says nothing of GetDuration("read").
	perCall := s.Role == decl.Result && s.hasParams()
	switch {
	case used.Has(Counted) && (givenCount || !givenReal && (!usedReal || perCall)):
		isAlsoReal := usedReal && (givenReal || perCall)
		if scale := used.Scale &^ unit.Nano; scale.Single() && !isAlsoReal && (!givenReal || s.hasPlainCount()) {
			claim = belief.Reader.Says(scale)
			if claim.Dissent = unit.Nano; given.Scale == scale { // Its type says otherwise.
				claim.Clues = claim.Clues.With(belief.Writer)
			}
		}
		return claim, true
	case s.DecodedAs.Scale&^unit.Nano != 0 && !s.EncodedAs.Known() && !givenReal:
		return s.DecodedAs, true
	case usedReal:
		return claim, false
	case given.Scale&^unit.Nano != 0: // It only carries a number, if that leaves it again unscaled.
		leaves := used.Has(CastOut|Factor) || !givenReal && ((used.Scale|s.EncodedAs.Scale)&given.Scale&^unit.Nano != 0 || s.isOnlyEncoded())
		return belief.Writer.Says(given.Scale), leaves
	case givenReal:
		return claim, s.Relay&decl.Passes != 0 || givenCount && used.Has(Factor)
	}
	return claim, used.Has(Factor) || given.Has(Quotient) || s.Relay&decl.Passes != 0 || given.Has(Bare) && used.Has(CastOut)
}

// isOnlyEncoded reports whether a field is there for a reader of its encoding, who may expect any unit.
func (s *slot) isOnlyEncoded() bool {
	return s.Tagged && !s.Foreign && !s.EncodedAs.Known() && len(s.Reads) == 0
}

// hasPlainCount reports whether something that is surely no Duration is written to s.
func (s *slot) hasPlainCount() bool {
	for _, write := range s.Writes {
		if e := s.in.Have(write); e.Has(Bare) || !e.Has(Real) && e.Scale.Clashes(unit.Nano) {
			return true
		}
	}
	return false
}
