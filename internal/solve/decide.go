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
		s.doubtName()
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
		s.Settled = s.Role == decl.Fixed || s.Source != belief.Nowhere || s.Foreign && (s.Proved || s.Leeway != 0)
	default:
		s.Settled = s.Role == decl.Fixed || s.Source != belief.Nowhere || s.Rescaled
		if s.Rescaled && !s.IsSecondsField() {
			s.Leeway = decl.Rescaled
		}
	}
}

// isLoneLocal reports whether s is a local named by a unit word alone. Such a
// name is often a leftover, so it gives no unit to an unknown value.
func (s *slot) isLoneLocal() bool {
	return s.Role == decl.Local && (s.Source == belief.Name || s.Source == belief.Hint) && clue.Lone(s.Obj.Name()) && s.apply(belief.LoneLocal)
}

// doubtName drops a name or comment that disagrees with both the values and
// their use: the code is right, and only the word is wrong.
func (s *slot) doubtName() {
	given, used := s.given(), s.used()
	doubtable := s.Source == belief.Comment || s.Source == belief.Hint || s.Source == belief.Name && (s.Role != decl.Field || !s.Obj.Exported())
	if s.Foreign || s.Role == decl.Fixed || !doubtable || s.IsSecondsField() {
		return
	}
	if s.Role == decl.Const && s.Source == belief.Comment && given.Scale.Clashes(s.Scale) && !given.Has(Crossed) && s.apply(belief.DefinitionKnows) {
		s.Claim, s.Settled = belief.Claim{}, false
		return
	}
	if s.Kind == unit.Instant && s.Role == decl.Param && used.Has(Rescaled) && used.Kind != unit.Instant && s.apply(belief.ConverterServesBoth) {
		s.Kind = 0
	}
	agreed := used.Scale&given.Scale != 0 || s.Role == decl.Local && used.Has(Rescaled)
	if given.Scale.Clashes(s.Scale) && used.Scale&s.Scale == 0 && agreed && s.apply(belief.StaleWord) {
		s.Claim, s.Settled = belief.Claim{}, false
	}
}

// decideMetric settles a metric's unit for its fact. What it is declared with
// overrules the name of its variable.
func (s *slot) decideMetric() {
	if given := s.given(); !s.Settled {
		s.Claim, s.Settled = belief.Claim{}, true
		if given.Scale.Single() && !given.Has(Unknown) && s.BlindWrites == 0 {
			s.Claim = belief.Metric.Claims(unit.Unit{Scale: given.Scale}, "")
		}
	}
}

// decideNumber gives a slot that states no unit the one that its uses vote for.
func (s *slot) decideNumber() {
	given := s.given()
	if s.Settled {
		s.kind = given.Kind
		return
	}
	switch s.Role {
	case decl.Local:
		s.Settled = s.Known() && given.Scale.Clashes(s.Scale) && (given.Has(Crossed) || s.Source != belief.Hint && !given.Has(Inferred))
		return
	case decl.Const:
		if given.Scale.Single() {
			s.Claim = s.writerClaim(given.Scale)
		}
		return
	}
	s.Settled = true
	s.elect()
	s.findDefault()
}
