package wrongunit

import "time"

// These factors lead to no unit at all.

type lease struct {
	Seconds int64
	Millis  int64
}

func factors(l lease, t time.Time, ratio struct{ Seconds float64 }) []time.Duration {
	_ = t.Nanosecond() / 1e9 // want "high wrong-unit:.* nanoseconds"
	_ = t.Nanosecond() / 1e6
	_ = l.Seconds / 60
	return []time.Duration{
		time.Duration(l.Seconds / 1e9),     // want "high wrong-unit:.* seconds"
		time.Duration(ratio.Seconds / 1e9), // want "high wrong-unit:.* seconds"
		time.Duration(l.Millis / 1e6),      // want "high wrong-unit:.* milliseconds"
		time.Duration(l.Millis * 1e9),      // want "high wrong-unit:.* milliseconds"
		time.Duration(l.Millis * 1e6),
		time.Duration(l.Seconds * 1e8),
	}
}

const (
	nanosPerSecond = int64(time.Second)

	// A Unix time above this is not in seconds.
	leastStampMillis = 10 * nanosPerSecond

	longest = time.Duration(1<<63 - 1)
)
