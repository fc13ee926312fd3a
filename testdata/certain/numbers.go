package certain

import "time"

type sample struct {
	lagSeconds   float64
	quotaSeconds int64
	graceSeconds int64
	seenMs       uint32
}

var brief = 500 * time.Millisecond

func killsAtOnce(s *sample) {
	s.graceSeconds = int64(brief) // want "round it up"
}

func rounded(s *sample, d time.Duration) bool {
	s.lagSeconds = float64(int64(d)) // want "convert it as a float"
	return int64(d) > s.quotaSeconds // want "convert it as a float"
}

func reached(s *sample, d time.Duration) bool {
	return int64(d) >= s.quotaSeconds // want "duration-as-number"
}

func keepsTheFraction(s *sample, d time.Duration) {
	s.lagSeconds = float64(d / time.Millisecond) // want "wrong-unit"
}

const ttlMillis = int64(time.Hour / time.Second) // want "wrong-unit"

var header = uint16(ttlMillis)

func narrow(s *sample, now time.Time) {
	s.seenMs = uint32(now.Unix()) // want "epoch-unit"
}

const (
	stepMillis = int64(time.Second) // want "duration-as-number"
	step
)
