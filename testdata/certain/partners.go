package certain

import (
	"fmt"
	"time"
)

type stalls struct{ totalMs int64 }

func (s *stalls) add(d time.Duration) {
	s.totalMs += int64(d) // want "other code agrees with this line"
}

func (s *stalls) String() string { return fmt.Sprint(time.Duration(s.totalMs)) }

func window(start time.Time, spanSeconds int) (from, to time.Time) {
	from = start.Add(time.Duration(spanSeconds))   // want "number-as-duration"
	to = start.Add(time.Duration(spanSeconds) + 5) // want "number-as-duration"
	return from, to
}

type Session struct{ Timeout int64 }

func (s *Session) Set(d time.Duration) { s.Timeout = int64(d) } // want "duration-as-number"

func (s *Session) Spec() Spec { return Spec{LimitSeconds: s.Timeout} }

func options(d time.Duration) map[string]any {
	return map[string]any{"ttl_ms": d} // want "text-unit"
}
