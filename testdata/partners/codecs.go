// Package partners holds code whose two halves must agree on a unit.
package partners

import (
	"encoding/json"
	"strconv"
	"time"
)

// Split is written in milliseconds and read in seconds.
type Split struct{ time.Time }

func (s Split) MarshalJSON() ([]byte, error) { return json.Marshal(s.UnixMilli()) } // want "text-unit"

func (s *Split) UnmarshalJSON(data []byte) error {
	n, err := strconv.ParseInt(string(data), 10, 64)
	s.Time = time.Unix(n, 0)
	return err
}

// Whole does its own arithmetic on one side.
type Whole struct{ time.Time }

func (w Whole) MarshalJSON() ([]byte, error) { return json.Marshal(w.UnixMilli()) }

func (w *Whole) UnmarshalJSON(data []byte) error {
	n, err := strconv.ParseInt(string(data), 10, 64)
	w.Time = time.Unix(0, n*int64(time.Millisecond))
	return err
}

// Epoch is only ever read.
type Epoch struct{ time.Time }

func (e *Epoch) UnmarshalJSON(data []byte) error {
	n, err := strconv.ParseInt(string(data), 10, 64)
	e.Time = time.Unix(n, 0)
	return err
}

type reply struct {
	Sent *Epoch `json:"sent_millis"` // want "text-unit"
	Seen Epoch  `json:"seen_seconds"`
	Read Whole  `json:"read_millis"`
}

// Span is decoded from a text such as "30s".
type Span time.Duration

func (s *Span) UnmarshalText(text []byte) error {
	d, err := time.ParseDuration(string(text))
	*s = Span(d)
	return err
}

type limits struct{ Idle Span }

func idle(l limits) time.Duration { return time.Duration(l.Idle) * time.Second } // want "double-scaling"
