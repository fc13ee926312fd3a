package unit

import "math"

// This file says what arithmetic with a plain constant does to the scale of a number.

// Times returns the scale of a number in s after it is multiplied by a plain
// constant. A division is a factor below one.
//
//	seconds * 1000  // is in milliseconds
//	seconds * 2     // is still in seconds
//	seconds * 100   // is in no scale that we know
func (s Scale) Times(factor float64) Scale {
	factor = math.Abs(factor)
	if Keeps(factor) {
		return s
	}
	var result Scale
	for one := range s.All() {
		result |= ScaleOf(one.Nanos() / factor)

		// A factor of the calendar need not convert. The product minutes * 60 may be
		// the same time in seconds, or a time in minutes that is sixty times as long.
		// Likewise seconds * 60 * 1000 may be in milliseconds.
		for _, thousands := range [...]float64{1, 1e3, 1e6, 1e9} {
			if factor > thousands && isCalendarFactor(factor/thousands) {
				result |= ScaleOf(one.Nanos() / thousands)
			}
		}
	}
	return result
}

// isCalendarFactor reports whether a factor leads between two of seconds, minutes, hours and days.
func isCalendarFactor(factor float64) bool {
	for _, calendar := range [...]float64{24, 60, 24 * 60, 60 * 60, 24 * 60 * 60} {
		if near(factor, calendar) {
			return true
		}
	}
	return false
}

// Before is the inverse of Times. It returns the scales that a factor can turn into s.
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
		splitOff := ScaleOf(one.Nanos() * divisor)
		if splitOff.Within(Any &^ Subsecond) {
			result |= one
		}
	}
	return result
}

// Keeps reports whether a factor is too close to one to change a unit, as in timeout * 2.
func Keeps(factor float64) bool {
	factor = math.Abs(factor)
	return factor > 0.1 && factor < 10
}

// Converts reports whether a factor leads exactly from one scale to another, as 1000 and 1.0/60 do.
func Converts(factor float64) bool {
	for one := range Any.All() {
		other := ScaleOf(one.Nanos() / math.Abs(factor))
		if other != 0 && other != one {
			return true
		}
	}
	return false
}
