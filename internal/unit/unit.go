package unit

import (
	"fmt"
	"strings"
)

// A Unit says what a number measures. The zero Unit is unknown.
type Unit struct {
	Scale Scale
	Kind  Kind
}

// Known reports whether u says anything.
func (u Unit) Known() bool { return u.Scale != 0 }

// Join returns the unit of a number that may be in u or in other.
func (u Unit) Join(other Unit) Unit { return Unit{u.Scale | other.Scale, u.Kind | other.Kind} }

// String spells u as Parse reads it.
func (u Unit) String() string {
	if u.Kind == Instant {
		return "unix-" + u.Scale.String()
	}
	return u.Scale.String()
}

// Spellings lists what Parse accepts, for error messages.
const Spellings = "nanoseconds (ns), microseconds (us), milliseconds (ms), seconds (s), " +
	"minutes (min), hours (h), days (d), " +
	"unix-seconds, unix-milliseconds, unix-microseconds, unix-nanoseconds and none"

// spellings gives the scale of each word that a directive, a setting or a tag may use.
var spellings = map[string]Scale{
	"nanoseconds": Nano, "nanos": Nano, "nsec": Nano, "ns": Nano,
	"microseconds": Micro, "micros": Micro, "usec": Micro, "us": Micro, "µs": Micro, "μs": Micro,
	"milliseconds": Milli, "millis": Milli, "msec": Milli, "ms": Milli,
	"seconds": Second, "secs": Second, "sec": Second, "s": Second,
	"minutes": Minute, "mins": Minute, "min": Minute, "m": Minute,
	"hours": Hour, "hr": Hour, "h": Hour,
	"days": Day, "d": Day,
}

// Parse reads a unit as users spell it, such as "ms" or "unix-seconds". "none" gives the zero Unit.
func Parse(text string) (Unit, error) {
	if text == "none" {
		return Unit{}, nil
	}
	name, isUnixTime := strings.CutPrefix(text, "unix-")
	scale := spellings[name]
	switch {
	case isUnixTime && scale.Within(UnixScales):
		return Unit{scale, Instant}, nil
	case !isUnixTime && scale != 0:
		return Unit{Scale: scale}, nil
	}
	return Unit{}, fmt.Errorf("unknown unit %q; the units are %s", text, Spellings)
}
