// Package imports has fixes that must find, or add, package time.
package imports

import "time"

type Config struct {
	WaitSeconds int
	StopSeconds int
	Limit       Span
	Idle        Span
	Real        time.Duration
}

type Span time.Duration

const idleMinutes = 5

func (c *Config) wait() { time.Sleep(c.Real) }
