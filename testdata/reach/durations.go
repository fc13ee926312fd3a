package reach

import (
	"flag"
	"time"
)

const backoff, spread = 2 * time.Second, 50 * time.Millisecond

func products(start time.Time, base, jitter, attempts time.Duration) {
	time.Sleep(time.Since(start) * time.Until(start)) // want `both a time.Duration, so their product is no length of time \(`
	time.Sleep(base * jitter)
	time.Sleep(base * attempts)
	time.Sleep(time.Since(start) * spread / backoff)
}

func variance(start time.Time, mean time.Duration) {
	off, next := time.Since(start)-mean, time.Since(start)-mean/2
	time.Sleep(off * next)
}

type tuning struct {
	Pause, Limit time.Duration
	Lifetime     time.Duration
}

func (t *tuning) flags() { flag.DurationVar(&t.Pause, "pause", time.Second, "") }

func (t *tuning) normalize() {
	t.Pause *= time.Second // want "t.Pause is already a time.Duration"
	t.Limit *= time.Second
}

func (t *tuning) row() int32 { return int32(t.Lifetime) } // want "truncation"

func limits(start time.Time) {
	wait := time.Since(start) + backoff
	if wait > 5000 { // want "5000 has no unit"
		return
	}
	either := time.Until(start) + spread
	if either < 1000 {
		either *= time.Second
	}
	time.Sleep(wait + either)
}

type span time.Duration

var usual = struct{ Gap span }{span(30)} // want "bare-constant"

func gap() { time.Sleep(time.Duration(usual.Gap)) }

type stamp struct {
	Seconds int64
	Nanos   int32
}

func fractions(ticks, rate int64, t time.Time, d time.Duration) {
	time.Unix(ticks/90000, ticks%90000) // want "what is left of a second"
	time.Unix(ticks/rate, ticks%rate)
	time.Unix(ticks/1e9, ticks%1e9)
	time.Unix(ticks/1000, ticks%1000*1e6)
	_ = stamp{Seconds: int64(d.Seconds()), Nanos: int32(d.Nanoseconds())} // want "Nanos takes only the fraction of a second"
	_ = stamp{Seconds: t.Unix(), Nanos: int32(t.UnixNano())}              // want "Nanos takes only the fraction of a second"
	_ = stamp{Seconds: t.Unix(), Nanos: int32(t.Nanosecond())}
}

type game struct {
	SecondsPerRound int
	DaysPerWeek     int
	// Cost is in microseconds per route.
	Cost int
}

func perItem(g game, start time.Time) bool {
	time.Sleep(time.Duration(g.SecondsPerRound)) // want "is in seconds"
	time.Sleep(time.Duration(g.Cost))            // want "is in microseconds"
	time.Sleep(time.Duration(g.DaysPerWeek))
	const twentyMillis, fiveMinutes = 20, 300
	return time.Since(start).Seconds() > fiveMinutes || int64(time.Since(start)) > twentyMillis // want "twentyMillis"
}

type millis float64

func (m millis) duration() time.Duration {
	const factor = millis(time.Millisecond)
	return time.Duration(m * factor)
}

func misnamed(d time.Duration) (whole, rest int64) {
	secondsLeft := int64(d / time.Microsecond)
	seconds := secondsLeft / 1000000
	return seconds, secondsLeft - seconds*1000000
}

func bySize(stamp int64) time.Time {
	if stamp > 1e15 {
		stamp /= int64(time.Second) / 1000 // want "low confidence"
	}
	return time.Unix(stamp, 0)
}
