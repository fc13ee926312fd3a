package check

import (
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// describeHave words the value of a clash: "c.Interval is in seconds, as its flag's help says".
func describeHave(s infer.Side) string { return s.Name + " is " + state(s) }

func state(s infer.Side) string {
	text := "in " + s.Scale.String()
	switch {
	case s.Duration:
		text = "a time.Duration (nanoseconds)"
	case s.Kind == unit.Instant:
		text = "a Unix time " + text
	case s.Kind == unit.Part:
		text = "only the " + s.Scale.String() + " on the clock"
	}
	if s.Via != "" {
		text += ", from " + s.Via
	}
	return text + reason(s)
}

// describeWant words the place of a clash: "TimeoutSeconds takes seconds".
func describeWant(c infer.Clash) string {
	s := c.Want
	switch c.Meeting {
	case infer.Multiplied:
		return "is multiplied by " + s.Name
	case infer.Divided:
		return "is divided by " + s.Name
	case infer.Compared:
		return "is compared with " + s.Name + ", which is " + state(s)
	case infer.Added:
		return "is combined with " + s.Name + ", which is " + state(s)
	}
	text := s.Scale.String()
	switch {
	case s.Duration:
		text = "a time.Duration"
	case s.Kind == unit.Instant:
		text = "a Unix time in " + text
	case s.Kind == unit.Span && c.Have.Kind == unit.Instant:
		text = "a length of time in " + text
	}
	if strings.HasPrefix(s.Name, "the result") {
		return s.Name + " must be " + strings.Replace("in "+text, "in a ", "a ", 1) + reason(s)
	}
	return s.Name + " takes " + text + reason(s)
}

// reason says how a unit is known, where the names do not show it.
func reason(s infer.Side) string {
	if s.Duration && s.Source != unit.Cast {
		return ""
	}
	switch s.Source {
	case unit.Cast, unit.Reader, unit.Writer:
		if s.Detail == "" {
			return ", as its other uses show"
		}
		return ", as it is " + s.Detail
	case unit.Comment:
		return ", as its comment says"
	case unit.FlagHelp:
		return ", as its flag's help says"
	case unit.FlagName:
		return ", as the flag " + s.Detail + " says"
	case unit.Tag:
		return ", as its tag " + s.Detail + " says"
	case unit.Type:
		return ", as its type " + s.Detail + " says"
	case unit.Library:
		if named := s.Name + " " + s.Via; !clue.MayName(named) && !strings.Contains(named, "Unix") && s.Kind != unit.Part {
			return ", as its library defines"
		}
	case unit.User:
		return ", as a directive or setting says"
	case unit.Text:
		if !strings.Contains(s.Name+s.Via, s.Detail) {
			return ", as " + s.Detail + " says"
		}
	}
	return ""
}
