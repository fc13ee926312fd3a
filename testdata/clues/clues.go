// Package clues reads units from names, tags, comments and flags.
package clues

import (
	"flag"
	"net/http"
	"time"

	"github.com/spf13/pflag"
)

type Config struct {
	Tagged   int `json:"idle_timeout_ms"`
	Helped   int `help:"how long to wait, in minutes"`
	Trailing int // seconds
	// Documented is the number of hours to keep a report.
	Documented int
	// DisputedMillis is given in seconds.
	DisputedMillis int
	// Rate is in requests per second, for at most 5 minutes.
	Rate            int
	Interval        int
	Flagged         int
	snake_case_secs int
	SCREAMING_MS    int
	ЗадержкаMillis  int
}

func (c *Config) flags(fs *pflag.FlagSet) {
	flag.IntVar(&c.Interval, "interval", 5, "Time between two polls, in seconds")
	fs.IntVarP(&c.Flagged, "drain-minutes", "d", 5, "How long to drain")
	linger := fs.Int("linger", 5, "Seconds to linger")
	var retry int
	flag.IntVar(&retry, "retry-ms", 5, "")
	time.Sleep(time.Duration(*linger)) // want "as its flag's help says"
	time.Sleep(time.Duration(retry))   // want "as the flag retry-ms says"
}

func (c *Config) use() {
	time.Sleep(time.Duration(c.Tagged))     // want `c\.Tagged is in milliseconds, as its tag "idle_timeout_ms" at clues/clues\.go:\d+ says, but time\.Sleep takes a time\.Duration`
	time.Sleep(time.Duration(c.Helped))     // want "is in minutes"
	time.Sleep(time.Duration(c.Trailing))   // want `c\.Trailing is in seconds, as its comment at clues/clues\.go:\d+ says, but time\.Sleep takes a time\.Duration`
	time.Sleep(time.Duration(c.Documented)) // want "is in hours"
	time.Sleep(time.Duration(c.DisputedMillis))
	time.Sleep(time.Duration(c.Rate))
	time.NewTicker(time.Duration(c.Interval))    // want `c\.Interval is in seconds, as its flag's help at clues/clues\.go:\d+ says, but time\.NewTicker takes a time\.Duration`
	time.Sleep(time.Duration(c.Flagged))         // want "is in minutes"
	time.Sleep(time.Duration(c.snake_case_secs)) // want "is in seconds"
	time.Sleep(time.Duration(c.SCREAMING_MS))    // want "is in milliseconds"
	time.Sleep(time.Duration(c.ЗадержкаMillis))  // want "is in milliseconds"
	_ = http.Cookie{MaxAge: c.Tagged}            // want "MaxAge takes seconds, as its documentation says"
}

// Uptime returns how long the process has run, in seconds.
func Uptime() float64 { return 0 }

// Expire drops the key once ttl, in milliseconds, has passed.
func Expire(key string, shard, ttl int) {}

func millisToNanos(v int64) int64 { return v * 1000 } // want "wrong-unit"

func functions(d time.Duration) {
	time.Sleep(time.Duration(Uptime()))   // want "number-as-duration"
	Expire("k", int(d), int(d.Seconds())) // want `d\.Seconds\(\) is in seconds, but parameter ttl of Expire takes milliseconds, as its comment at clues/clues\.go:\d+ says; the comment and the code disagree \[low confidence\] \(duration-as-number\)`
}
