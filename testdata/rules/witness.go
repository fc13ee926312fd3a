package rules

import "time"

// A witness must be independent, production code. The test of this file writes a
// real Duration to the count, which must not draw a report on the code here.

type throttle struct{ pause time.Duration }

func (t throttle) wait() { time.Sleep(t.pause * time.Second) }
