package flow

import (
	"time"

	"fixtures/lib"
)

func across(j *lib.Job, leaser lib.Leaser, l *Limits, ticks lib.Ticks) {
	j.Patience = int(l.PollMillis)             // want `l\.PollMillis is in milliseconds, but Patience takes seconds, as its comment at lib/lib\.go:\d+ says`
	time.Sleep(time.Duration(j.GetPatience())) // want "number-as-duration"
	_ = time.Unix(j.Began, 0)                  // want "epoch-unit"
	lib.Nap(int(l.ReadSeconds))                // want "as it is multiplied by time.Millisecond"
	leaser.Lease(l.PollMillis)                 // want "wrong-unit"
	l.ReadSeconds = int64(ticks)               // want "as its type Ticks says"
	l.ReadSeconds = lib.BlockLen               // want "wrong-unit"
	time.Sleep(lib.Linger)                     // want "bare-constant"
	time.Sleep(lib.Flicker)
	j.Pause = 5
	j.Pause = lib.Settle              // want "takes a count of seconds"
	time.Sleep(j.Limit * time.Second) // want "double-scaling"
	j.Slack = l.ReadSeconds
	l.PollMillis = j.Slack
}
