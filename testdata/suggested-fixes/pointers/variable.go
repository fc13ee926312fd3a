//go:build go1.24

package pointers

import "time"

func withVariable(s *Spec, drain, poll time.Duration, seconds bool) *Spec {
	if seconds {
		s.GraceSeconds = (*int64)(&drain) // want "high duration-as-number:.* seconds"
	}
	return &Spec{
		GraceSeconds: (*int64)(&drain), // want "high duration-as-number:.* seconds"
		PollMillis:   (*int64)(&poll),  // want "high duration-as-number:.* milliseconds"
	}
}

var usual = time.Minute

var noPlaceForOne = Spec{GraceSeconds: (*int64)(&usual)} // want "high duration-as-number"
