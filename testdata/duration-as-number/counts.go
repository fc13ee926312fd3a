package durationasnumber

import (
	"fmt"
	"time"
)

// A Duration may hold a count, and is then cast as it is.

type Permit struct {
	Renewal time.Duration // in seconds
	Grace   time.Duration // in seconds

	ValidSeconds int64
}

func (p *Permit) ends(now time.Time) []int64 {
	p.ValidSeconds = int64(p.Grace) // want "high duration-as-number:.* seconds"
	return []int64{
		now.Unix() + int64(p.Renewal), // want "high duration-as-number:.* seconds"
	}
}

func newPermit() Permit { return Permit{Renewal: time.Hour} }

func settle(start time.Time) (took time.Duration) {
	took = time.Since(start) / time.Millisecond
	return took
}

func announce(start time.Time) { fmt.Printf("settled in %d msec", settle(start)) }

type Restart struct {
	Pause int64 // The delay before the next start, in unix nanoseconds.
}

func restart(d time.Duration) Restart { return Restart{Pause: int64(d)} }

type schedule struct{ steps time.Duration }

// A wire states its units, so that the fixtures have something to clash with.
type wire struct {
	WaitSeconds int64
	WaitMillis  int64
}

func (s *schedule) report(w *wire) { w.WaitMillis = int64(s.steps) }

func quotientIsCount(s *schedule, total, step time.Duration) { s.steps = total / step }
