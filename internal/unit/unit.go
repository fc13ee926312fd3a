package unit

import (
	"fmt"
	"strings"
)

// A Kind is the set of things that a number was shown to measure.
// Only a set of one is proof.
type Kind uint8

// The kinds.
const (
	Span    Kind = 1 << iota // a length of time
	Instant                  // a Unix time
	Part                     // one field of a clock reading, such as Time.Second
)

// Plus returns the kind of a sum. What may be either kind stays so.
func (k Kind) Plus(other Kind) Kind {
	if k != Instant && other != Instant && (k|other)&Instant != 0 {
		return Span | Instant
	}
	return (k|other)&Instant | k&other&Span
}

// Minus returns the kind of a difference.
func (k Kind) Minus(other Kind) Kind {
	var result Kind
	if k&other&(Instant|Span) != 0 {
		result |= Span
	}
	if k&Instant != 0 && other&Span != 0 {
		result |= Instant
	}
	return result
}

// Clashes reports whether one side is proved to be a Unix time and the other not.
func (k Kind) Clashes(other Kind) bool {
	return k == Instant && (other == Span || other == Part) || other == Instant && k == Span
}

// A Unit says what a number measures. The zero Unit is unknown.
type Unit struct {
	Scale Scale
	Kind  Kind
}

// Known reports whether u says anything.
func (u Unit) Known() bool { return u.Scale != 0 }

// Join returns the unit of a number that may be in u or in other.
func (u Unit) Join(other Unit) Unit { return Unit{u.Scale | other.Scale, u.Kind | other.Kind} }

// Accepts reports whether a place in u can take a value in other.
func (u Unit) Accepts(other Unit) bool {
	return !u.Known() || !other.Known() || !u.Scale.Clashes(other.Scale) && !u.Kind.Clashes(other.Kind)
}

// String spells u as Parse reads it.
func (u Unit) String() string {
	if u.Kind == Instant {
		return "unix-" + u.Scale.String()
	}
	return u.Scale.String()
}

// Spellings lists what Parse accepts, for error messages.
const Spellings = "nanoseconds (ns), microseconds (us), milliseconds (ms), seconds (s), minutes (min), hours (h), days (d), " +
	"unix-seconds, unix-milliseconds, unix-microseconds, unix-nanoseconds and none"

var spellings = map[string]Scale{
	"nanoseconds": Nano, "nanos": Nano, "nsec": Nano, "ns": Nano,
	"microseconds": Micro, "micros": Micro, "usec": Micro, "us": Micro, "µs": Micro, "μs": Micro,
	"milliseconds": Milli, "millis": Milli, "msec": Milli, "ms": Milli,
	"seconds": Second, "secs": Second, "sec": Second, "s": Second,
	"minutes": Minute, "mins": Minute, "min": Minute, "m": Minute,
	"hours": Hour, "hr": Hour, "h": Hour,
	"days": Day, "d": Day,
}

// Parse reads a unit as users spell it. "none" gives the zero Unit.
func Parse(text string) (Unit, error) {
	name, instant := strings.CutPrefix(text, "unix-")
	switch scale := spellings[name]; {
	case text == "none":
		return Unit{}, nil
	case scale == 0 || instant && scale > Second:
		return Unit{}, fmt.Errorf("unknown unit %q; the units are %s", text, Spellings)
	case instant:
		return Unit{scale, Instant}, nil
	default:
		return Unit{Scale: scale}, nil
	}
}
