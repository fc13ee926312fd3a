// Package bareconstant has constants without a unit that end up as a Duration.
package bareconstant

import "time"

func limits(start time.Time, d time.Duration) bool {
	return time.Since(start) > 30 || // want "high bare-constant:.*30 has no unit"
		time.Since(start) > 0 || d > 30
}

func filler() *time.Timer { return time.NewTimer(1234) } // want "high bare-constant"

type span time.Duration

var usual = struct{ Gap span }{span(30)} // want "high bare-constant"

func gap() { time.Sleep(time.Duration(usual.Gap)) }

type retrier struct{ gap int }

func (r *retrier) wait() { time.Sleep(time.Duration(r.gap)) } // want "high bare-constant:.*r.gap is 30, which has no unit"

func newRetrier() *retrier { return &retrier{gap: 30} }
