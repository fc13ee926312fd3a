package check

import (
	"go/ast"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A part of a time, such as t.Second(), wraps around. By itself it is neither a
// moment nor a length of time.

// isLonePart reports whether v is such a part, in a function that names no other
// part. One that does is reckoning with the clock or the calendar.
func (r *run) isLonePart(v *flow.Value) bool {
	have := r.Have(v)
	if have.Kind != unit.Part {
		return false
	}
	for n := range ast.Preorder(v.Body.Node) {
		selector, ok := n.(*ast.SelectorExpr)
		if !ok || known.ClockParts[selector.Sel.Name]&^have.Scale == 0 {
			continue
		}
		if r.syntax.Info.Selections[selector] != nil && !code.IsDuration(r.syntax.Info.TypeOf(selector.X)) {
			return false
		}
	}
	return true
}

// findClockDifference finds a difference that is the time that has passed only
// until the next minute begins:
//
//	end.Second() - start.Second()
func (r *run) findClockDifference(difference *flow.Value) {
	end, start := r.Have(difference.Args[0]), r.Have(difference.Args[1])
	if end.Unit == start.Unit && r.isLonePart(difference.Args[0]) && !difference.Reaches(mindsWrapping) {
		r.reportf(difference, "%s takes only the %s on the clock, which wrap around", difference.Describe(), end.Scale)
	}
}

// mindsWrapping reports whether a use of a difference allows for the clock, as (diff + 60) % 60 does.
func mindsWrapping(use *flow.Value) bool {
	return use.Op == flow.Sum && use.Args[1].Const != nil || use.Op == flow.Modulo
}

// findClockAsTimestamp finds a part that is stored as a moment:
//
//	e.Timestamp = time.Now().Nanosecond()
func (r *run) findClockAsTimestamp(write *flow.Value) {
	part := write.Origin()
	if part.Op == flow.Scale {
		part = part.Args[0].Origin()
	}
	if !part.InPackage("time") {
		return
	}
	if clue.NamesMoment(tellingName(write.Slot.Decl)) && r.isLonePart(part) {
		r.reportf(write, "%s, but %s is named as a moment in time",
			r.describeOperand(r.SideOf(part), write), write.Slot.Describe())
	}
}

// findLoneFraction finds the fraction of a protobuf Duration that is used without its Seconds:
//
//	time.Duration(d.Nanos)
func (r *run) findLoneFraction(cast *flow.Value) {
	part := cast.Origin()
	isLibraryField := part.Op == flow.Read && part.Slot.Decl.Claim.Source == clue.ByLibrary
	if isLibraryField && !part.InPackage("time") && r.isLonePart(part) {
		r.reportf(cast, "%s is only the fraction of a second, and the Seconds beside it are not read", part.Describe())
	}
}
