// Package pointerfix shows each way to replace (*int64)(&d), and when not to.
package pointerfix

import (
	"flag"
	"time"

	"fixtures/lib"
)

type Spec struct {
	GraceSeconds *int64
	PollMillis   *int64
	HoldSeconds  *int64
}

func current(s *Spec, d time.Duration, far lib.Span) {
	s.GraceSeconds = (*int64)(&d) // want "duration-as-number"
	s.PollMillis = (*int64)(&far) // want "duration-as-number"
}

func mayBeNil(s *Spec, d *time.Duration) {
	s.GraceSeconds = (*int64)(d) // want "duration-as-number"
}

func writtenThrough(s *Spec, d time.Duration) {
	s.HoldSeconds = (*int64)(&d) // want "duration-as-number"
	*s.HoldSeconds += 5
	time.Sleep(d)
}

func changedLater(s *Spec, cfg *struct{ Drain time.Duration }) {
	s.GraceSeconds = (*int64)(&cfg.Drain) // want "duration-as-number"
	cfg.Drain = time.Minute
}

func fill(limitSeconds *int64) { flag.Int64Var(limitSeconds, "limit", 0, "") }

func filled(d time.Duration) {
	fill((*int64)(&d)) // want "duration-as-number"
	time.Sleep(d)
}

func vanishes(s *Spec) {
	s.GraceSeconds = new(int64(500 * time.Millisecond)) // want "duration-as-number"
}
