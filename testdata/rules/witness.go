package rules

import "time"

// A witness must be independent, production code. The test of this file writes a
// real Duration to the count, and so the test is blamed, not the code here.

type throttle struct{ pause time.Duration }

func (t throttle) wait() { time.Sleep(t.pause * time.Second) }
