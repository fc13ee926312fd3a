package negativeperiod

import (
	"time"
)

// This file pins whole messages.

func messages(e *eviction, end time.Time) {
	e.GraceSeconds = int64(time.Until(end).Seconds()) // want `^high negative-period: time\.Until\(end\) can be negative, and GraceSeconds must not be \(negative-period\)$`
	e.GraceSeconds = -1                               // want `^high negative-period: -1 is given, and GraceSeconds must not be negative \(negative-period\)$`
}
