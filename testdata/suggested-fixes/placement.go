// Package suggestedfixes holds findings whose fix must be withheld, or placed with care.
package suggestedfixes

import (
	"encoding/json"
	"time"
)

type Spec struct {
	LimitSeconds  int64
	GraceSeconds  *int64
	SeenUnixMilli int64
}

type Late struct{ WaitSeconds int64 }

func rescaledLater(l *Late, d time.Duration) {
	l.WaitSeconds = int64(d)
	l.WaitSeconds /= 1e9
}

func halves(waitSeconds int) {
	time.Sleep(time.Duration(waitSeconds / 2)) // want "high number-as-duration:.* seconds"
	time.Sleep(time.Duration(waitSeconds) / 2) // want "high number-as-duration:.* seconds"
}

func clamped(waitSeconds int) {
	d := time.Duration(waitSeconds) // want "high number-as-duration:.* seconds"
	if d > 3600 {
		return
	}
	time.Sleep(d)
	time.Sleep(max(time.Duration(waitSeconds), 5)) // want "high number-as-duration:.* seconds"
}

func roundedUp(s *Spec, d time.Duration) {
	s.LimitSeconds = int64((d + time.Millisecond - 1) / time.Millisecond) // want "high wrong-unit:.* milliseconds.* seconds"
}

const archiveHours = 3_000_000

func tooLong() {
	time.Sleep(archiveHours * time.Second) // want "low confidence.*wrong-unit"
}

func filledLater(s *Spec, data []byte) error {
	var d time.Duration
	s.GraceSeconds = (*int64)(&d) // want "high duration-as-number:.* seconds"
	return json.Unmarshal(data, &d)
}

func generic[T ~int32 | ~int64](s *Spec, now time.Time) {
	s.SeenUnixMilli = int64(T(now.Unix())) // want "high epoch-unit:.* seconds.* milliseconds"
}

func stamp[T ~int32 | ~int64](now time.Time) (seenUnixMilli T) {
	return T(now.Unix()) // want "high epoch-unit:.* seconds.* milliseconds"
}

func budget() int64 { return int64(time.Until(time.Time{})) } // want "high duration-as-number"

func spend() { time.Sleep(time.Duration(budget()) * time.Second) }

// Either the clock or the step is in the wrong unit.
func untilNext(now time.Time, step time.Duration) time.Duration {
	return step - time.Duration(now.Unix()%int64(step)) // want "high epoch-unit:.* seconds"
}
