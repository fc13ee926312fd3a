package textunit

import (
	"encoding/json"
	"strconv"
	"time"
)

// The methods that encode and decode a type must agree on a unit.

// Split is written in milliseconds and read in seconds.
type Split struct{ time.Time }

func (s Split) MarshalJSON() ([]byte, error) { return json.Marshal(s.UnixMilli()) } // want "high text-unit"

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

type receipt struct {
	Sent *Epoch `json:"sent_millis"` // want "high text-unit:.* seconds.* milliseconds"
	Seen Epoch  `json:"seen_seconds"`
	Read Whole  `json:"read_millis"`
}
