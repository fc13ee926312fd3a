package solve

import (
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// decideDuration tells a real Duration from one that holds a plain number:
//
//	cfg := Config{Timeout: 30}
//	time.Sleep(cfg.Timeout * time.Second)
//
// is right, and Timeout is a count of seconds. Had anything put 5 * time.Second
// in it, it would be real, and the product a mistake.
func (s *slot) decideDuration() {
	given, used := s.given(), s.used()
	if s.Settled || s.Role == decl.Const {
		s.Proved = s.Proved || s.Role == decl.Const && given.Has(Real)
		return
	}
	s.Settled = true
	unscaled := given.Has(Countlike) || given.Scale&^unit.Nano != 0
	made, usedReal := given.Has(Real), used.Has(Real)
	multiplied := used.Has(Counted) && (!made && (!usedReal || unscaled) || !usedReal && s.hasPlainCount())
	switch {
	case s.Rescaled:
		s.Leeway = decl.Rescaled
	case s.DecodedAs.Known() && !s.EncodedAs.Known() && !made && s.DecodedAs.Scale != unit.Nano:
		s.Claim = s.DecodedAs
	case multiplied && s.apply(belief.MultipliedCount):
		s.Claim = belief.Reader.Claims(unit.Unit{}, "")
		if scale := used.Scale &^ unit.Nano; scale.Single() {
			s.Scale = scale
		}
	case used.Has(Counted) && unscaled && s.apply(belief.CountOrDuration),
		used.Has(Factor) && !made && !usedReal && s.apply(belief.DurationAsFactor),
		s.Passes && !usedReal && s.apply(belief.HelperTakesAny),
		s.Role == decl.Param && !usedReal && slices.ContainsFunc(s.Reads, s.replacesCast) && s.apply(belief.DefaultOfACount):
		s.Leeway = decl.MaybeCount
	case given.Has(Quotient) && !made && !usedReal && s.apply(belief.QuotientIsCount):
		s.Claim = belief.Writer.Claims(unit.Unit{}, "")
	case given.Scale.Single() && given.Scale != unit.Nano && !usedReal && s.leavesAsNumber() && s.apply(belief.CountInTransit):
		s.Claim = belief.Writer.Claims(unit.Unit{Scale: given.Scale}, "")
	case given.Scale&^unit.Nano != 0 && given.Scale&unit.Nano != 0 && made && !usedReal && used.Has(CastOut) && s.apply(belief.ShorterDuration):
		s.Claim = belief.Writer.Claims(unit.Unit{Scale: given.Scale}, "")
	default:
		s.Made, s.Carrier = made && !unscaled, used.Has(CastOut)
		s.Proved = s.Made || usedReal && (!unscaled || s.Role == decl.Param)
		s.Open = !s.Proved && !made && !usedReal && !s.Foreign && s.Exported() && s.Role != decl.Param && s.apply(belief.ScaledByImporters)
	}
}

// replacesCast reports whether v is returned by a function that otherwise returns
// a number that was only cast, and never a real Duration.
func (s *slot) replacesCast(v *flow.Value) bool {
	return slices.ContainsFunc(v.Users, func(use *flow.Value) bool {
		if use.Op == flow.Write && use.Slot.Role == decl.Result {
			returned := s.in.Have(&use.Slot.Node)
			return returned.Has(Cast) && !returned.Has(Real)
		}
		return (use.Op == flow.Copy || use.Op == flow.Convert) && s.replacesCast(use)
	})
}

// leavesAsNumber reports whether a Duration is only a container: it is cast
// back, or encoded for a reader that may expect any unit.
func (s *slot) leavesAsNumber() bool {
	return s.used().Has(CastOut) || (s.used().Scale|s.EncodedAs.Scale)&s.given().Scale != 0 ||
		s.WireOnly && !s.EncodedAs.Known() && len(s.Reads) == 0
}

// hasPlainCount reports whether something that is surely no Duration is written to s.
func (s *slot) hasPlainCount() bool {
	for _, write := range s.Writes {
		if e := s.in.Have(write); !e.Has(Real) && (e.Has(Bare) && !e.Known() || e.Scale.Clashes(unit.Nano)) {
			return true
		}
	}
	return false
}
