// Package numberasduration casts numbers that are not in nanoseconds to a Duration.
package numberasduration

import (
	"math"
	"time"

	"example.com/api"
)

func tallies(baseSeconds, attempt int, jitter float64) {
	time.Sleep(time.Duration(baseSeconds * attempt))         // want "high number-as-duration:.* seconds"
	time.Sleep(time.Duration(baseSeconds << attempt))        // want "high number-as-duration:.* seconds"
	time.Sleep(time.Duration(float64(baseSeconds) * jitter)) // want "high number-as-duration:.* seconds"
	time.Sleep(time.Duration(1 << attempt))                  // want "high bare-constant:.*takes it for nanoseconds"
	time.Sleep(time.Duration(math.Pow(2, float64(attempt)))) // want "high bare-constant:.*takes it for nanoseconds"
	time.Sleep(time.Duration(1<<attempt) * time.Second)
}

func scales(l *api.Limits) {
	time.Sleep(time.Duration(l.ReadSeconds)) // want "high number-as-duration:.* seconds"
	time.Sleep(time.Duration(l.KeepDays))    // want "high number-as-duration:.* days"
	time.Sleep(time.Duration(l.RatioHours))  // want "high number-as-duration:.* hours"
	time.Sleep(time.Minute / time.Duration(l.ReadSeconds))
	time.Sleep(time.Duration(l.PollMillis) * time.Second) // want "high wrong-unit:.*is multiplied by time.Second"
	time.Sleep(time.Duration(l.ReadSeconds) * 900 * time.Millisecond)
	time.Sleep(time.Duration(l.ReadSeconds) * 1000 * time.Millisecond)
	time.Sleep(time.Duration(l.KeepDays) * 24 * time.Hour)
	time.Sleep(time.Duration(l.KeepDays) * 8 * time.Hour)
	time.Sleep(time.Duration(l.KeepDays) * time.Hour) // want "high wrong-unit:.* days"
	time.Sleep(time.Duration(l.PollMillis * 1e6))
	time.Sleep(time.Duration(l.PollMillis * 1e3)) // want "high number-as-duration:.* microseconds"
	time.Sleep(time.Duration(time.Now().UnixNano()%500) * time.Millisecond)
	l.PollMillis = int64(time.Since(time.Now()) / time.Second) // want "high wrong-unit:.* seconds.* milliseconds"
	l.PollMillis = 1000 * time.Minute.Milliseconds()
	l.PollMillis = int64(time.Second*10) / 1e6
	l.PollMillis = int64(l.KeepDays) * (24 * time.Hour).Milliseconds()
}

type page struct {
	Refresh time.Duration `json:"refresh"`
	Stale   time.Duration `json:"stale"`
}

func render(d time.Duration, send func(any)) {
	p := page{Refresh: time.Duration(d.Milliseconds())}
	p.Stale = time.Duration(d.Milliseconds()) // want "high number-as-duration:.* milliseconds"
	send(p)
	time.Sleep(p.Stale)
}

type game struct {
	SecondsPerRound int
	DaysPerWeek     int
	// Cost is in microseconds per route.
	Cost int
}

type millis float64

func (m millis) duration() time.Duration {
	const factor = millis(time.Millisecond)
	return time.Duration(m * factor)
}

func perItem(g game, start time.Time) bool {
	time.Sleep(time.Duration(g.SecondsPerRound)) // want "high number-as-duration:.* seconds"
	time.Sleep(time.Duration(g.Cost))            // want "high number-as-duration:.* microseconds"
	time.Sleep(time.Duration(g.DaysPerWeek))
	const twentyMillis, fiveMinutes = 20, 300
	return time.Since(start).Seconds() > fiveMinutes || int64(time.Since(start)) > twentyMillis // want "high duration-as-number:.*twentyMillis"
}
