package suggestedfixes

import (
	"flag"
	"time"
)

// A copy cannot replace a pointer to a Duration that changes later.

func parsedLater(s *Spec) {
	var grace time.Duration
	flag.DurationVar(&grace, "grace", time.Minute, "")
	s.GraceSeconds = (*int64)(&grace) // want "high duration-as-number:.* seconds"
	flag.Parse()
}

type drainer struct{ grace, notice time.Duration }

func (d *drainer) load() { d.grace = time.Minute }

func loadedLater(s *Spec, d *drainer) {
	s.GraceSeconds = (*int64)(&d.grace) // want "high duration-as-number:.* seconds"
}

func changedInTheNextRound(specs []Spec, d time.Duration) {
	for i := range specs {
		d += time.Second
		specs[i].GraceSeconds = (*int64)(&d) // want "high duration-as-number:.* seconds"
	}
}

func settledBefore(s *Spec, d drainer) {
	d.notice += time.Second
	s.GraceSeconds = (*int64)(&d.notice) // want "high duration-as-number:.* seconds"
}
