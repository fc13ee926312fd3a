package suggestedfixes

import "time"

// A fix must not lose a fraction, overflow, or round to zero.

type sample struct {
	lagSeconds   float64
	quotaSeconds int64
	graceSeconds int64
	seenMs       uint32
}

var brief = 500 * time.Millisecond

func killsAtOnce(s *sample) {
	s.graceSeconds = int64(brief) // want "high duration-as-number:.* seconds"
}

func keepsTheFraction(s *sample, d time.Duration) {
	s.lagSeconds = float64(d / time.Millisecond) // want "high wrong-unit:.* milliseconds.* seconds"
}

const ttlMillis = int64(time.Hour / time.Second) // want "high wrong-unit"

var header = uint16(ttlMillis)

func narrow(s *sample, now time.Time) {
	s.seenMs = uint32(now.Unix()) // want "high epoch-unit:.* seconds.* milliseconds"
}

const (
	stepMillis = int64(time.Second) // want "high duration-as-number:.* milliseconds"
	step
)

func rounded(s *sample, d time.Duration) bool {
	s.lagSeconds = float64(int64(d)) // want "high duration-as-number:.* seconds"
	return int64(d) > s.quotaSeconds // want "high duration-as-number:.* seconds"
}

func reached(s *sample, d time.Duration) bool {
	return int64(d) >= s.quotaSeconds // want "high duration-as-number:.* seconds"
}
