// Package counts tells Durations that hold a count from real ones.
package counts

import (
	"flag"
	"time"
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
	time.Sleep(c.Real * time.Second)     // want `^c.Real is already a time.Duration, but is multiplied by time.Second, so the value would mean 951 years \(double-scaling\)$`
	time.Sleep(time.Minute * c.Flag)     // want "double-scaling"
	time.Sleep(c.Real * 2 * time.Second) // want "double-scaling"
	time.Sleep(c.Used)
	time.Sleep(c.Used * time.Second) // want "double-scaling"
	time.Sleep(c.Mixed * time.Second)
	time.Sleep(c.Mixed) // want "low confidence.*number-as-duration"
}

func arithmetic(start time.Time, unit time.Duration, n int) []time.Duration {
	d := time.Since(start)
	return []time.Duration{
		d / time.Second * time.Second, d * time.Duration(n), d / unit * unit, d * time.Nanosecond,
		time.Duration(n) * time.Second / d, (1 << n) * time.Second, d / 1000, d % time.Second,
		time.Duration(n) * 100 * time.Millisecond, time.Duration(float64(d) * 1.5),
		time.Duration(d.Seconds()) * time.Second, 1, 0, -1, 5e9,
		d * time.Duration(n) * time.Millisecond, // want "double-scaling"
		5 * time.Second * time.Second,           // want "double-scaling"
	}
}

const attempts = 3

func bare(c *Config, timer *time.Timer) {
	timer.Reset(500)     // want `500 has no unit, so Reset takes it for 500ns`
	time.Sleep(attempts) // want "attempts is 3, which has no unit"
	time.Sleep(attempts * time.Second)
	_ = c.Used > 100 // want "100 has no unit"
}

// An importer may multiply this by a unit.
var Exported time.Duration = 30
