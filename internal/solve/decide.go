package solve

import (
	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/unit"
)

// classify is the second round: it tells what sort of place s is.
func (s *slot) classify() {
	switch s.Class {
	case decl.Duration:
		s.decideDuration()
	case decl.Metric:
		s.Settled = s.Settled || s.Known() && !s.given().Known()
	default:
		s.review()
		s.blockIfGeneral()
	}
}

// decide is the last round: it gives a unit to each slot that is still open.
func (s *slot) decide() {
	switch s.Class {
	case decl.Duration:
	case decl.Metric:
		s.decideMetric()
	default:
		s.decideNumber()
	}
}

// settleStated is the first round: it fixes the slots whose unit does not depend on their use.
func (s *slot) settleStated() {
	switch {
	case s.Class == decl.Metric:
		s.Settled = s.Foreign || s.Source == belief.User
	case s.Role == decl.Local:
		s.Settled = s.Known() && !s.isLoneLocal()
	case s.Class == decl.Duration:
		isDecidedElsewhere := s.Foreign && (s.Holds != decl.Unsure || s.Leeway != 0) || s.Decl.Size.Real
		s.Settled = s.Role == decl.Fixed || s.Source != belief.Nowhere || isDecidedElsewhere
	default:
		s.Settled = s.Role == decl.Fixed || s.Source != belief.Nowhere || s.Rescaled
		if s.Rescaled {
			s.Leeway = decl.Rescaled
		}
	}
}

// isLoneLocal reports whether s is a local named by a unit word alone. Such a
// name is often a leftover, so it gives no unit to an unknown value.
func (s *slot) isLoneLocal() bool {
	return s.Role == decl.Local && (s.Source == belief.Name || s.Source == belief.Hint) && clue.Lone(s.Name()) && s.apply(belief.LoneLocal)
}

// decideMetric settles a metric's unit for its fact. What it is declared with
// overrules the name of its variable.
func (s *slot) decideMetric() {
	if given := s.given(); !s.Settled {
		s.Claim, s.Settled = belief.Claim{}, true
		if given.Scale.Single() && !given.Has(Unknown) && s.BlindWrites == 0 && len(s.Writes) > 0 {
			if from := s.in.Root(s.Writes[0]).Slot; from != nil && from.Class == decl.Metric {
				s.in.slots[from.ID].decideMetric() // The metric that is copied comes first, whichever is declared first.
			}
			s.Claim = s.in.ClaimOf(s.Writes[0])
			s.Unit, s.Source, s.Grade = unit.Unit{Scale: given.Scale}, belief.Metric, belief.Named
		}
	}
}

// decideNumber gives a slot that states no unit the one that its uses vote for.
func (s *slot) decideNumber() {
	given := s.given()
	if s.Source == belief.User {
		s.bindKind()
		return
	}
	if s.Settled {
		s.kind = given.Kind
		return
	}
	switch s.Role {
	case decl.Local:
		// A name such as seconds is held only against a value whose unit is beyond doubt.
		isPlain := given.Has(Crossed) || s.Source != belief.Hint && !given.Has(Inferred)
		s.Settled = s.Known() && given.Scale.Clashes(s.Scale) && isPlain
		return
	case decl.Const:
		if given.Scale.Single() {
			s.Claim = belief.Writer.Says(given.Scale)
			s.Grade = given.Grade
			if given.Has(Crossed) && given.Scale == unit.Nano {
				s.Source = belief.Cast
			}
		}
		return
	}
	s.Settled = true
	s.elect()
}

// IsBare reports whether the slot is a Duration, or is cast to one, and is known to hold only constants without a unit.
func (v *Verdict) IsBare() bool {
	return (v.Source == belief.Cast || v.hasBareDefault) && v.Size.IsBare()
}
