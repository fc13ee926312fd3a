package doublescaling

import "time"

// A product of two Durations is no length of time, unless a division follows.

const backoff, spread = 2 * time.Second, 50 * time.Millisecond

func products(start time.Time, base, jitter, attempts time.Duration) {
	time.Sleep(time.Since(start) * time.Until(start)) // want "high double-scaling"
	time.Sleep(base * jitter)
	time.Sleep(base * attempts)
	time.Sleep(time.Since(start) * spread / backoff)
}

func variance(start time.Time, mean time.Duration) {
	off, next := time.Since(start)-mean, time.Since(start)-mean/2
	time.Sleep(off * next)
}

func proportion(budget, done, all time.Duration) {
	time.Sleep(budget * done / all)
	time.Sleep(budget * done / time.Second)
	time.Sleep(time.Minute * done / all)
}

// A wire states its units, so that the fixtures have something to clash with.
type wire struct {
	WaitSeconds int64
	WaitMillis  int64
}

func proportionOfRealDurations(start time.Time, w *wire) {
	spent, slice := time.Since(start), 250*time.Millisecond
	time.Sleep(spent * slice / time.Second)
	time.Sleep(spent * time.Second / slice)
	time.Sleep(spent * time.Until(start) / time.Second)
	w.WaitMillis = (spent * time.Until(start) / time.Second).Milliseconds()
	time.Sleep(spent * time.Second) // want "high double-scaling"
}

type lease struct{ from, until time.Time }

func meanLease(leases []lease) {
	var total time.Duration
	for _, l := range leases {
		total += l.until.Sub(l.from)
	}
	time.Sleep(total / time.Duration(len(leases)))
}

func intervals(d time.Duration) {
	time.Sleep(d / (2 * time.Second) * time.Millisecond)
}

func slope(limit time.Duration) time.Duration {
	return (limit - time.Second) * 50 * time.Millisecond / (9 * time.Second)
}

// The product is wrong, so what it is stored in draws no second report.
func echo(start time.Time, w *wire) {
	const tick = 30 * time.Second
	w.WaitMillis = int64(time.Since(start) * tick) // want "high double-scaling"
}

// A nanosecond is a factor of one.
func timesOne(start time.Time) {
	time.Sleep(time.Since(start) * time.Nanosecond)
}
