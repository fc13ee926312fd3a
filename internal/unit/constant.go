package unit

import "math"

// This file says what the value of a constant shows by itself.

// IsMarker reports whether a constant is a small negative code, such as the -1
// of "off", which is the same in every unit.
func IsMarker(value float64) bool { return value < 0 && value > -1e3 }

// IsSameInEveryScale reports whether a constant needs no unit. It is zero, a small
// negative marker, or the limit of an int64, which stands for "never".
func IsSameInEveryScale(value float64) bool {
	return value == 0 || IsMarker(value) || math.Abs(value) == 1<<63
}

// IsBare reports whether a constant cannot be meant as nanoseconds, as the 5 of
// time.Sleep(5) cannot. The constant 1 can: it stands for "as short as can be".
func IsBare(value float64) bool { return value > 1 && SizeOf(value).IsBare() }

// SeparatesEpochs reports whether a comparison with this constant finds out the unit of a Unix time:
//
//	if stamp > 1e12 { return time.UnixMilli(stamp) }
//
// A power of two, or one less, is the limit of a type instead.
func SeparatesEpochs(limit float64) bool {
	fraction, _ := math.Frexp(limit + 1) // It is 0.5 for a power of two.
	return limit >= 1e9 && fraction > 0.5001
}
