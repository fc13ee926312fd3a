package unit

import "math"

// IsSameInEveryScale reports whether a constant needs no unit. It is zero, a small
// negative marker, or the limit of an int64, which stands for "never".
func IsSameInEveryScale(value float64) bool {
	return value == 0 || IsMarker(value) || math.Abs(value) == 1<<63
}
