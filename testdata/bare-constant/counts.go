package bareconstant

import "time"

// A Duration that is multiplied by a unit later may be given a plain number.

// A Duration of ticks is no bare constant.
type counter struct{ ticks time.Duration }

func (c *counter) reset()                { c.ticks = 100 }
func (c *counter) length() time.Duration { return c.ticks * 10 * time.Millisecond }

func orElse(d, fallback time.Duration) time.Duration {
	if d == 0 {
		return fallback
	}
	return d
}

func helperTakesAny(n, d time.Duration) {
	time.Sleep(orElse(n, 30) * time.Second)
	time.Sleep(orElse(d, time.Minute))
}

var parts = []time.Duration{10, 100, 1000}

func precision(d time.Duration, digits int) time.Duration {
	return d.Round(time.Second / parts[digits])
}

const backoff, spread = 2 * time.Second, 50 * time.Millisecond

func smallMeansCount(start time.Time) {
	wait := time.Since(start) + backoff
	if wait > 5000 { // want "high bare-constant:.*5000 has no unit"
		return
	}
	either := time.Until(start) + spread
	if either < 1000 {
		either *= time.Second
	}
	time.Sleep(wait + either)
}
