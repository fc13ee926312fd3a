// Package protection holds the fixtures of unstated-unit. This file has the declarations that its fix states the unit of.
package protection

import (
	"database/sql"
	"flag"
	"strconv"
	"time"
)

type session struct {
	// heartbeat is in seconds. A comment alone is too weak against a chosen unit.
	heartbeat int           // want `a wrong unit in time\.Duration\(s\.heartbeat\) \* time\.Second at protection/pinned\.go:\d+ would not be reported; if heartbeat is in seconds, write //timeunits:unit seconds above the declaration of heartbeat \(unstated-unit\)`
	lastSeen  int64         `json:"seen"` // keeps its comment // want `a wrong unit in time\.Now\(\)\.UnixNano\(\) at protection/pinned\.go:\d+ would not be reported; if lastSeen is a Unix time in milliseconds, write //timeunits:unit unix-milliseconds above the declaration of lastSeen \(unstated-unit\)`
	low, high int           // want `a wrong unit in time\.Duration\(s\.high\) \* time\.Minute at protection/pinned\.go:\d+ would not be reported; if high is in minutes, write //timeunits:unit high=minutes above the declaration of high \(unstated-unit\)`
	rest      time.Duration // want `a wrong unit in s\.rest \* time\.Second at protection/pinned\.go:\d+ would not be reported; if rest is in seconds, write //timeunits:unit seconds above the declaration of rest \(unstated-unit\)`
}

// Two conversions give one report.
func (s *session) beat() <-chan time.Time {
	return time.After(time.Duration(s.heartbeat) * time.Second)
}

func (s *session) late() time.Duration { return 2 * (time.Duration(s.heartbeat) * time.Second) }

func (s *session) touch() { s.lastSeen = time.Now().UnixNano() / 1e6 }

func (s *session) ceiling() time.Duration { return time.Duration(s.high) * time.Minute }

func newSession() *session { return &session{rest: 30} }

func (s *session) pause() { time.Sleep(s.rest * time.Second) }

var Backoff = 250 // want `a wrong unit in time\.Duration\(Backoff\) \* time\.Millisecond at protection/pinned\.go:\d+ would not be reported; if Backoff is in milliseconds, write //timeunits:unit milliseconds above the declaration of Backoff \(unstated-unit\)`

func retry() { time.Sleep(time.Duration(Backoff) * time.Millisecond) }

// Between has two parameters to state.
func Between(from, to int64) (time.Time, time.Time) { // want `a wrong unit in time\.Unix\(from, 0\) at protection/pinned\.go:\d+ would not be reported; if parameter from of Between is a Unix time in seconds, write //timeunits:unit from=unix-seconds above the declaration of Between \(unstated-unit\)` `a wrong unit in time\.Unix\(0, to\) at protection/pinned\.go:\d+ would not be reported; if parameter to of Between is a Unix time in nanoseconds, write //timeunits:unit to=unix-nanoseconds above the declaration of Between \(unstated-unit\)`
	start := time.Unix(from, 0)
	return start, time.Unix(0, to)
}

func Uptime(since time.Time) float64 { return time.Since(since).Hours() } // want `a wrong unit in time\.Since\(since\)\.Hours\(\) at protection/pinned\.go:\d+ would not be reported; if the result of Uptime is in hours, write //timeunits:unit return=hours above the declaration of Uptime \(unstated-unit\)`

func fromFlag() time.Duration {
	poll := flag.Int("poll", 0, "how often to look") // want "unstated-unit"
	return time.Duration(*poll) * time.Minute
}

// The name of a local is too weak against a chosen unit.
func named(text string) time.Duration {
	holdMinutes := len(text) // want "if holdMinutes is in minutes"
	return time.Duration(holdMinutes) * time.Minute
}

func locals(db *sql.DB, text string) (time.Duration, error) {
	now := time.Now().Unix() // want `a wrong unit in time\.Now\(\)\.Unix\(\) at protection/pinned\.go:\d+ would not be reported; if now is a Unix time in seconds, write //timeunits:unit unix-seconds above the declaration of now \(unstated-unit\)`
	_, _ = db.Exec("DELETE FROM jobs WHERE due < ?", now)
	n, err := strconv.Atoi(text) // want `a wrong unit in time\.Duration\(n\) \* time\.Second at protection/pinned\.go:\d+ would not be reported; if n is in seconds, write //timeunits:unit n=seconds above the declaration of n \(unstated-unit\)`
	return time.Duration(n) * time.Second, err
}
