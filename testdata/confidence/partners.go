package confidence

import (
	"time"

	"example.com/api"
)

// The writer and the reader agree on nanoseconds, so the name may be what is wrong. That is one finding.
type retry struct{ pauseMs int64 }

func (r *retry) set(d time.Duration) {
	r.pauseMs = int64(d) // want "low duration-as-number:.* milliseconds"
}

func (r *retry) wait() { time.Sleep(time.Duration(r.pauseMs)) }

// The unit of another module's field is a contract, so neither mistake excuses the other.
func storeLimit(l *api.Limits, d time.Duration) {
	l.PollMillis = int64(d) // want "high duration-as-number:.* milliseconds"
}

func waitForLimit(l *api.Limits) {
	time.Sleep(time.Duration(l.PollMillis)) // want "high number-as-duration:.* milliseconds"
}
