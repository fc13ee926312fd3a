package numberasduration

import (
	"time"
)

// This file pins whole messages.

type backoff struct {
	FirstMillis int
	Last        int // in seconds
}

func (b backoff) messages() {
	time.Sleep(time.Duration(b.FirstMillis)) // want `^high number-as-duration: b\.FirstMillis is in milliseconds, but time\.Sleep takes a time\.Duration \(number-as-duration\)$`
	time.Sleep(time.Duration(b.Last))        // want `^high number-as-duration: b\.Last is in seconds, as its comment at number-as-duration/messages\.go:11 says, but time\.Sleep takes a time\.Duration \(number-as-duration\)$`
}
