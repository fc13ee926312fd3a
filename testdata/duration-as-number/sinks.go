package durationasnumber

import (
	"time"

	"example.com/api"
)

// These are the places that take seconds.

type Route struct {
	Seconds              int64
	PerTryTimeoutSeconds *int64
	WarmupSeconds        float64
	OneHourInSeconds     uint64
	// LagSeconds is in milliseconds, says a comment that is wrong.
	LagSeconds int64
}

type pair struct{ count, idleSeconds int64 }

func (r *Route) SetDrainSeconds(v int64) {}
func (r *Route) setLimit(v int64)        { r.Seconds = v }

func wait(name string, timeoutSeconds int) {}

func places(r *Route, job *api.JobSpec, d time.Duration) {
	r.Seconds = int64(d)                        // want "high duration-as-number:.* seconds"
	r.Seconds += int64(d)                       // want "high duration-as-number:.* seconds"
	r.PerTryTimeoutSeconds = new(int64(d))      // want "high duration-as-number:.* seconds"
	r.WarmupSeconds = float64(d)                // want "high duration-as-number:.* seconds"
	r.OneHourInSeconds = uint64(d)              // want "high duration-as-number:.* seconds"
	r.LagSeconds = int64(d)                     // want "high duration-as-number:.* seconds"
	job.TTLSecondsAfterFinished = new(int32(d)) // want "high duration-as-number:.* seconds"
	_ = Route{Seconds: int64(d)}                // want "high duration-as-number:.* seconds"
	_ = []*pair{{int64(d), int64(d)}}           // want "high duration-as-number:.*idleSeconds takes seconds"
	wait("db", int(d))                          // want "high duration-as-number:.*parameter timeoutSeconds of wait takes seconds"
	r.SetDrainSeconds(int64(d))                 // want "high duration-as-number:.* seconds"
	r.setLimit(int64(d))                        // want "high duration-as-number:.*as it is used for Seconds"
}

func compared(p *api.Probe, limitSeconds *int64, d time.Duration) {
	_ = int32(d) > p.TimeoutSeconds       // want "high duration-as-number:.* seconds"
	_ = *limitSeconds == d.Milliseconds() // want "high duration-as-number:.* milliseconds.* seconds"
}

func idleSeconds(d time.Duration) int64 { return int64(d) } // want "high duration-as-number:.*the result of idleSeconds must be in seconds"

func named(d time.Duration) (waitSeconds int64) {
	waitSeconds = int64(d) // want "high duration-as-number:.* seconds"
	return
}

func locals(d time.Duration, use func(...any)) {
	timeoutSeconds := int64(d)  // want "high duration-as-number:.* seconds"
	seconds := int(d)           // want "high duration-as-number:.* seconds"
	var pollMillis = float64(d) // want "high duration-as-number"
	use(timeoutSeconds, seconds, pollMillis)
}

const graceSeconds = int64(time.Minute) // want "high duration-as-number"

var defaultTTLSeconds = int64(time.Hour) // want "high duration-as-number"
