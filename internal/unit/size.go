package unit

import (
	"math"
	"strconv"
	"time"
)

// A Size is what the source shows of a number's magnitude. Its samples are
// constants, defaults, the clock and the divisors of remainders, and it spans
// their absolute values. They are no bounds, since a default can be overridden.
// The zero Size shows nothing.
type Size struct {
	Least, Most float64
	Real        bool // One sample is made from a constant of package time, so it is meant as nanoseconds.
	Marker      bool // One sample is a small negative marker, such as the -1 of "off".
}

// The landmarks of a size, in nanoseconds.
const (
	Now  = 1.8e18 // a Unix time of our day
	Year = 365 * 86400e9

	longest       = math.MaxInt64 // the longest Duration
	nearlyLongest = 0.99 * longest
)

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
	least := s.Least
	if !s.Known() || other.Known() && other.Least < least {
		least = other.Least
	}
	return Size{
		Least:  least,
		Most:   max(s.Most, other.Most),
		Real:   s.Real || other.Real,
		Marker: s.Marker || other.Marker,
	}
}

// Times returns the size of a number after it is multiplied by a constant.
func (s Size) Times(factor float64) Size {
	return Size{
		Least:  s.Least * math.Abs(factor),
		Most:   s.Most * math.Abs(factor),
		Real:   s.Real && Keeps(factor),
		Marker: s.Marker,
	}
}

// Fits returns the scales in which at least one sample is sensible, for a Unix
// time or else for a length of time. No sample at all fits every scale.
func (s Size) Fits(kind Kind) Scale {
	if !s.Known() || s.isExtreme() {
		return Any
	}
	var scales Scale
	for scale := range Any.All() {
		switch {
		case s.fillsDuration(scale):
			return scale
		case kind == Instant && s.isRecentDate(scale), kind != Instant && s.isSensibleSpan(scale):
			scales |= scale
		}
	}
	return scales
}

// isExtreme reports whether s stands for "as short as can be" or for "never", in whichever unit.
func (s Size) isExtreme() bool {
	isLimitOfType := s.IsNever() || s.Least == math.MaxInt32 || s.Least == math.MaxUint32
	return s.Most == 1 || isLimitOfType
}

// IsNever reports whether s is about the largest int64, which stands for "never" as any kind of time.
func (s Size) IsNever() bool { return s.Least > nearlyLongest }

// fillsDuration reports whether s is the largest count of a unit that a Duration can hold:
//
//	const maxSeconds = math.MaxInt64 / int64(time.Second)
func (s Size) fillsDuration(scale Scale) bool {
	most := s.Most * scale.Nanos()
	return scale != Nano && most > nearlyLongest && most <= longest
}

// isRecentDate reports whether a sample, as a Unix time in a scale, may lie between about 1990 and 2200.
func (s Size) isRecentDate(scale Scale) bool {
	return s.Most*scale.Nanos() > Now/3 && s.Least*scale.Nanos() < Now*4
}

// isSensibleSpan reports whether a sample, as a length of time in a scale, is one that a program may use.
func (s Size) isSensibleSpan(scale Scale) bool {
	least, most := s.Least*scale.Nanos(), s.Most*scale.Nanos()
	switch {
	case least >= 50*Year:
		return false
	case s.Real:
		return true
	case scale == Nano:
		return isMeantAsNanos(most)
	}
	return most >= 1e3 // a microsecond
}

// isMeantAsNanos reports whether a number is one that a programmer would mean as
// nanoseconds. That takes a millisecond or more, and rules out 3600000 and 2592000,
// which are round only as hours in milliseconds or as days in seconds.
func isMeantAsNanos(n float64) bool {
	if n < 1e6 {
		return false
	}
	if math.Mod(n, 1e6) == 0 || n > 1e11 {
		return true
	}
	isHoursInMillis, isDaysInSeconds := math.Mod(n, 3600e3) == 0, math.Mod(n, 86400) == 0
	return !isHoursInMillis && !isDaysInSeconds
}

// IsBare reports whether a number of this size cannot be meant as nanoseconds.
func (s Size) IsBare() bool { return s.Fits(Span)&Nano == 0 && s.Least < Year }

// Dates returns the scale in which every sample is a date between 2008 and 2038, or
// 0. That leaves out the powers of ten and of two that stand for "never".
func (s Size) Dates() Scale {
	for scale := range UnixScales.All() {
		if s.Least*scale.Nanos() > 1.2e18 && s.Most*scale.Nanos() < 2.14e18 {
			return scale
		}
	}
	return 0
}

// In says what the largest sample amounts to in a unit: "30ns", "158 years", "a date in 1970".
func (s Size) In(u Unit) string {
	nanos := s.Most * u.Scale.Nanos()
	switch {
	case u.Kind == Instant && nanos > 7000*Year:
		return "a date after the year 9000"
	case u.Kind == Instant:
		return "a date in " + strconv.Itoa(1970+int(nanos/Year))
	case nanos > 1e6*Year:
		return "over a million years"
	case nanos > 2*Year:
		return strconv.FormatFloat(math.Floor(nanos/Year), 'f', 0, 64) + " years"
	}
	return time.Duration(nanos).String()
}
