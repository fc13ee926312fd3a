package check

import (
	"cmp"
	"math"
	"strconv"

	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// describeMismatch returns the message for a mismatch, which names both sides:
//
//	d is a time.Duration (nanoseconds), but TimeoutSeconds takes seconds
func (r *run) describeMismatch(m *infer.Mismatch) string {
	var message string
	switch {
	case m.Have.Bare:
		message = r.describeBare(m)
	case m.Shape == infer.ScaledAgain && m.Have.Duration:
		message = nameOf(m.Have) + " is already a time.Duration" + via(m.Have) +
			", but " + r.describeSink(m) + consequence(m)
	default:
		message = nameOf(m.Have) + " is " + r.describeValue(m.Have, m.Site, m.Want.Claim.Kind == unit.Instant) +
			", but " + r.describeSink(m) + consequence(m)
	}
	if m.Partner != nil {
		message += "; the code" + r.at(r.Graph.Place(m.Partner)) +
			" agrees with this line, so the name may be what is wrong"
	}
	return message
}

// describeBare returns the message for a constant without a unit.
func (r *run) describeBare(m *infer.Mismatch) string {
	subject, size := nameOf(m.Have), r.Size(m.Site)
	if value := strconv.FormatFloat(size.Most, 'f', -1, 64); subject != value {
		subject += " is " + value + ", which"
	}
	return subject + " has no unit, so " + nameOf(m.Want) + " takes it for " + size.In(unit.Unit{Scale: unit.Nano})
}

// nameOf returns how a message refers to a side.
func nameOf(side infer.Side) string { return cmp.Or(side.Name, "this value") }

// via words where the unit of a side comes from, or returns "" if its name shows that.
func via(side infer.Side) string {
	if side.Via == "" {
		return ""
	}
	return ", from " + side.Via
}

// describeOperand words a value and its unit: "c.Interval is in seconds, as its flag's help says".
func (r *run) describeOperand(side infer.Side, site *flow.Value) string {
	return nameOf(side) + " is " + r.describeValue(side, site, false)
}

// describeValue words the unit of a value, and how it is known. If the value meets
// a Unix time, it stresses that the value is none.
func (r *run) describeValue(side infer.Side, site *flow.Value, meetsUnixTime bool) string {
	text := describeUnit(side.Claim.Unit)
	switch {
	case side.Duration && side.Claim.Kind == unit.Instant:
		text = "a time.Duration that holds a Unix time"
	case side.Duration:
		text = "a time.Duration (nanoseconds)"
	case side.Claim.Kind == unit.Part:
		text = "only the " + side.Claim.Scale.String() + " on the clock"
	case side.Claim.Kind == unit.Span && meetsUnixTime:
		text = "a length of time " + text
	}
	return text + via(side) + r.reason(side, site)
}

// describeSink words the other side of a mismatch: "TimeoutSeconds takes seconds".
func (r *run) describeSink(m *infer.Mismatch) string {
	name := nameOf(m.Want)
	switch m.Meeting {
	case infer.Multiplied:
		return "is multiplied by " + name
	case infer.Divided:
		return "is divided by " + name
	case infer.Compared:
		return "is compared with " + name + ", which is " + r.describeValue(m.Want, m.Site, false)
	case infer.Added:
		return "is combined with " + name + ", which is " + r.describeValue(m.Want, m.Site, false)
	}
	if m.Sink.Op == flow.Sample {
		return "the metric " + metricName(m.Want.Root) + "is declared in " + m.Want.Claim.Scale.String()
	}
	taken := describeTaken(m)
	if m.Want.Slot == nil || m.Want.Slot.Decl.Role != decl.Result {
		return name + " takes " + taken + r.reason(m.Want, m.Site)
	}
	if taken == m.Want.Claim.Scale.String() {
		taken = "in " + taken
	}
	return name + " must be " + taken + r.reason(m.Want, m.Site)
}

// describeTaken words what the slot of a mismatch takes.
func describeTaken(m *infer.Mismatch) string {
	scale := m.Want.Claim.Scale.String()
	switch {
	case m.Want.Duration && m.Have.Duration:
		return "a length of time"
	case m.Want.Duration:
		return "a time.Duration"
	case m.Want.Count:
		return "a count of " + scale
	case m.Want.Claim.Kind == unit.Instant:
		return "a Unix time in " + scale
	case m.Want.Claim.Kind == unit.Span && m.Have.Claim.Kind == unit.Instant:
		return "a length of time in " + scale
	}
	return scale
}

// metricName returns the name of the variable that holds a metric and a space, or "" if there is none.
func metricName(root *flow.Value) string {
	if root.Op != flow.Read {
		return ""
	}
	return cmp.Or(root.Slot.Decl.Name(), root.Describe()) + " "
}

// consequence says what the number of a mismatch turns into, where its size is known.
func consequence(m *infer.Mismatch) string {
	if !m.Size.Known() || !m.Want.Claim.Scale.Single() || m.Meeting == infer.Divided {
		return ""
	}
	isDuration := m.Want.Duration || m.Want.Count || m.Meeting == infer.Multiplied
	if isDuration && m.Size.Most*m.Want.Claim.Scale.Nanos() > math.MaxInt64 {
		return ", so it overflows"
	}
	return ", so the value would mean " + m.Size.In(unit.Unit{Scale: m.Want.Claim.Scale, Kind: m.Kind()})
}

// describeUnit words a unit: "in seconds", "a Unix time in milliseconds".
func describeUnit(u unit.Unit) string {
	if u.Kind == unit.Instant {
		return "a Unix time in " + u.Scale.String()
	}
	return "in " + u.Scale.String()
}
