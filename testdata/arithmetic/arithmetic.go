// Package arithmetic tells conversions from other factors.
package arithmetic

import (
	"fmt"
	"math"
	"time"
)

type Report struct {
	MeanMillis float64
	WaitMillis int64
}

const (
	rounds          = 1000
	drift           = 0.001
	thousand        = 1000
	millisPerSecond = 1000
)

func named(r *Report, totalMillis float64) {
	r.MeanMillis = totalMillis / rounds
	r.MeanMillis = totalMillis * drift
	r.MeanMillis = totalMillis / thousand        // want "wrong-unit"
	r.MeanMillis = totalMillis / millisPerSecond // want "wrong-unit"
}

const (
	shiftMinutes = 480
	margin       = 1.25
)

var shiftSeconds = int64(shiftMinutes * 60 * margin)

// The queue's stamps are not what their source is named for.
func ceiling(stamp int64) int64 {
	const step = int64(time.Millisecond)
	return (stamp + step - 1) / step
}

func ceilings(r *Report) int64 { return ceiling(r.WaitMillis) }

func powers(r *Report, tookNanos int64) {
	r.WaitMillis = tookNanos / 10e6 // want "does not give the milliseconds"
	r.WaitMillis = tookNanos / 1e6
}

func spelled(r *Report) {
	r.WaitMillis = 24 * 60 * 60 // want `24 \* 60 \* 60 is in seconds, but WaitMillis takes milliseconds.*low confidence`
	r.WaitMillis = 5 * 60 * 1000
}

func tallies(baseSeconds, attempt int, jitter float64) {
	time.Sleep(time.Duration(baseSeconds * attempt))         // want "number-as-duration"
	time.Sleep(time.Duration(baseSeconds << attempt))        // want "number-as-duration"
	time.Sleep(time.Duration(float64(baseSeconds) * jitter)) // want "number-as-duration"
	time.Sleep(time.Duration(1 << attempt))                  // want "takes it for nanoseconds"
	time.Sleep(time.Duration(math.Pow(2, float64(attempt)))) // want "takes it for nanoseconds"
	time.Sleep(time.Duration(1<<attempt) * time.Second)
}

func limits(start time.Time, d time.Duration) bool {
	return time.Since(start) > 30 || // want "30 has no unit"
		time.Since(start) > 0 || d > 30
}

// Each round leads to the next unit, until the number is small enough.
func shrink(d time.Duration) {
	n := d.Nanoseconds()
	for n > 1000 {
		n /= 1000
	}
	time.Sleep(time.Duration(n))
	_ = Report{WaitMillis: n}
}

const slot = 100_000

func shares(r *Report, d time.Duration) {
	r.WaitMillis = int64(d / (4 * 1000 * 1000))
	r.WaitMillis = int64(d / 10e6) // want "duration-as-number"
	slots := int(d / slot)
	fmt.Printf("%.1f seconds", float64(slots)/10000)
}
