package doublescaling

import (
	"flag"
	"time"
)

// A flag or a decoder may already have made a real Duration.

type tuning struct {
	Pause, Limit time.Duration
	Lifetime     time.Duration
}

func (t *tuning) flags() { flag.DurationVar(&t.Pause, "pause", time.Second, "") }

func (t *tuning) normalize() {
	t.Pause *= time.Second // want "high double-scaling:.*t.Pause is already a time.Duration"
	t.Limit *= time.Second
}

func (t *tuning) row() int32 { return int32(t.Lifetime) } // want "high truncation"

// Span is decoded from a text such as "30s".
type Span time.Duration

func (s *Span) UnmarshalText(text []byte) error {
	d, err := time.ParseDuration(string(text))
	*s = Span(d)
	return err
}

type limits struct{ Idle Span }

func idle(l limits) time.Duration { return time.Duration(l.Idle) * time.Second } // want "high double-scaling"
