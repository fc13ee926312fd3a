package unit

import (
	"iter"
	"math"
	"math/bits"
	"strings"
)

// A Scale is the set of lengths that one step of a number may have.
// The empty set means unknown.
type Scale uint8

// The scales, from finest to coarsest, and the sets of them that have a meaning.
const (
	Nano Scale = 1 << iota
	Micro
	Milli
	Second
	Minute
	Hour
	Day

	// Subsecond holds the scales that are finer than a second.
	Subsecond = Nano | Micro | Milli

	// UnixScales holds the scales in which a Unix time is counted.
	UnixScales = Subsecond | Second

	// Any holds every scale.
	Any = UnixScales | Minute | Hour | Day
)

// steps describes each scale, by the position of its bit.
var steps = [...]struct {
	name  string
	nanos float64
}{
	{"nanoseconds", 1},
	{"microseconds", 1e3},
	{"milliseconds", 1e6},
	{"seconds", 1e9},
	{"minutes", 60e9},
	{"hours", 3600e9},
	{"days", 86400e9},
}

// ScaleOf returns the scale whose step is that many nanoseconds, or 0 if there is none.
func ScaleOf(nanos float64) Scale {
	for bit, step := range steps {
		if near(nanos, step.nanos) {
			return 1 << bit
		}
	}
	return 0
}

// near reports whether a is b but for the rounding of floating-point arithmetic.
func near(a, b float64) bool { return math.Abs(a-b) <= b*1e-9 }

// All yields the members of s, finest first.
func (s Scale) All() iter.Seq[Scale] {
	return func(yield func(Scale) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			lowestBit := rest & -rest
			if !yield(lowestBit) {
				return
			}
		}
	}
}

// Single reports whether s has exactly one member.
func (s Scale) Single() bool { return bits.OnesCount8(uint8(s)) == 1 }

// Within reports whether s is known, and has only members of the set.
func (s Scale) Within(set Scale) bool { return s != 0 && s&^set == 0 }

// IsSubsecond reports whether s is known, and all its members are finer than a second.
func (s Scale) IsSubsecond() bool { return s.Within(Subsecond) }

// Nanos returns the step of the finest member of s, which must not be empty.
func (s Scale) Nanos() float64 { return steps[bits.TrailingZeros8(uint8(s))].nanos }

// Clashes reports whether both sets are known and share nothing.
func (s Scale) Clashes(t Scale) bool { return s != 0 && t != 0 && s&t == 0 }

// String names the members of s as messages do: "nanoseconds or seconds".
func (s Scale) String() string {
	if s == 0 {
		return "none"
	}
	var names []string
	for one := range s.All() {
		names = append(names, steps[bits.TrailingZeros8(uint8(one))].name)
	}
	return strings.Join(names, " or ")
}
