// Package conf declares numbers, and says nothing of their units.
package conf

import "time"

type Options struct{ Grace, Notice, Budget, Slack int64 }

func Nap(n int) {}

type Pool struct {
	IdleTimeout time.Duration `yaml:"idle"`
	DialTimeout time.Duration `yaml:"dial"`
	Linger      time.Duration
}

func (p Pool) Deadline() time.Time { return time.Now().Add(p.DialTimeout) }
