package inference

import (
	"log"
	"os"
	"time"

	"example.com/api"

	"fixtures/support/lib"
)

// A branch that never returns gives no value to the code after it.

type span struct{}

func (span) Exit() {}

func giveUp(why string) {
	log.Print(why)
	os.Exit(1)
}

func branchesThatNeverReturn(l *api.Limits, d time.Duration, mode int) {
	n := int64(d)
	switch mode {
	case 0:
		n /= 1e9
	case 1:
		log.Panicf("mode %d", mode)
	case 2:
		giveUp("mode 2")
	default:
		lib.Abort("no such mode")
	}
	l.ReadSeconds = n
}

func methodNamedExitReturns(l *api.Limits, d time.Duration, s span, traced bool) {
	var n int64
	if traced {
		n = int64(d) // want "high duration-as-number:.*d is a time.Duration .*ReadSeconds takes seconds"
		s.Exit()
	}
	l.ReadSeconds = n
}

func fallsThrough(l *api.Limits, d time.Duration, mode int) {
	n := int64(d)
	switch mode {
	case 0:
		fallthrough
	default:
		n /= 1e9
	}
	l.ReadSeconds = n
}

func jumpsBack(l *api.Limits, again func() bool) {
	var n int64
top:
	l.ReadSeconds = n // want "high wrong-unit:.* milliseconds.* seconds"
	n = l.PollMillis
	if again() {
		goto top
	}
}
