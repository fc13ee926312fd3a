package check

import (
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
)

// whySilent gives the first reason why the values of a line draw no finding.
func (r *run) whySilent(values []*flow.Value) string {
	if len(values) == 0 {
		return "nothing on this line is known to be a time"
	}
	for _, v := range values {
		if reason := r.whyUnknown(v); reason != "" {
			return reason
		}
	}
	return "the units that are known here agree"
}

// whyUnknown says why no unit is known at v, or returns "" if one is.
func (r *run) whyUnknown(v *flow.Value) string {
	switch {
	case v.Origin().Op == flow.Clobber:
		return v.Describe() + " may be changed through a pointer or a closure, so its unit is unknown"
	case v.Op == flow.Copy && v.Args[0].Op == flow.Narrowed:
		return "a test of " + v.Describe() +
			" shows that here it is a marker, such as 0 or -1, or may be in another unit"
	case v.Slot != nil && v.Slot.Decl.Role != decl.Const && v.Slot.Decl.Role != decl.Local:
		return r.whyNoUnit(v.Slot)
	case v.Op == flow.Escape && !v.Duration && r.Have(v.Args[0]).Known():
		return "nothing says which unit is wanted where " + v.Describe() + " goes"
	case v.Op == flow.Scale, v.Op == flow.Product, v.Op == flow.Divide:
		if !r.Have(v).Known() && r.Have(v.Args[0]).Known() {
			return "the arithmetic in " + v.Describe() + " leads to no known unit"
		}
	}
	if v.Op == flow.Scale && v.Factor.Unit != 0 && !v.Factor.Divides {
		operand := v.Args[0].Uncopied()
		if operand.Op == flow.Read && operand.Duration && !r.Have(operand).Real {
			return "nothing shows that " + operand.Describe() + " is a real length of time, and not a plain count"
		}
	}
	return ""
}

const canState = "; //timeunits:unit can state one"

// whyNoUnit says why a slot has no unit, or returns "" if it has one.
func (r *run) whyNoUnit(s *flow.Slot) string {
	verdict, name := r.Verdict(s), s.Describe()
	written, read := r.Have(&s.Node), r.Want(&s.Node)
	switch {
	case verdict.Varies, s.MagnitudeTested:
		return name + " is converted in place or tested for its unit, so it has more than one"
	case verdict.Holds == decl.Count:
		return name + " is a time.Duration, but is used as a plain count"
	case verdict.Claim.Source == clue.ByCastBack:
		return name + " states no unit, and is only cast to a time.Duration" + canState
	case verdict.Claim.Known(), s.Decl.Class == decl.Duration, s.Decl.Class == decl.Metric:
		return ""
	case verdict.Claim.Source == clue.ByUser, verdict.Claim.Source == clue.ByLibrary:
		return name + " is declared to have no unit"
	case verdict.Claim.Source != clue.Nowhere:
		return "the clues at the declaration of " + name + " disagree, so it has no unit"
	case read.Known() && !read.Scale.Single():
		return name + " states no unit, and its uses do not agree: it is read as " + read.Scale.String() + canState
	case written.Known() && !written.Scale.Single():
		return name + " states no unit, and its uses do not agree: it is given " + written.Scale.String() + canState
	}
	return "the unit of " + name + " is unknown; //timeunits:unit can state it"
}
