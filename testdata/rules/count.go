package rules

import (
	"time"

	"fixtures/rules/other"
)

// A Duration may hold a count, a code or an offset.

type poller struct {
	every  time.Duration
	legacy bool
}

func countOrDuration() []poller { return []poller{{30, true}, {time.Minute, false}} }

func (p *poller) wait() {
	if p.legacy {
		time.Sleep(p.every * time.Second)
	} else {
		time.Sleep(p.every)
	}
}

func orElse(d, fallback time.Duration) time.Duration {
	if d == 0 {
		return fallback
	}
	return d
}

func helperTakesAny(n, d time.Duration) {
	time.Sleep(orElse(n, 30) * time.Second)
	time.Sleep(orElse(d, time.Minute))
}

type schedule struct{ steps time.Duration }

func quotientIsCount(s *schedule, total, step time.Duration) { s.steps = total / step }

func (s *schedule) report(w *wire) { w.WaitMillis = int64(s.steps) }

// A Duration of ticks is no bare constant.
type counter struct{ ticks time.Duration }

func (c *counter) reset() { c.ticks = 100 }

func (c *counter) length() time.Duration { return c.ticks * 10 * time.Millisecond }

// Backlog is for importers to multiply.
var Backlog time.Duration = 30

var drain time.Duration = 30 // want `bare-constant`

func scaledByImporters() {
	time.Sleep(other.Patience * time.Second)
	time.Sleep(other.Defaults().Idle * time.Second)
	time.Sleep(drain)
}

const (
	noLimit      = -1 // in seconds
	defaultLimit = 30 // in seconds
)

func negativeConstant(w *wire) {
	w.WaitMillis = noLimit
	w.WaitMillis = other.Forever
	time.Sleep(noLimit)
	time.Sleep(defaultLimit) // want `defaultLimit is in seconds`
}

func markerOnOneBranch(ttlSeconds int64) time.Duration {
	if ttlSeconds < 0 {
		return time.Duration(ttlSeconds)
	}
	return time.Duration(ttlSeconds) * time.Second
}

func markerAfterTheReturn(ttlSeconds int64) time.Duration {
	if ttlSeconds > 0 {
		return time.Duration(ttlSeconds) * time.Second
	}
	return time.Duration(ttlSeconds)
}

func unscaledOnTheWrongBranch(ttlSeconds int64) {
	if ttlSeconds > 0 {
		time.Sleep(time.Duration(ttlSeconds)) // want `ttlSeconds is in seconds`
	}
}

type lock struct{ ExpiryUnixNanos int64 }

func (l *lock) hold(forever bool) {
	const century, day = 100 * 365 * 24 * time.Hour, 24 * time.Hour
	l.ExpiryUnixNanos = century.Nanoseconds() // want "low confidence.*epoch-unit"
	if !forever {
		l.ExpiryUnixNanos = day.Nanoseconds() // want `epoch-unit`
	}
}

func lengthOr(text string, usual time.Duration) time.Duration {
	if d, err := time.ParseDuration(text); err == nil {
		return d
	}
	return usual
}

func defaultOfALength(text string) {
	time.Sleep(lengthOr(text, 30)) // want "bare-constant"
}

type wheel struct{ before, after time.Duration }

func newWheel() wheel { return wheel{before: 2} }

func (w wheel) countsTogether() bool {
	time.Sleep(w.before * time.Minute)
	return w.before > w.after // want "low confidence.*number-as-duration"
}
