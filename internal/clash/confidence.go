package clash

import (
	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// doubt returns the rule by which a clash has low confidence, or nil.
//
// An omission, such as an unscaled cast or a bare constant, has chosen no unit,
// so whatever states one on the other side is believed, even a comment. A choice,
// such as UnixMilli() or * time.Second, is itself evidence: against anything weaker
// than a name, the word is more often stale than the code wrong.
func (j *judge) doubt(c Clash, promised bool) *belief.Rule {
	have := j.Have(c.Site)
	// The side that an omission is held against.
	stated, omission := c.Want, c.Have.Duration && (have.Has(solve.Crossed) || c.Site.Duration) || c.Have.Source == belief.Cast
	if c.Want.Duration || c.Want.Source == belief.Cast {
		stated, omission = c.Have, true
	}
	doubted := func(s Side) bool { return s.Slot != nil && j.Verdict(s.Slot).Doubted }
	var rule *belief.Rule
	switch {
	case promised && (omission || c.Have.Scale == unit.Nano), c.Have.Kind == unit.Part && c.Want.Kind == unit.Instant:
	case c.Want.Slot != nil && c.Want.Slot.Doubt != nil:
		rule = c.Want.Slot.Doubt
	case !c.Have.Scale.Clashes(c.Want.Scale) && c.Have.Kind.Clashes(c.Want.Kind): // a witness raises only the scale, not the kind
		if c.Want.Source == belief.Comment || c.Want.Grade < belief.Declared && min(c.Have.Grade, c.Want.Grade) < belief.Named && !omission {
			rule = belief.ChoiceAgainstProse
		}
	case c.Meeting == Multiplied && !c.Have.Duration && c.Use.Factor.Plain != 1 && unit.Keeps(c.Use.Factor.Plain):
		rule = belief.RateOfTime
	case doubted(c.Have), doubted(c.Want):
		rule = belief.ContradictedName
	case c.Want.Count && c.Want.Source.Inferred() && c.Want.Slot.Foreign:
		rule = belief.FaultMayBeThere
	case c.Site.Const != nil && c.Site.Body.InTest && c.Site.Op == flow.Source && c.Want.Slot != nil && c.Want.Slot.Role == decl.Field && !c.Have.Bare:
		rule = belief.TestsUseFillers
	case c.Site.Body.InTest && c.Have.Kind == unit.Instant && (c.Want.Duration || c.Meeting == Multiplied && c.Use.Duration) && !known.Waits[code.Qualified(c.Use.Object())]:
		rule = belief.ClockAsFiller
	case c.Site.Const != nil && c.Site.Op == flow.Scale && c.Site.Factor.Unit == 0 && c.Want.Source.Inferred() && c.Want.Scale == j.Have(c.Site.Args[0]).Scale:
		rule = belief.ShareOfAConstant
	case have.Has(solve.Inferred) && c.Want.Source.Inferred() && !c.Want.Duration && max(have.Grade, c.Want.Grade) <= belief.Prose:
		rule = belief.InferredAgainstInferred
	case c.Have.Bare:
		switch s := c.Want.Slot; {
		case s == nil || s.Role != decl.Field || c.Want.Grade == belief.Declared:
		case s.InModule && s.Tagged:
			rule = belief.ScaledBySiblings
		case !s.Foreign && !wantsSpan(s):
			rule = belief.NobodyWaits
		}
	case !omission, stated.Slot != nil && stated.Slot.Role == decl.Local && !c.Want.Duration && makesNanoseconds(c.Site):
		if min(j.gradeIn(c, c.Have), j.gradeIn(c, c.Want)) < belief.Named {
			rule = belief.ChoiceAgainstProse
		}
	case c.Site.Const == nil && stated.Source.Inferred() && stated.Grade < belief.Named && stated.Value != nil && stated.Value.Duration:
		rule = belief.PresumedDuration
	case stated.Source.Inferred() && stated.Grade < belief.Named && stated.Slot != nil && stated.Slot.Role == decl.Field && endsInWeakName(stated.Why(j.Solution)):
		rule = belief.LocalNamesNoField
	}
	if rule == nil || !j.rules.Apply(rule, c.Site) {
		return nil
	}
	return rule
}

// endsInWeakName reports whether the first clue of a chain is a name that counts
// only as prose, as a local's does.
func endsInWeakName(chain belief.Chain) bool {
	if len(chain) == 0 {
		return false
	}
	first := chain[len(chain)-1].Claim
	return first.Source == belief.Name && first.Grade < belief.Named
}

// makesNanoseconds reports whether a cast is int(n * time.Second), which goes out
// of its way to get nanoseconds, and so is a choice.
func makesNanoseconds(cast *flow.Value) bool {
	return cast.IsCast() && cast.Const == nil && cast.Args[0].Op == flow.Scale && cast.Args[0].Factor.Unit > unit.Nano && !cast.Args[0].Factor.Divides
}

// gradeIn returns the grade that a side has in a clash. What another package says
// of its Unix times is a contract: its importers have nothing else to go by.
func (j *judge) gradeIn(c Clash, s Side) belief.Grade {
	published := s.Slot != nil && s.Slot.Foreign && s.Source == belief.Comment
	if published && (c.Have.Kind|c.Want.Kind) == unit.Instant && j.rules.Apply(belief.PublishedEpoch, c.Site) {
		return belief.Named
	}
	return s.Grade
}

// prevails reports whether, of two operands that clash, x sets the unit and y is
// to blame. A Duration prevails and an unscaled cast yields. Otherwise the weaker
// belief yields, and of two strong ones the call, which is easier to change.
func (j *judge) prevails(x, y *flow.Value) bool {
	standing := func(v *flow.Value) []bool {
		e, root := j.Have(v), j.Root(v)
		return []bool{v.Duration && e.Scale == unit.Nano, !e.Has(solve.Crossed), e.Grade >= belief.Named, root.Op == flow.Read && root.Slot.Role != decl.Result}
	}
	theirs := standing(y)
	for i, mine := range standing(x) {
		if mine != theirs[i] {
			return mine
		}
	}
	return false
}

// isHint reports whether a unit rests on a doubtful word alone.
func isHint(e solve.Evidence) bool {
	return e.Grade == belief.Guess && !e.Has(solve.Inferred|solve.Crossed)
}
