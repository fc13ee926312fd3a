package durationasnumber

import (
	"time"
)

// This file pins whole messages.

type stopper struct {
	GraceSeconds int64
	DrainMillis  int64
	HoldSeconds  *int64
}

func (s *stopper) messages(d time.Duration) {
	s.GraceSeconds = int64(d)          // want `^high duration-as-number: d is a time\.Duration \(nanoseconds\), but GraceSeconds takes seconds \(duration-as-number\)$`
	s.DrainMillis = int64(d.Seconds()) // want `^high duration-as-number: d\.Seconds\(\) is in seconds, but DrainMillis takes milliseconds; use Milliseconds\(\), or rename DrainMillis \(duration-as-number\)$`
}

// The comparison is part of the same mistake, and no other code that agrees with it.
func (s *stopper) extend(d time.Duration) {
	hold := int64(d) // want `^high duration-as-number: d is a time\.Duration \(nanoseconds\), but HoldSeconds takes seconds; write int64\(d\.Seconds\(\)\), and adapt its use at duration-as-number/messages\.go:23 \(duration-as-number\)$`
	if s.HoldSeconds == nil || *s.HoldSeconds < hold {
		s.HoldSeconds = &hold
	}
}
