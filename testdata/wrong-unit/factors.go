// Package wrongunit lets plain numbers in different units meet, and tells conversions from other factors.
package wrongunit

import (
	"fmt"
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
	r.MeanMillis = totalMillis / thousand        // want "high wrong-unit:.* seconds.* milliseconds"
	r.MeanMillis = totalMillis / millisPerSecond // want "high wrong-unit:.* seconds.* milliseconds"
}

const (
	shiftMinutes = 480
	margin       = 1.25
)

var shiftSeconds = int64(shiftMinutes * 60 * margin)

func powers(r *Report, tookNanos int64) {
	r.WaitMillis = tookNanos / 10e6 // want "high wrong-unit:.*does not give the milliseconds"
	r.WaitMillis = tookNanos / 1e6
}

func spelled(r *Report) {
	r.WaitMillis = 24 * 60 * 60 // want "low wrong-unit:.* seconds.* milliseconds"
	r.WaitMillis = 5 * 60 * 1000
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
	r.WaitMillis = int64(d / 10e6) // want "high duration-as-number:.* milliseconds"
	slots := int(d / slot)
	fmt.Printf("%.1f seconds", float64(slots)/10000)
}

// A wire states its units, so that the fixtures have something to clash with.
type wire struct {
	WaitSeconds int64
	WaitMillis  int64
}

func unitAsFactor(elapsedMicros, elapsedMillis int64, w *wire) {
	w.WaitSeconds = elapsedMicros / int64(time.Millisecond)
	w.WaitSeconds = elapsedMillis / int64(time.Second) // want "high wrong-unit:.*elapsedMillis is in milliseconds"
}

func foldedConversion(stepMillis int64, d time.Duration, w *wire) {
	const steps = 400
	w.WaitSeconds = steps * stepMillis / 1000
	w.WaitMillis = stepMillis * 900 / 1000
	w.WaitSeconds = stepMillis * 9 / 10   // want "high wrong-unit:.* milliseconds.* seconds"
	w.WaitSeconds = int64(d) * 900 / 1000 // want "high duration-as-number:.* seconds"
}

func smallUnitAsFactor(d time.Duration, read func() int64, w *wire) {
	w.WaitMillis = read() * int64(time.Microsecond)
	w.WaitSeconds = d.Nanoseconds() / int64(time.Microsecond) // want "high wrong-unit:.* microseconds.* seconds"
}

func countOfIntervals(d time.Duration, w *wire) {
	const frame = 5 * time.Second
	w.WaitMillis = int64(d / frame)
	w.WaitMillis = int64(d / time.Second) // want "high wrong-unit:.* seconds.* milliseconds"
}

func thousandConverts(start time.Time, w *wire) {
	w.WaitMillis = time.Since(start).Milliseconds() / 1000 // want "high wrong-unit:.* seconds.* milliseconds"
}

func packed(t time.Time) int { return t.Hour()*10000 + t.Minute()*100 + t.Second() }

func clockDigits(t time.Time, timeoutMinutes, timeoutHours int) (packed, sum int) {
	return t.Hour() + t.Minute(),
		timeoutHours + timeoutMinutes // want "high wrong-unit:.* minutes.* hours"
}
