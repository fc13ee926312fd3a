package certain

import (
	"flag"
	"time"
)

func parsedLater(s *Spec) {
	var grace time.Duration
	flag.DurationVar(&grace, "grace", time.Minute, "")
	s.GraceSeconds = (*int64)(&grace) // want "once the Duration has its value"
	flag.Parse()
}

type drainer struct{ grace, notice time.Duration }

func (d *drainer) load() { d.grace = time.Minute }

func loadedLater(s *Spec, d *drainer) {
	s.GraceSeconds = (*int64)(&d.grace) // want "once the Duration has its value"
}

func changedInTheNextRound(specs []Spec, d time.Duration) {
	for i := range specs {
		d += time.Second
		specs[i].GraceSeconds = (*int64)(&d) // want "once the Duration has its value"
	}
}

func settledBefore(s *Spec, d drainer) {
	d.notice += time.Second
	s.GraceSeconds = (*int64)(&d.notice) // want "duration-as-number"
}
