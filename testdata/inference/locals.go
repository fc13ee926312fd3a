// Package inference follows units through locals, fields, functions and packages.
package inference

import (
	"strconv"
	"time"

	"example.com/api"
)

func changesUnit(l *api.Limits) {
	n := l.ReadSeconds
	n *= 1000
	l.PollMillis = n
	n = l.PollMillis
	l.ReadSeconds = n // want "high wrong-unit:.* milliseconds.* seconds"
}

func earlyExit(l *api.Limits, quick bool) {
	n := l.PollMillis
	for range 3 {
		if quick {
			n = l.ReadSeconds
			l.ReadSeconds = n
			return
		}
	}
	l.PollMillis = n
}

func overriddenDefault(l *api.Limits, custom bool) {
	n := l.PollMillis
	if custom {
		n = l.ReadSeconds // want "high wrong-unit:.* seconds.* milliseconds"
	}
	l.PollMillis = n
}

func onlyTheNameIsWrong(d time.Duration, l *api.Limits) {
	waitSeconds := d.Milliseconds() // want "low duration-as-number:.* milliseconds.* seconds"
	l.PollMillis = waitSeconds
}

type ThreadID int64

func notTime(batchMs []ThreadID, l *api.Limits) { l.ReadSeconds = int64(batchMs[0]) }

// A wire states its units, so that the fixtures have something to clash with.
type wire struct {
	WaitSeconds int64
	WaitMillis  int64
}

func namedForLater(text string, w *wire) {
	waitMs, _ := strconv.ParseInt(text, 10, 64)
	waitMs *= 1000
	w.WaitMillis = waitMs // want "low confidence.*wrong-unit"
}

func blameTheUse(d time.Duration, w *wire) any {
	n := int64(d)
	span := struct{ WaitNanos int64 }{n}
	w.WaitMillis = n // want "high duration-as-number:.*WaitMillis takes milliseconds"
	return span
}

func firstRound(end time.Time, rounds int) {
	gap := 2 * 3600 * 1000 // want "high wrong-unit:.* milliseconds"
	for i := range rounds {
		time.Sleep(time.Duration(gap) * time.Microsecond)
		gap = int(time.Until(end).Nanoseconds() / int64(rounds-i) / 1000000)
	}
}

func laterRound(first func() int) {
	gap := first()
	for range 3 {
		time.Sleep(time.Duration(gap) * time.Second)
		gap = 2 * 3600 * 1000 // want "high wrong-unit:.*is multiplied by time.Second"
	}
}

func misnamed(d time.Duration) (whole, rest int64) {
	secondsLeft := int64(d / time.Microsecond) // want "low wrong-unit:.* microseconds.* seconds"
	seconds := secondsLeft / 1000000
	return seconds, secondsLeft - seconds*1000000
}
