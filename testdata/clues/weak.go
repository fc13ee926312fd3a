package clues

import (
	"fmt"
	"time"

	"fixtures/lib"
)

type Limits struct {
	TimeoutSecond int
	DelayUs       int
	TimeoutMin    int
	Stall         int `unit:"ms"`
	Linger        int // 等待时间，单位：秒
}

const IntervalHour = 3600

func weak(l *Limits, s *lib.Settings, d time.Duration) {
	time.Sleep(time.Duration(l.TimeoutSecond)) // want "is in seconds"
	time.Sleep(time.Duration(l.DelayUs))       // want "is in microseconds"
	time.Sleep(time.Duration(l.Stall))         // want `l\.Stall is in milliseconds, as its tag unit at clues/weak\.go:\d+ says, but time\.Sleep takes a time\.Duration`
	time.Sleep(time.Duration(l.Linger))        // want `l\.Linger is in seconds, as its comment at clues/weak\.go:\d+ says, but time\.Sleep takes a time\.Duration`
	time.Sleep(time.Duration(l.TimeoutMin))
	time.Sleep(IntervalHour * time.Second)

	time.Sleep(time.Duration(s.DialTimeout)) // want "is 10, which has no unit"
	time.Sleep(time.Duration(s.IdleTimeout)) // want "is 30, which has no unit"
	time.Sleep(s.ReadTimeout * time.Second)  // want "double-scaling"
}

// Samples arrive in seconds, and this leads from there.
const secondsToNs = float64(time.Second)

func profile(nsec uint) { time.Sleep(time.Duration(nsec) * time.Second) }

type Rule struct {
	Skewed   bool
	Duration int64
}

func describe(r Rule) string {
	if r.Skewed {
		return fmt.Sprintf("off by %dms", r.Duration)
	}
	return fmt.Sprintf("silent for %ds", r.Duration) + fmt.Sprintf(", again in %ds", r.Duration)
}
