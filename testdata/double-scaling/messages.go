package doublescaling

import (
	"time"
)

// This file pins whole messages.

const brief = 5 * time.Second

var long = time.Hour

func messages(start time.Time) {
	time.Sleep(brief * time.Second)                   // want `^high double-scaling: brief is already a time\.Duration, but is multiplied by time\.Second, so the value would mean 158 years \(double-scaling\)$`
	time.Sleep(long * time.Hour)                      // want `^high double-scaling: long is already a time\.Duration, but is multiplied by time\.Hour, so it overflows \(double-scaling\)$`
	time.Sleep(time.Since(start) * time.Until(start)) // want `^high double-scaling: time\.Since\(start\) and time\.Until\(start\) are both a time\.Duration, so their product is no length of time \(double-scaling\)$`
}
