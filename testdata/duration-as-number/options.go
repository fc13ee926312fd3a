package durationasnumber

import "time"

// An option type hands its value to the method that applies it.

type evictSettings struct{ GraceSeconds, LimitSeconds int64 }

type evictOption interface{ apply(*evictSettings) }

type graceOption int64

func (o graceOption) apply(s *evictSettings) { s.GraceSeconds = int64(o) }

func evictOptions(d time.Duration) []evictOption {
	return []evictOption{
		graceOption(30),
		graceOption(d), // want "high duration-as-number:"
	}
}

type limitOption time.Duration

func (o limitOption) apply(s *evictSettings) {
	s.LimitSeconds = int64(o) // want "high duration-as-number:"
}
