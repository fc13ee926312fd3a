package inference

import (
	"time"

	"example.com/api"

	"fixtures/support/lib"
)

// Facts carry units from one package to the next.

func across(j *lib.Job, leaser lib.Leaser, l *api.Limits, ticks lib.Ticks) {
	j.Patience = int(l.PollMillis)             // want "low wrong-unit:.* milliseconds.* seconds"
	time.Sleep(time.Duration(j.GetPatience())) // want "high number-as-duration:.* seconds"
	_ = time.Unix(j.Began, 0)                  // want "low confidence.*epoch-unit"
	lib.Nap(int(l.ReadSeconds))                // want "high wrong-unit:.*as it is multiplied by time.Millisecond"
	leaser.Lease(l.PollMillis)                 // want "high wrong-unit:.* milliseconds.* seconds"
	l.ReadSeconds = int64(ticks)               // want "low wrong-unit:.* milliseconds.* seconds"
	l.ReadSeconds = lib.BlockLen               // want "high wrong-unit:.* milliseconds.* seconds"
	time.Sleep(lib.Linger)                     // want "high bare-constant:.* minutes"
	time.Sleep(lib.Flicker)
	j.Pause = 5
	j.Pause = lib.Settle              // want "high double-scaling:.* seconds"
	time.Sleep(j.Limit * time.Second) // want "high double-scaling"
	j.Slack = l.ReadSeconds           // want "high wrong-unit:.* seconds.* milliseconds"
	l.PollMillis = j.Slack
}
