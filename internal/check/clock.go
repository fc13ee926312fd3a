package check

import (
	"cmp"
	"go/ast"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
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
	if have.Kind != unit.Part || v.Body.InTest {
		return false
	}
	for n := range ast.Preorder(v.Body.Node) {
		selector, ok := n.(*ast.SelectorExpr)
		if ok && known.ClockParts[selector.Sel.Name]&^have.Scale != 0 && r.Selections[selector] != nil && !code.IsDuration(r.TypeOf(selector.X)) {
			return false
		}
	}
	return true
}

// findClockDifference finds end.Second() - start.Second(), which is the time that
// has passed only until the next minute begins. Code that goes on to test the sign
// of the difference, or adds to it for a remainder, has minded that.
func (r *run) findClockDifference(v *flow.Value) {
	end, start := r.Have(v.Args[0]), r.Have(v.Args[1])
	if end.Unit == start.Unit && r.isLonePart(v.Args[0]) && !v.Reaches(isWrapped) {
		r.report(v.Expr, nil, v.Describe()+" takes only the "+end.Scale.String()+" on the clock, which wrap around", nil)
	}
}

func isWrapped(use *flow.Value) bool {
	return use.Op == flow.Sum && use.Args[1].Const != nil || use.Op == flow.Modulo
}

// findClockAsTimestamp finds e.Timestamp = time.Now().Nanosecond().
func (r *run) findClockAsTimestamp(write *flow.Value) {
	part := write.Origin()
	if part.Op == flow.Scale {
		part = part.Args[0].Origin()
	}
	if place := write.Slot.Subject(); part.InPackage("time") && clue.Moment(cmp.Or(place.Name, place.Of)) && r.isLonePart(part) {
		r.report(write.Expr, nil, r.describeHave(clash.SideOf(r.Solution, part), write)+", but "+name(place)+" is named as a moment in time", nil)
	}
}

// findLoneFraction finds time.Duration(d.Nanos), where d is a protobuf Duration whose Seconds are left out.
func (r *run) findLoneFraction(cast *flow.Value) {
	if part := cast.Origin(); part.Op == flow.Read && part.Slot.Source == belief.Library && !part.InPackage("time") && r.isLonePart(part) {
		r.report(cast.Expr, nil, part.Describe()+" is only the fraction of a second, and the Seconds beside it are not read", nil)
	}
}
