// Package flow follows units through locals, slots and functions.
package flow

import (
	"math"
	"strconv"
	"time"
)

type Limits struct {
	ReadSeconds int64
	PollMillis  int64
	KeepDays    int
	RatioHours  float64
}

func changesUnit(l *Limits) {
	n := l.ReadSeconds
	n *= 1000
	l.PollMillis = n
	n = l.PollMillis
	l.ReadSeconds = n // want "n is in milliseconds, from PollMillis, but ReadSeconds takes seconds"
}

func earlyExit(l *Limits, quick bool) {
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

func overriddenDefault(l *Limits, custom bool) {
	n := l.PollMillis
	if custom {
		n = l.ReadSeconds // want "wrong-unit"
	}
	l.PollMillis = n
}

func guessesUnit(stamp int64) time.Time {
	if stamp > 1e12 {
		stamp /= 1000
	}
	return time.Unix(stamp, 0)
}

func keepsUnit(l *Limits, text string) {
	l.PollMillis = -l.ReadSeconds                               // want "wrong-unit"
	l.PollMillis = min(l.ReadSeconds, 60)                       // want "wrong-unit"
	l.PollMillis = int64(math.Ceil(float64(l.ReadSeconds) / 2)) // want "wrong-unit"
	l.PollMillis = l.ReadSeconds * 60                           // want "wrong-unit"
	l.PollMillis = l.ReadSeconds*1000 + l.PollMillis%1000
	l.PollMillis = int64(l.KeepDays) * 24 * 60 * 60 * 1000
	l.ReadSeconds = int64(l.RatioHours * 3600)
	l.PollMillis, _ = strconv.ParseInt(strconv.FormatInt(l.ReadSeconds, 10), 10, 64) // want "wrong-unit"
	_ = l.PollMillis + l.ReadSeconds                                                 // want "is combined with"
	_ = l.PollMillis / l.ReadSeconds
}

func scales(l *Limits) {
	time.Sleep(time.Duration(l.ReadSeconds)) // want "number-as-duration"
	time.Sleep(time.Duration(l.KeepDays))    // want "number-as-duration"
	time.Sleep(time.Duration(l.RatioHours))  // want "number-as-duration"
	time.Sleep(time.Minute / time.Duration(l.ReadSeconds))
	time.Sleep(time.Duration(l.PollMillis) * time.Second) // want "is multiplied by time.Second"
	time.Sleep(time.Duration(l.ReadSeconds) * 900 * time.Millisecond)
	time.Sleep(time.Duration(l.ReadSeconds) * 1000 * time.Millisecond)
	time.Sleep(time.Duration(l.KeepDays) * 24 * time.Hour)
	time.Sleep(time.Duration(l.KeepDays) * 8 * time.Hour)
	time.Sleep(time.Duration(l.KeepDays) * time.Hour) // want "wrong-unit"
	time.Sleep(time.Duration(l.PollMillis * 1e6))
	time.Sleep(time.Duration(l.PollMillis * 1e3)) // want "is in microseconds"
	time.Sleep(time.Duration(time.Now().UnixNano()%500) * time.Millisecond)
	l.PollMillis = int64(time.Since(time.Now()) / time.Second) // want "wrong-unit"
	l.PollMillis = 1000 * time.Minute.Milliseconds()
	l.PollMillis = int64(time.Second*10) / 1e6
	l.PollMillis = int64(l.KeepDays) * (24 * time.Hour).Milliseconds()
}

func onlyTheNameIsWrong(d time.Duration, l *Limits) {
	waitSeconds := d.Milliseconds()
	l.PollMillis = waitSeconds
}

func nameAgreesWithUse(d time.Duration, l *Limits) {
	waitSeconds := d.Milliseconds() // want "duration-as-number"
	l.ReadSeconds = waitSeconds
}

type ThreadID int64

func notTime(batchMs []ThreadID, l *Limits) { l.ReadSeconds = int64(batchMs[0]) }
