// Package intests shows what is different in _test.go files.
package intests

import "time"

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
