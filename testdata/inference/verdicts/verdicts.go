// Package verdicts shows which side gives its unit to a number whose writes and reads differ.
package verdicts

import (
	"time"

	"example.com/api"

	"fixtures/inference/verdicts/owner"
)

type state struct{ carried, shared, scaled, seen int64 }

// The field only carries a Duration.
func (s *state) carry(d time.Duration) { s.carried = int64(d) }

func (s *state) wait() {
	time.Sleep(time.Duration(s.carried))
}

// One read wants the nanoseconds, so the other read is the line to change, and not the cast.
func (s *state) share(l *api.Limits, d time.Duration) {
	s.shared = int64(d)
	time.Sleep(time.Duration(s.shared))
	l.ReadSeconds = s.shared // want "high duration-as-number:.* nanoseconds.* seconds"
}

// A bare cast back yields to a unit that was chosen.
func (s *state) scale(d time.Duration) {
	s.scaled = d.Milliseconds()
	time.Sleep(time.Duration(s.scaled)) // want "high number-as-duration:.* milliseconds"
}

// A part of the clock yields to the reads, however often it is written.
func (s *state) see(t, u time.Time) {
	s.seen = int64(t.Second()) // want "high wrong-unit:.* seconds.* milliseconds"
	s.seen = int64(u.Second()) // want "high wrong-unit:.* seconds.* milliseconds"
	_ = time.UnixMilli(s.seen)
}

// A Duration that is multiplied by a large number holds a count.
func countOfMillis() {
	rest(250)
}

func rest(count time.Duration) { time.Sleep(count * 1e6) }

func imported(j *owner.Job, l *api.Limits, d time.Duration) {
	owner.Flushes.Observe(float64(d.Milliseconds())) // want "high metric-unit:.* milliseconds.* seconds"
	l.PollMillis = owner.Patience                    // want "high duration-as-number:.* nanoseconds.* milliseconds"
	owner.Pause(30)                                  // want "high bare-constant"

	// Nothing in package owner depends on the unit that it writes.
	j.Began = time.Now().Unix()
}

func ambiguousName(read func() int) {
	waitMins := read()
	time.Sleep(time.Duration(waitMins)) // want "low number-as-duration:.* minutes"
}
