package check

import (
	"cmp"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// name words a subject: "parameter n of Nap".
func name(s belief.Subject) string {
	fn := cmp.Or(s.Of, "the function")
	switch s.Part {
	case belief.Parameter:
		if s.Name == "" {
			return fn
		}
		return "parameter " + s.Name + " of " + fn
	case belief.Result:
		return "the result of " + fn
	case belief.Receiver:
		return "the receiver of " + s.Name
	case belief.FlagDefault:
		return "the default of flag " + s.Name
	case belief.Printed:
		return "the text " + s.Name
	case belief.JSONKey:
		return "the encoded field " + s.Name
	case belief.Limit:
		return "the comparison with " + s.Name
	}
	return cmp.Or(s.Name, "this value")
}

// describeHave words the value of a clash: "c.Interval is in seconds, as its flag's help says".
func (r *run) describeHave(s clash.Side, site *flow.Value) string {
	return name(s.Subject) + " is " + r.state(s, site, false)
}

// state words the unit of a value. With lasting, it stresses that it is no Unix time.
func (r *run) state(s clash.Side, site *flow.Value, lasting bool) string {
	text := describeUnit(s.Unit)
	switch {
	case s.Duration && s.Kind == unit.Instant:
		text = "a time.Duration that holds a Unix time"
	case s.Duration:
		text = "a time.Duration (nanoseconds)"
	case s.Kind == unit.Part:
		text = "only the " + s.Scale.String() + " on the clock"
	case s.Kind == unit.Span && lasting:
		text = "a length of time " + text
	}
	if s.Via != (belief.Subject{}) {
		text += ", from " + name(s.Via)
	}
	return text + r.reason(s, site)
}

// describeClash words both sides: "d is a time.Duration (nanoseconds), but TimeoutSeconds takes seconds".
func (r *run) describeClash(c clash.Clash) string {
	return name(c.Have.Subject) + " is " + r.state(c.Have, c.Site, c.Want.Kind == unit.Instant) + ", but " + r.describeWant(c)
}

// describeWant words the place of a clash: "TimeoutSeconds takes seconds".
func (r *run) describeWant(c clash.Clash) string {
	s, place := c.Want, name(c.Want.Subject)
	switch c.Meeting {
	case clash.Multiplied:
		return "is multiplied by " + place
	case clash.Divided:
		return "is divided by " + place
	case clash.Compared:
		return "is compared with " + place + ", which is " + r.state(s, c.Site, false)
	case clash.Added:
		return "is combined with " + place + ", which is " + r.state(s, c.Site, false)
	}
	text, preposition := s.Scale.String(), ""
	switch {
	case s.Duration && c.Have.Kind == unit.Instant && c.Have.Duration:
		text = "a length of time"
	case s.Duration:
		text = "a time.Duration"
	case s.Kind == unit.Instant:
		text = "a Unix time in " + text
	case s.Kind == unit.Span && c.Have.Kind == unit.Instant:
		text = "a length of time in " + text
	default:
		preposition = "in "
	}
	if s.Subject.Part == belief.Result {
		return place + " must be " + preposition + text + r.reason(s, c.Site)
	}
	return place + " takes " + text + r.reason(s, c.Site)
}

// wordClash is the wording and the fix that most checks share.
func wordClash(r *run, c clash.Clash) { r.reportClash(c, r.describeClash(c), mendClash(c)) }

// consequence says what the number of a clash turns into, where its size is known: ", so it becomes 30ns".
func consequence(c clash.Clash) string {
	if !c.Size.Known() || !c.Want.Scale.Single() || c.Have.Bare || c.Meeting == clash.Divided {
		return ""
	}
	return ", so the value would mean " + c.Size.In(unit.Unit{Scale: c.Want.Scale, Kind: c.Kind()})
}

// describeUnit words a unit: "in seconds", "a Unix time in milliseconds".
func describeUnit(u unit.Unit) string {
	if u.Kind == unit.Instant {
		return "a Unix time in " + u.Scale.String()
	}
	return "in " + u.Scale.String()
}
