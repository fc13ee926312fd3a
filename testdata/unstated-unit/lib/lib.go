// Package lib declares what its importers cast to and from.
package lib

import "time"

// Timeout is defined from Duration.
type Timeout time.Duration

// Interval is filled only from Durations.
type Interval int64

func (i *Interval) UnmarshalText(text []byte) error {
	d, err := time.ParseDuration(string(text))
	*i = Interval(d)
	return err
}

func (i Interval) String() string { return time.Duration(i).String() }

// Period is filled by importers alone, so it is a number.
type Period int64

type Job struct {
	Hold int64
	Wait int64 `json:"wait_nanos"`
	Step int64 //timeunits:unit nanoseconds
}

type Number interface{ ~int | ~int64 | ~float64 }

// Nothing here gives these functions a Duration.

func ToInt[T Number](v T) int64 { return int64(v) }

func Mean[T Number](sum T, n int) T { return sum / T(n) }

type Setting[K comparable, V Number] struct {
	Key   K
	Value V
}

func (s Setting[K, V]) Float() float64 { return float64(s.Value) }
