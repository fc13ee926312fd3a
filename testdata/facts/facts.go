// Package facts exports what names and types do not show, and nothing else.
package facts

import "time"

type Span time.Duration // want Span:"^duration$"

type Job struct {
	// Patience is in seconds.
	Patience     int           // want Patience:"^seconds/comment/described$"
	Limit        time.Duration // want Limit:"^real$"
	LimitSeconds int
	Other        time.Duration
	began        int64
}

func (j *Job) Wait() {
	j.began = time.Now().Unix()
	time.Sleep(j.Limit)
}

func Nap(name string, n int) { // want Nap:"^in1=milliseconds/reader/proved,steps:1$"
	time.Sleep(time.Duration(n) * time.Millisecond)
}

func Ref[T any](v T) *T { return &v } // want Ref:"^in0=passes$"

func Add(a, b int) int { return a + b }

const Settle = 2 * time.Second
