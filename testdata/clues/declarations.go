// Package clues reads units from names, tags, comments and flags.
package clues

import (
	"flag"
	"net/http"
	"time"

	"fixtures/support/lib"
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

func (c *Config) flags(fs *flag.FlagSet) {
	flag.IntVar(&c.Interval, "interval", 5, "Time between two polls, in seconds")
	fs.IntVar(&c.Flagged, "drain-minutes", 5, "How long to drain")
	linger := fs.Int("linger", 5, "Seconds to linger")
	var retry int
	flag.IntVar(&retry, "retry-ms", 5, "")
	time.Sleep(time.Duration(*linger)) // want "high number-as-duration:.*as its flag's help says"
	time.Sleep(time.Duration(retry))   // want "high number-as-duration:.*as the flag retry-ms says"
}

func (c *Config) use() {
	time.Sleep(time.Duration(c.Tagged))     // want "high number-as-duration:.* milliseconds"
	time.Sleep(time.Duration(c.Helped))     // want "high number-as-duration:.* minutes"
	time.Sleep(time.Duration(c.Trailing))   // want "high number-as-duration:.* seconds"
	time.Sleep(time.Duration(c.Documented)) // want "high number-as-duration:.* hours"
	time.Sleep(time.Duration(c.DisputedMillis))
	time.Sleep(time.Duration(c.Rate))
	time.NewTicker(time.Duration(c.Interval))    // want "high number-as-duration:.* seconds"
	time.Sleep(time.Duration(c.Flagged))         // want "high number-as-duration:.* minutes"
	time.Sleep(time.Duration(c.snake_case_secs)) // want "high number-as-duration:.* seconds"
	time.Sleep(time.Duration(c.SCREAMING_MS))    // want "high number-as-duration:.* milliseconds"
	time.Sleep(time.Duration(c.ЗадержкаMillis))  // want "high number-as-duration:.* milliseconds"
	_ = http.Cookie{MaxAge: c.Tagged}            // want "high wrong-unit:.*MaxAge takes seconds, as its library says"
}

// Uptime returns how long the process has run, in seconds.
func Uptime() float64 { return 0 }

// Expire drops the key once ttl, in milliseconds, has passed.
func Expire(key string, shard, ttl int) {}

func millisToNanos(v int64) int64 { return v * 1000 } // want "high wrong-unit"

func functions(d time.Duration) {
	time.Sleep(time.Duration(Uptime()))   // want "high number-as-duration:.* seconds"
	Expire("k", int(d), int(d.Seconds())) // want "low duration-as-number:.* seconds.* milliseconds"
}

type Limits struct {
	TimeoutSecond int
	DelayUs       int
	TimeoutMin    int
	Stall         int `unit:"ms"`
	Linger        int // 等待时间，单位：秒
}

const IntervalHour = 3600

func shortWordsAndDefaults(l *Limits, s *lib.Settings, d time.Duration) {
	time.Sleep(time.Duration(l.TimeoutSecond)) // want "high number-as-duration:.* seconds"
	time.Sleep(time.Duration(l.DelayUs))       // want "high number-as-duration:.* microseconds"
	time.Sleep(time.Duration(l.Stall))         // want "high number-as-duration:.* milliseconds"
	time.Sleep(time.Duration(l.Linger))        // want "high number-as-duration:.* seconds"
	time.Sleep(time.Duration(l.TimeoutMin))
	time.Sleep(IntervalHour * time.Second)

	time.Sleep(time.Duration(s.DialTimeout)) // want "high bare-constant:.*is 10, which has no unit"
	time.Sleep(time.Duration(s.IdleTimeout)) // want "high bare-constant:.*is 30, which has no unit"
	time.Sleep(s.ReadTimeout * time.Second)  // want "high double-scaling"
}
