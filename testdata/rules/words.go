// Package rules shows the exceptions of the catalogue, one file for each
// principle: correct code that stays silent, beside a neighbour that is reported.
package rules

import (
	"fmt"
	"log"
	"log/slog"
	"time"
)

// This file: a word may not state this number's unit.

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
	w.WaitMillis = n.lastHours // want `n.lastHours is in hours`
}

func unitWordInside(n names, w *wire) {
	w.WaitMillis = n.secondsView
	w.WaitMillis = n.secondsLeft // want `n.secondsLeft is in seconds`
}

func millicores(n names, cpuNanos int64) bool {
	return n.cpuMillis > cpuNanos
}

func notCores(n names, busyNanos int64) bool {
	return n.idleMillis > busyNanos // want `wrong-unit`
}

func twoUnitsInName(n names, w *wire) {
	w.WaitMillis = n.msToSeconds
}

func shortenedPrefix(n names, w *wire) {
	time.Sleep(time.Duration(n.pauseMillSec) * time.Millisecond)
	w.WaitSeconds = n.pauseMillSec // want `n.pauseMillSec is in milliseconds`
}

type comments struct {
	// The default is 5 minutes; it is given in seconds.
	lease int64
	// How long it took, in seconds precision.
	took int64
	// It is shown in seconds, and stored with all its nanoseconds.
	shown int64
	// In seconds, from now or since the epoch.
	due int64
	// In seconds since the epoch.
	born int64
	// In hours per week.
	pace int64
}

func lengthInProse(c comments) {
	time.Sleep(time.Duration(c.lease)) // want `c.lease is in seconds`
}

func rateInProse(c comments) {
	time.Sleep(time.Duration(c.pace))
}

func precisionInProse(c comments) {
	time.Sleep(time.Duration(c.took))
}

func twoUnitsInProse(c comments) {
	time.Sleep(time.Duration(c.shown))
}

func offsetInProse(c comments) {
	time.Sleep(time.Duration(c.due) * time.Second)
	time.Sleep(time.Duration(c.born) * time.Second) // want `epoch-unit`
}

func sentenceIsNoKey(d time.Duration) {
	slog.Info("slow", "gave up after waiting for seconds", d.Milliseconds())
	slog.Info("slow", "waited_seconds", d.Milliseconds()) // want `text-unit`
}

func labelOfTheNextVerb(d time.Duration) {
	log.Printf("took=%d seconds=%.0f", d.Milliseconds(), d.Seconds())
	log.Printf("took %d seconds: %.0f", d.Milliseconds(), d.Seconds())
	fmt.Println("took", d.Milliseconds(), "seconds", d.Seconds())
	log.Printf("took %d seconds", d.Milliseconds()) // want `text-unit`
}

func ambiguousSuffix(shortest, longest time.Duration) {
	log.Printf("%d min %d max", shortest.Milliseconds(), longest.Milliseconds())
	log.Printf("%d minutes", shortest.Milliseconds()) // want `text-unit`
}

// An Ns tells namespaces apart.
type Ns int

// A Nanos is a reading of a stopwatch.
type Nanos int64

func hintedType(id Ns, n Nanos, w *wire) {
	w.WaitMillis = int64(id)
	w.WaitMillis = int64(n) // want `is in nanoseconds`
}

// A Weight is any sample of a profile. The wall profile reports it in seconds.
type Weight int64

// A Span is a length in seconds. Reports round it.
type Span int64

func asideOnType(weight Weight, span Span) {
	time.Sleep(time.Duration(weight))
	time.Sleep(time.Duration(span)) // want `span is in seconds`
}

type labels struct {
	ownerSec     any
	limitSeconds any
}

func namedText(l *labels, d time.Duration) {
	l.ownerSec = d.Milliseconds()
	l.limitSeconds = d.Milliseconds() // want `limitSeconds takes seconds`
}

func roundToSeconds(elapsed int64) time.Duration { return time.Duration(elapsed).Round(time.Second) }

func printSeconds(elapsed int64) { fmt.Println(elapsed) }

func suffixOfResult(d time.Duration) {
	printSeconds(int64(d)) // want `parameter elapsed of printSeconds takes seconds`
}

func loneKey(d time.Duration) {
	slog.Info("slow", slog.Int64("sec", d.Milliseconds()))
	slog.Info("slow", slog.Int64("wait_secs", d.Milliseconds())) // want `text-unit`
}

// A Precision says how a stamp is counted.
type Precision int64

const (
	// Coarse stamps are in seconds.
	Coarse Precision = 4
	// Lease is in seconds.
	Lease = 4
)

type frame struct{ StepMillis int64 }

func codeOfAnEnumeration(f *frame) {
	f.StepMillis = int64(Coarse)
	f.StepMillis = Lease // want `Lease is in seconds.*low confidence`
}
