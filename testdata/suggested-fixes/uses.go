package suggestedfixes

import (
	"fmt"
	"time"
)

// A fix must be right for every use of the number.

type lease struct {
	termSeconds, pollMillis int64
	lastMs                  int64
}

func twoUnits(d time.Duration) lease {
	n := int64(d)
	return lease{termSeconds: n, pollMillis: n / 1e6} // want "high duration-as-number:.* seconds"
}

func printedTwice(d time.Duration) string {
	return fmt.Sprintf("%[1]ds (%[1]d)", d.Milliseconds()) // want "low text-unit:.* milliseconds.* seconds"
}

func recorded(l *lease, d time.Duration, record func(...any)) {
	n := int64(d) // want "high duration-as-number:.* seconds"
	l.termSeconds = n
	record(n)
}

// Sixty cannot be meant as nanoseconds.
func capped(l *lease, d time.Duration) {
	l.termSeconds = min(int64(d), 60) // want "high duration-as-number:.* seconds"
}

func forever(waitSeconds int) {
	if d := time.Duration(waitSeconds); d != -1 { // want "high number-as-duration:.* seconds"
		time.Sleep(d)
	}
}

// Zero is the same in every unit.
func unlessZero(waitSeconds int) {
	d := time.Duration(waitSeconds) // want "high number-as-duration:.* seconds"
	if d <= 0 {
		return
	}
	time.Sleep(d)
}

func meantToDivide(start time.Time) (lease, float64) {
	l := lease{pollMillis: int64(time.Since(start) * time.Millisecond)} // want "high double-scaling"
	return l, float64(time.Since(start) * time.Second)                  // want "high double-scaling"
}

// One number cannot be made right for both verbs.
func printedInTwoUnits(d time.Duration) string {
	return fmt.Sprintf("%[1]ds (%[1]dms)", d.Milliseconds()) // want "low text-unit:.* milliseconds.* seconds"
}

func idle(l *lease, now time.Time) bool {
	return now.Unix()-l.lastMs > 300 // want "high epoch-unit:.* seconds.* milliseconds"
}
