package clues

import (
	"fmt"
	"time"
)

// A unit word in a name does not always give the unit of the number.

// A wire states its units, so that the fixtures have something to clash with.
type wire struct {
	WaitSeconds int64
	WaitMillis  int64
}

type names struct {
	last24Hours  int64
	lastHours    int64
	secondsView  int64
	secondsLeft  int64
	cpuMillis    int64
	idleMillis   int64
	msToSeconds  int64
	pauseMillSec int64
}

func namedLength(n names, w *wire) {
	w.WaitMillis = n.last24Hours
	w.WaitMillis = n.lastHours // want "high wrong-unit:.*n.lastHours is in hours"
}

func unitWordInside(n names, w *wire) {
	w.WaitMillis = n.secondsView
	w.WaitMillis = n.secondsLeft // want "high wrong-unit:.*n.secondsLeft is in seconds"
}

func millicores(n names, cpuNanos int64) bool {
	return n.cpuMillis > cpuNanos
}

func twoUnitsInName(n names, w *wire) {
	w.WaitMillis = n.msToSeconds
}

func shortenedPrefix(n names, w *wire) {
	time.Sleep(time.Duration(n.pauseMillSec) * time.Millisecond)
	w.WaitSeconds = n.pauseMillSec // want "high wrong-unit:.* milliseconds.* seconds"
}

// An Ns tells namespaces apart.
type Ns int

// A Nanos is a reading of a stopwatch.
type Nanos int64

func ambiguousType(id Ns, n Nanos, w *wire) {
	w.WaitMillis = int64(id)
	w.WaitMillis = int64(n) // want "high wrong-unit:.* nanoseconds.* milliseconds"
}

type labels struct {
	ownerSec     any
	limitSeconds any
}

func namedText(l *labels, d time.Duration) {
	l.ownerSec = d.Milliseconds()     // want "high duration-as-number:.* milliseconds.* seconds"
	l.limitSeconds = d.Milliseconds() // want "high duration-as-number:.*limitSeconds takes seconds"
}

func roundToSeconds(elapsed int64) time.Duration { return time.Duration(elapsed).Round(time.Second) }

func printSeconds(elapsed int64) { fmt.Println(elapsed) }

func suffixOfResult(d time.Duration) {
	printSeconds(int64(d)) // want "high duration-as-number:.*parameter elapsed of printSeconds takes seconds"
}

// Samples arrive in seconds, and this leads from there.
const secondsToNs = float64(time.Second)

func profile(nsec uint) { time.Sleep(time.Duration(nsec) * time.Second) }

func nanosecondsOnPurpose(n int64) any {
	keepHours := int(time.Duration(n) * time.Second) // want "high duration-as-number:.* hours"
	return keepHours
}

// reading is a reading of the clock, not in seconds.
var reading int64

func notCores(n names, busyNanos int64) bool {
	return n.idleMillis > busyNanos // want "high wrong-unit:.* nanoseconds.* milliseconds"
}

func total(d time.Duration) (sumSec int64) { return d.Milliseconds() } // want "high duration-as-number"
