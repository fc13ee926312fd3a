// Package pointers shows each way to replace (*int64)(&d), and when not to.
package pointers

import (
	"flag"
	"time"

	"fixtures/support/lib"
)

type Spec struct {
	GraceSeconds *int64
	PollMillis   *int64
	HoldSeconds  *int64
}

func current(s *Spec, d time.Duration, far lib.Span) {
	s.GraceSeconds = (*int64)(&d) // want "high duration-as-number:.* seconds"
	s.PollMillis = (*int64)(&far) // want "high duration-as-number:.* milliseconds"
}

func mayBeNil(s *Spec, d *time.Duration) {
	s.GraceSeconds = (*int64)(d) // want "high duration-as-number:.* seconds"
}

func writtenThrough(s *Spec, d time.Duration) {
	s.HoldSeconds = (*int64)(&d) // want "high duration-as-number:.* seconds"
	*s.HoldSeconds += 5
	time.Sleep(d)
}

func changedLater(s *Spec, cfg *struct{ Drain time.Duration }) {
	s.GraceSeconds = (*int64)(&cfg.Drain) // want "high duration-as-number:.* seconds"
	cfg.Drain = time.Minute
}

func fill(limitSeconds *int64) { flag.Int64Var(limitSeconds, "limit", 0, "") }

func filled(d time.Duration) {
	fill((*int64)(&d)) // want "high duration-as-number:.* seconds"
	time.Sleep(d)
}

func vanishes(s *Spec) {
	s.GraceSeconds = new(int64(500 * time.Millisecond)) // want "high duration-as-number:.* seconds"
}
