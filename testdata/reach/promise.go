// Package reach follows units through wrappers, functions, texts and packages.
package reach

import (
	"database/sql"
	"iter"
	"os"
	"slices"
	"strconv"
	"sync"
	"time"

	"fixtures/reach/opt"
)

type Plan struct {
	HoldSeconds  int64
	WaitSeconds  *int64
	StepsSeconds []int64
	RowSeconds   sql.NullInt64
	CellSeconds  sql.Null[int64]
	MaybeSeconds opt.Maybe[int64]
	BoxSeconds   *opt.Box
	LidSeconds   *opt.Box
}

func wrappers(p *Plan, d time.Duration) {
	p.RowSeconds = sql.NullInt64{Int64: int64(d), Valid: true} // want "RowSeconds takes seconds"
	p.CellSeconds.V = int64(d)                                 // want "CellSeconds takes seconds"
	p.MaybeSeconds = opt.Some(int64(d))                        // want "MaybeSeconds takes seconds"
	p.MaybeSeconds.Set(int64(d))                               // want "MaybeSeconds takes seconds"
	p.BoxSeconds = opt.NewBox(int64(d))                        // want "BoxSeconds takes seconds"
	p.HoldSeconds = opt.Some(int64(d)).Or(0)                   // want "HoldSeconds takes seconds"
	time.Sleep(time.Duration(p.LidSeconds.GetValue()))         // want "number-as-duration"
	time.Sleep(time.Duration(p.RowSeconds.Int64))              // want "number-as-duration"

	p.RowSeconds = sql.NullInt64{Int64: int64(d.Seconds()), Valid: true}
	p.MaybeSeconds = opt.Some(int64(d / time.Second))
	p.HoldSeconds = opt.NewBox(int64(d)).Scaled()
	time.Sleep(time.Duration(p.BoxSeconds.GetValue()) * time.Second)
}

func whole(d time.Duration) int64 { return int64(d / time.Second) }

func mappings(p *Plan, ds []time.Duration, raw []int64) {
	p.StepsSeconds = opt.Map(ds, func(d time.Duration) int64 { return int64(d) }) // want "duration-as-number"
	p.StepsSeconds = opt.Map(ds, whole)
	p.StepsSeconds = opt.Map(append(raw, int64(ds[0])), func(n int64) int64 { return n / 1e9 })
	p.StepsSeconds = slices.Repeat([]int64{int64(ds[0].Seconds())}, 2)
}

var patience = sync.OnceValue(func() int64 { return int64(time.Since(time.Now())) }) // want "duration-as-number"

func lazily(p *Plan) { p.HoldSeconds = patience() }

func doubling(from time.Duration) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		yield(int64(from))
	}
}

func iterated(p *Plan, d time.Duration) {
	for n := range doubling(d) {
		p.HoldSeconds = n // want "HoldSeconds takes seconds"
	}
}

func (p *Plan) hold(n int64) { p.HoldSeconds = n }

func tell(d time.Duration, to func(int64)) { to(int64(d)) } // want "duration-as-number"

func callbacks(p *Plan, d time.Duration) {
	tell(d, p.hold)
	method := p.hold
	method(int64(d)) // want "duration-as-number"
}

func stretched(p *Plan, d time.Duration, workers int64, share, secondsPerNano float64) {
	p.HoldSeconds = int64(d) * workers        // want "HoldSeconds takes seconds"
	p.HoldSeconds = int64(share * float64(d)) // want "HoldSeconds takes seconds"
	p.HoldSeconds = int64(float64(d) * secondsPerNano)
	p.HoldSeconds = int64(d) * workers / 1e9
	p.HoldSeconds = int64(d) / workers
}

func setting(key string, fallback int64) int64 {
	n, err := strconv.ParseInt(os.Getenv(key), 10, 64)
	if err != nil {
		return fallback
	}
	return n
}

func number(v any) int64 {
	switch n := v.(type) {
	case time.Duration:
		return int64(n)
	case int64:
		return n
	}
	return 0
}

func plain[T ~int64](v T) int64 { return int64(v) }

func helpers(p *Plan, d time.Duration) {
	p.HoldSeconds = setting("HOLD", int64(d)) // want "HoldSeconds takes seconds"
	p.HoldSeconds = setting("HOLD", 30)
	p.HoldSeconds = number(d) // want "HoldSeconds takes seconds"
	p.HoldSeconds = plain(d)  // want "HoldSeconds takes seconds"
	p.HoldSeconds = number(whole(d))
}

func (p *Plan) wait() *int64 { return p.WaitSeconds }

func pointers(p *Plan, d time.Duration) {
	*p.wait() = int64(d) // want "duration-as-number"
	for _, each := range []*int64{&p.HoldSeconds} {
		*each = int64(d) // want "HoldSeconds takes seconds"
	}
}

func keep(p *Plan, ns int64) { p.HoldSeconds = ns } // want `HoldSeconds takes seconds \(`

func named(p *Plan, d time.Duration) { keep(p, int64(d)) }

type timed interface{ SetTimeout(n int64) }

func (p *Plan) SetTimeout(n int64) { p.HoldSeconds = n }

func throughInterface(t timed, d time.Duration) {
	t.SetTimeout(int64(d)) // want "takes seconds, as it is used for HoldSeconds"
}
