package unit

import (
	"math"
	"strconv"
	"time"
)

// A Size is what the source shows of a number's magnitude: constants, defaults,
// the clock, a remainder. It spans the absolute values of those samples. They are
// no bounds, since a default can be overridden. The zero Size shows nothing.
type Size struct {
	Least, Most float64
	Real        bool // One sample is made from a constant of package time, so it is meant as nanoseconds.
	Marker      bool // One sample is a small negative marker, such as the -1 of "off".
}

// IsMarker reports whether a constant is a small negative code, which is the same in every unit.
func IsMarker(value float64) bool { return value < 0 && value > -1e3 }

// SizeOf returns the size of one sample. Zero has none.
func SizeOf(value float64) Size {
	if IsMarker(value) {
		return Size{Marker: true}
	}
	return Size{Least: math.Abs(value), Most: math.Abs(value)}
}

// Known reports whether s has a sample other than a marker.
func (s Size) Known() bool { return s.Most != 0 }

// Join returns the size of a number that has the samples of both.
func (s Size) Join(other Size) Size {
	if !s.Known() || other.Known() && other.Least < s.Least {
		s.Least = other.Least
	}
	return Size{s.Least, max(s.Most, other.Most), s.Real || other.Real, s.Marker || other.Marker}
}

// Times returns the size of a number after it is multiplied by a constant.
func (s Size) Times(factor float64) Size {
	return Size{s.Least * math.Abs(factor), s.Most * math.Abs(factor), s.Real && Keeps(factor), s.Marker}
}

// The landmarks of a size, in nanoseconds.
const (
	Now     = 1.8e18 // a Unix time of our day
	Year    = 365 * 86400e9
	longest = math.MaxInt64
)

// Fits returns the scales in which at least one sample is sensible, for a Unix
// time or else for a length of time. No sample at all fits every scale.
func (s Size) Fits(kind Kind) (scales Scale) {
	if !s.Known() {
		return Any
	}
	for scale := range Any.All() {
		least, most := s.Least*scale.Nanos(), s.Most*scale.Nanos()
		switch {
		case most <= longest && most > 0.99*longest && scale != Nano:
			return scale // It is the largest count of this unit that a Duration can hold.
		case s.Most == 1, s.IsNever(), s.Least == math.MaxInt32, s.Least == math.MaxUint32:
			return Any // These mean "as short as can be" and "never".
		case kind == Instant && most > Now/3 && least < Now*4,
			kind != Instant && least < 50*Year && (most >= 1e3 && scale != Nano || s.Real || isLength(most)):
			scales |= scale
		}
	}
	return scales
}

// IsNever reports whether s is about the largest int64, which stands for "never" as any kind of time.
func (s Size) IsNever() bool { return s.Least > 0.99*longest }

// isLength reports whether a number is one that a programmer would mean as
// nanoseconds. That takes a millisecond or more, and rules out 3600000 and 2592000,
// which are round only as hours in milliseconds or as days in seconds.
func isLength(nanos float64) bool {
	isHoursInMillis, isDaysInSeconds := math.Mod(nanos, 3600e3) == 0, math.Mod(nanos, 86400) == 0
	isRoundOtherwise := (isHoursInMillis || isDaysInSeconds) && math.Mod(nanos, 1e6) != 0 && nanos <= 1e11
	return nanos >= 1e6 && !isRoundOtherwise
}

// IsBare reports whether a number of this size cannot be meant as nanoseconds.
func (s Size) IsBare() bool { return s.Fits(Span)&Nano == 0 && s.Least < Year }

// IsBare reports whether a constant cannot be meant as nanoseconds.
func IsBare(value float64) bool { return value > 1 && SizeOf(value).IsBare() }

// SeparatesEpochs reports whether a number that is compared with this constant is
// tested for the unit of its Unix time. A power of two is the limit of a type instead.
func SeparatesEpochs(limit float64) bool {
	fraction, _ := math.Frexp(limit + 1)
	return limit >= 1e9 && fraction > 0.5001
}

// In says what the largest sample amounts to in a unit: "30ns", "158 years", "a date in 1970".
func (s Size) In(u Unit) string {
	switch nanos := s.Most * u.Scale.Nanos(); {
	case u.Kind == Instant && nanos > 7000*Year:
		return "a date after the year 9000"
	case u.Kind == Instant:
		return "a date in " + strconv.Itoa(1970+int(nanos/Year))
	case nanos > 1e6*Year:
		return "over a million years"
	case nanos > 2*Year:
		return strconv.FormatFloat(math.Floor(nanos/Year), 'f', 0, 64) + " years"
	default:
		return time.Duration(nanos).String()
	}
}

// Dates returns the scale in which every sample is a date between 2008 and 2038, or
// 0. That leaves out the powers of ten and of two that stand for "never".
func (s Size) Dates() (found Scale) {
	for scale := range (Second<<1 - 1).All() {
		if s.Least*scale.Nanos() > 1.2e18 && s.Most*scale.Nanos() < 2.14e18 {
			found = scale
		}
	}
	return found
}
