package flow

import (
	"time"

	"fixtures/lib"
)

func across(j *lib.Job, leaser lib.Leaser, l *Limits, ticks lib.Ticks) {
	j.Patience = int(l.PollMillis)             // want `l\.PollMillis is in milliseconds, but Patience takes seconds, as its comment at lib/lib\.go:\d+ says; the comment and the code disagree \[low confidence\] \(wrong-unit\)`
	time.Sleep(time.Duration(j.GetPatience())) // want "number-as-duration"
	_ = time.Unix(j.Began, 0)                  // want "low confidence.*epoch-unit"
	lib.Nap(int(l.ReadSeconds))                // want "as it is multiplied by time.Millisecond"
	leaser.Lease(l.PollMillis)                 // want "wrong-unit"
	l.ReadSeconds = int64(ticks)               // want `ticks is in milliseconds, as its type Ticks says, but ReadSeconds takes seconds.*low confidence`
	l.ReadSeconds = lib.BlockLen               // want "wrong-unit"
	time.Sleep(lib.Linger)                     // want "bare-constant"
	time.Sleep(lib.Flicker)
	j.Pause = 5
	j.Pause = lib.Settle              // want `lib\.Settle is already a time\.Duration, but Pause takes a count of seconds, as it is multiplied by time\.Second at lib/lib\.go:\d+, so the value would mean 63 years \[low confidence\] \(double-scaling\)`
	time.Sleep(j.Limit * time.Second) // want "double-scaling"
	j.Slack = l.ReadSeconds
	l.PollMillis = j.Slack
}
