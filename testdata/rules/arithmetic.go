package rules

import (
	"math"
	"strconv"
	"time"
)

// Arithmetic has several readings.

func unitAsFactor(elapsedMicros, elapsedMillis int64, w *wire) {
	w.WaitSeconds = elapsedMicros / int64(time.Millisecond)
	w.WaitSeconds = elapsedMillis / int64(time.Second) // want `elapsedMillis is in milliseconds`
}

func foldedConversion(stepMillis int64, d time.Duration, w *wire) {
	const steps = 400
	w.WaitSeconds = steps * stepMillis / 1000
	w.WaitMillis = stepMillis * 900 / 1000
	w.WaitSeconds = stepMillis * 9 / 10   // want `is in milliseconds`
	w.WaitSeconds = int64(d) * 900 / 1000 // want `duration-as-number`
}

func smallUnitAsFactor(d time.Duration, read func() int64, w *wire) {
	w.WaitMillis = read() * int64(time.Microsecond)
	w.WaitSeconds = d.Nanoseconds() / int64(time.Microsecond) // want `is in microseconds`
}

func countOfIntervals(d time.Duration, w *wire) {
	const frame = 5 * time.Second
	w.WaitMillis = int64(d / frame)
	w.WaitMillis = int64(d / time.Second) // want `is in seconds`
}

func clockDigits(t time.Time, timeoutMinutes, timeoutHours int) (packed, sum int) {
	return t.Hour() + t.Minute(),
		timeoutHours + timeoutMinutes // want `wrong-unit`
}

func proportion(budget, done, all time.Duration) {
	time.Sleep(budget * done / all)
	time.Sleep(budget * done / time.Second)
	time.Sleep(time.Minute * done / all)
}

func proportionOfRealDurations(start time.Time, w *wire) {
	spent, slice := time.Since(start), 250*time.Millisecond
	time.Sleep(spent * slice / time.Second)
	time.Sleep(spent * time.Second / slice)
	time.Sleep(spent * time.Until(start) / time.Second)
	w.WaitMillis = (spent * time.Until(start) / time.Second).Milliseconds()
	time.Sleep(spent * time.Second) // want `double-scaling`
}

func thousandConverts(start time.Time, w *wire) {
	w.WaitMillis = time.Since(start).Milliseconds() / 1000 // want `is in seconds`
}

func wholeAndFraction(text string) time.Duration {
	length, _ := strconv.ParseFloat(text, 64)
	_, fraction := math.Modf(length)
	return time.Duration(length)*time.Second + time.Duration(fraction*1e9)
}

func wholeAndRest(text string) time.Duration {
	length, _ := strconv.ParseFloat(text, 64)
	return time.Duration(length)*time.Second + time.Duration((length-math.Floor(length))*float64(time.Second))
}

func wholeAlone(text string) time.Duration {
	length, _ := strconv.ParseFloat(text, 64)
	return time.Duration(length) * time.Second // want `time\.Duration\(length\) drops the fraction before it is multiplied by time\.Second \[low confidence\] \(truncation\)`
}

var epoch = time.Unix(0, 0)

func offsetFromEpoch(t time.Time) {
	_ = time.Unix(int64(t.Sub(epoch).Seconds()), 0)
	_ = time.UnixMilli(time.Since(epoch).Milliseconds())
	_ = time.Unix(0, int64(t.Sub(epoch)))
	_ = time.Unix(t.Sub(epoch).Milliseconds(), 0) // want `epoch-unit`
}

type lease struct{ from, until time.Time }

func meanLease(leases []lease) {
	var total time.Duration
	for _, l := range leases {
		total += l.until.Sub(l.from)
	}
	time.Sleep(total / time.Duration(len(leases)))
}

func shard(t time.Time) int64 { return t.UnixMilli() / 1e6 % 100 }
