package conf

import "time"

type Pool struct {
	IdleTimeout time.Duration `yaml:"idle"`
	DialTimeout time.Duration `yaml:"dial"`
	Linger      time.Duration
}

func (p Pool) Deadline() time.Time { return time.Now().Add(p.DialTimeout) }
