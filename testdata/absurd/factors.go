// Package absurd holds mistakes that only the size of a number shows.
package absurd

import (
	"flag"
	"os"
	"strconv"
	"time"
)

type lease struct {
	Seconds int64
	Millis  int64
}

func factors(l lease, t time.Time, ratio struct{ Seconds float64 }) []time.Duration {
	_ = t.Nanosecond() / 1e9 // want "wrong-unit"
	_ = t.Nanosecond() / 1e6
	_ = l.Seconds / 60
	return []time.Duration{
		time.Duration(l.Seconds / 1e9),     // want "wrong-unit"
		time.Duration(ratio.Seconds / 1e9), // want "wrong-unit"
		time.Duration(l.Millis / 1e6),      // want "wrong-unit"
		time.Duration(l.Millis * 1e9),      // want "wrong-unit"
		time.Duration(l.Millis * 1e6),
		time.Duration(l.Seconds * 1e8),
	}
}

func remainders(stamp int64) []time.Time {
	whole, rest := stamp/1000, stamp%1000
	return []time.Time{
		time.Unix(stamp/1000, stamp%1000*1000),         // want "epoch-unit"
		time.Unix(whole, rest*int64(time.Microsecond)), // want "epoch-unit"
		time.Unix(whole, rest*1e6),
		time.Unix(stamp/1e7, stamp%1e7*100),
	}
}

func constants(t time.Time) []time.Time {
	time.Sleep(3600000) // want "bare-constant"
	return []time.Time{
		time.Unix(1700000000000, 0), // want "epoch-unit"
		time.UnixMilli(1700000000),  // want "epoch-unit"
		time.Unix(1700000000, 0),
		time.Unix(1e12, 0),
		time.Unix(1<<40, 0),
		t.Add(86400000), // want "bare-constant"
		t.Add(-86400),   // want "bare-constant"
		t.Add(-1),
	}
}

type options struct {
	Pause time.Duration `default:"30"`
}

var settle = flag.Int("settle", 10, "how long to let things settle")

func setting(key string, usual int) int {
	if n, err := strconv.Atoi(os.Getenv(key)); err == nil {
		return n
	}
	return usual
}

func defaults(o options) {
	time.Sleep(o.Pause)                            // want "bare-constant"
	time.Sleep(time.Duration(*settle))             // want "bare-constant"
	time.Sleep(time.Duration(setting("REST", 20))) // want "bare-constant"
}

const (
	nanosPerSecond = int64(time.Second)

	// A Unix time above this is not in seconds.
	leastStampMillis = 10 * nanosPerSecond

	longest = time.Duration(1<<63 - 1)
)

// The largest Duration means "never" as a Unix time too.
func never() struct{ DueUnixNanos int64 } {
	return struct{ DueUnixNanos int64 }{int64(longest)} // want "low confidence"
}
