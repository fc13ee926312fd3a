// Package doublescaling tells real Durations, which must not be scaled again, from those that hold a count.
package doublescaling

import (
	"flag"
	"time"

	"fixtures/support/opt"
)

type Config struct {
	Decoded time.Duration `yaml:"decoded"`
	Count   time.Duration
	Real    time.Duration
	Used    time.Duration
	Flag    time.Duration
	InPlace time.Duration
	Mixed   time.Duration
}

func load(n int) *Config {
	c := &Config{Count: 30, Real: 30 * time.Second, InPlace: 30, Mixed: 30}
	c.InPlace *= time.Second
	flag.DurationVar(&c.Flag, "flag", 0, "in seconds")
	return c
}

func (c *Config) use() {
	time.Sleep(c.Decoded * time.Second)
	time.Sleep(c.Count * time.Second)
	time.Sleep(c.InPlace)
	time.Sleep(c.Real * time.Second)     // want "high double-scaling"
	time.Sleep(time.Minute * c.Flag)     // want "high double-scaling"
	time.Sleep(c.Real * 2 * time.Second) // want "high double-scaling"
	time.Sleep(c.Used)
	time.Sleep(c.Used * time.Second) // want "high double-scaling"
	time.Sleep(c.Mixed * time.Second)
	time.Sleep(c.Mixed) // want "high number-as-duration:.* seconds"
}

func arithmetic(start time.Time, unit time.Duration, n int) []time.Duration {
	d := time.Since(start)
	return []time.Duration{
		d / time.Second * time.Second, d * time.Duration(n), d / unit * unit, d * time.Nanosecond,
		time.Duration(n) * time.Second / d, (1 << n) * time.Second, d / 1000, d % time.Second,
		time.Duration(n) * 100 * time.Millisecond, time.Duration(float64(d) * 1.5),
		time.Duration(d.Seconds()) * time.Second, 1, 0, -1, 5e9,
		d * time.Duration(n) * time.Millisecond, // want "high double-scaling"
		5 * time.Second * time.Second,           // want "high double-scaling"
	}
}

const attempts = 3

func bare(c *Config, timer *time.Timer) {
	timer.Reset(500)     // want "high bare-constant:.*500 has no unit, so Reset takes it for 500ns"
	time.Sleep(attempts) // want "high bare-constant:.*attempts is 3, which has no unit"
	time.Sleep(attempts * time.Second)
	_ = c.Used > 100 // want "high bare-constant:.*100 has no unit"
}

// An importer may multiply this by a unit.
var Exported time.Duration = 30

type poller struct {
	every  time.Duration
	legacy bool
}

func (p *poller) wait() {
	if p.legacy {
		time.Sleep(p.every * time.Second)
	} else {
		time.Sleep(p.every)
	}
}

func countOrDuration() []poller { return []poller{{30, true}, {time.Minute, false}} }

func rescale(ticks, per, rate time.Duration) time.Duration {
	whole := ticks / rate
	return whole*per + ticks%rate*per/rate
}

func audio(ticks int64) time.Duration { return rescale(time.Duration(ticks), time.Second, 44100) }

func scaledAgain(now time.Time) time.Time {
	margin := 2 * time.Hour
	return now.Add(time.Hour * margin) // want "high double-scaling:.*margin is already a time.Duration"
}

func elsewhere() { opt.Poll(opt.Poller{Gap: 5 * time.Second}) } // want "high double-scaling"

type wheel struct{ before, after time.Duration }

func (w wheel) countsTogether() bool {
	time.Sleep(w.before * time.Minute)
	return w.before > w.after
}

func newWheel() wheel { return wheel{before: 2} }
