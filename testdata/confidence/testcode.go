package confidence

import "time"

// The tests of this package write to these fields, which must draw no report on the code here.

type Event struct {
	AtMillis   int64
	AgeMillis  int64
	Stamp      int64
	Timeout    time.Duration
	TTLSeconds int64
}

// The test fills Stamp with seconds, which says nothing about this.
func (e Event) Time() time.Time { return time.UnixMilli(e.Stamp) }

func (e Event) Wait() { time.Sleep(e.Timeout) }

type throttle struct{ pause time.Duration }

func (t throttle) wait() { time.Sleep(t.pause * time.Second) }
