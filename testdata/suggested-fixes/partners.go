package suggestedfixes

import (
	"fmt"
	"time"
)

// A fix must not break other code that takes the number as it is now, unless a directive gives its unit.

type stalls struct {
	last int64 //timeunits:unit milliseconds
}

func (s *stalls) note(d time.Duration) {
	s.last = int64(d) // want "high duration-as-number:.* milliseconds"
}

func (s *stalls) String() string {
	return fmt.Sprint(time.Duration(s.last))
}

func window(start time.Time, spanSeconds int) (from, to time.Time) {
	from = start.Add(time.Duration(spanSeconds))   // want "high number-as-duration:.* seconds"
	to = start.Add(time.Duration(spanSeconds) + 5) // want "high number-as-duration:.* seconds"
	return from, to
}

type Session struct{ Timeout int64 }

func (s *Session) Set(d time.Duration) { s.Timeout = int64(d) } // want "high duration-as-number"
func (s *Session) Spec() Spec          { return Spec{LimitSeconds: s.Timeout} }

func options(d time.Duration) map[string]any {
	return map[string]any{"ttl_ms": d} // want "high text-unit:.* milliseconds"
}

type lull struct {
	gap int64 //timeunits:unit seconds
}

// The directive is a contract, so the reader that divides by 1e9 does not stop the fix.
func (l *lull) set(d time.Duration) {
	l.gap = int64(d) // want "high duration-as-number:.* seconds"
}

func (l *lull) print() { fmt.Println(l.gap / 1e9) } // want "high wrong-unit"
