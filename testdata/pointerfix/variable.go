//go:build go1.24

package pointerfix

import "time"

func withVariable(s *Spec, drain, poll time.Duration, seconds bool) *Spec {
	if seconds {
		s.GraceSeconds = (*int64)(&drain) // want "duration-as-number"
	}
	return &Spec{
		GraceSeconds: (*int64)(&drain), // want "duration-as-number"
		PollMillis:   (*int64)(&poll),  // want "duration-as-number"
	}
}

var usual = time.Minute

var noPlaceForOne = Spec{GraceSeconds: (*int64)(&usual)} // want "duration-as-number"
