// Package unit defines units of time and their arithmetic. It knows no syntax.
package unit

import (
	"iter"
	"math"
	"math/bits"
	"strings"
)

// A Scale is the set of sizes that one step of a number may have.
// The empty set means unknown.
type Scale uint8

// The scales, from finest to coarsest.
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

var scales = [...]struct {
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

// ScaleOf returns the scale whose step is that many nanoseconds, if there is one.
func ScaleOf(nanos float64) Scale {
	for i, s := range scales {
		if near(nanos, s.nanos) {
			return 1 << i
		}
	}
	return 0
}

// All yields the members of s, finest first.
func (s Scale) All() iter.Seq[Scale] {
	return func(yield func(Scale) bool) {
		for rest := s; rest != 0 && yield(rest&-rest); {
			rest &= rest - 1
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
func (s Scale) Nanos() float64 { return scales[bits.TrailingZeros8(uint8(s))].nanos }

// Clashes reports whether both sets are known and share nothing.
func (s Scale) Clashes(t Scale) bool { return s != 0 && t != 0 && s&t == 0 }

func (s Scale) String() string {
	var names []string
	for one := range s.All() {
		names = append(names, scales[bits.TrailingZeros8(uint8(one))].name)
	}
	if names == nil {
		return "none"
	}
	return strings.Join(names, " or ")
}

// Times returns the scale of a number in s after it is multiplied by a plain
// constant. A division is a factor below one.
func (s Scale) Times(factor float64) Scale {
	factor = math.Abs(factor)
	if Keeps(factor) {
		return s
	}
	var result Scale
	for one := range s.All() {
		result |= ScaleOf(one.Nanos() / factor)
		// 5*60 may be five minutes in seconds, or just sixty fives.
		for _, thousands := range [...]float64{1, 1e3, 1e6, 1e9} {
			if factor > thousands && isCalendarFactor(factor/thousands) {
				result |= ScaleOf(one.Nanos() / thousands)
			}
		}
	}
	return result
}

// Before is the inverse of Times: the scales that factor can turn into s.
func (s Scale) Before(factor float64) Scale {
	var result Scale
	for one := range Any.All() {
		if one.Times(factor)&s != 0 {
			result |= one
		}
	}
	return result
}

// Modulo returns the scale of a remainder. It keeps a unit only where the
// divisor splits off whole seconds or more, as in millis % 1000. Any other
// remainder is as likely to be a random number taken from the clock.
func (s Scale) Modulo(divisor float64) Scale {
	var result Scale
	for one := range s.All() {
		if ScaleOf(one.Nanos()*divisor) >= Second {
			result |= one
		}
	}
	return result
}

// Keeps reports whether a factor is too close to one to be a conversion.
func Keeps(factor float64) bool {
	factor = math.Abs(factor)
	return factor > 0.1 && factor < 10
}

// Converts reports whether a factor leads exactly from one scale to another.
func Converts(factor float64) bool {
	for one := range Any.All() {
		if other := ScaleOf(one.Nanos() / math.Abs(factor)); other != 0 && other != one {
			return true
		}
	}
	return false
}

func isCalendarFactor(f float64) bool {
	return near(f, 24) || near(f, 60) || near(f, 24*60) || near(f, 60*60) || near(f, 24*60*60)
}

func near(a, b float64) bool { return math.Abs(a-b) <= b*1e-9 }
