package durationasnumber

import (
	"database/sql"
	"iter"
	"os"
	"slices"
	"strconv"
	"sync"
	"time"

	"fixtures/support/opt"
)

// The number may travel in a wrapper, or through a function value.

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
	p.RowSeconds = sql.NullInt64{Int64: int64(d), Valid: true} // want "high duration-as-number:.*RowSeconds takes seconds"
	p.CellSeconds.V = int64(d)                                 // want "high duration-as-number:.*CellSeconds takes seconds"
	p.MaybeSeconds = opt.Some(int64(d))                        // want "high duration-as-number:.*MaybeSeconds takes seconds"
	p.MaybeSeconds.Set(int64(d))                               // want "high duration-as-number:.*MaybeSeconds takes seconds"
	p.BoxSeconds = opt.NewBox(int64(d))                        // want "high duration-as-number:.*BoxSeconds takes seconds"
	p.HoldSeconds = opt.Some(int64(d)).Or(0)                   // want "high duration-as-number:.*HoldSeconds takes seconds"
	time.Sleep(time.Duration(p.LidSeconds.GetValue()))         // want "high number-as-duration:.* seconds"

	p.RowSeconds = sql.NullInt64{Int64: int64(d.Seconds()), Valid: true}
	p.MaybeSeconds = opt.Some(int64(d / time.Second))
	p.HoldSeconds = opt.NewBox(int64(d)).Scaled()
	time.Sleep(time.Duration(p.BoxSeconds.GetValue()) * time.Second)
}

func unwrapped(lagSeconds sql.NullInt64) { time.Sleep(time.Duration(lagSeconds.Int64)) } // want "high number-as-duration"

func whole(d time.Duration) int64 { return int64(d / time.Second) }

func mappings(p *Plan, ds []time.Duration, raw []int64) {
	p.StepsSeconds = opt.Map(ds, func(d time.Duration) int64 { return int64(d) }) // want "high duration-as-number:.* seconds"
	p.StepsSeconds = opt.Map(ds, whole)
	p.StepsSeconds = opt.Map(append(raw, int64(ds[0])), func(n int64) int64 { return n / 1e9 })
	p.StepsSeconds = slices.Repeat([]int64{int64(ds[0].Seconds())}, 2)
}

var patience = sync.OnceValue(func() int64 { return int64(time.Since(time.Now())) }) // want "high duration-as-number"

func lazily(p *Plan) { p.HoldSeconds = patience() }

func doubling(from time.Duration) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		yield(int64(from)) // want "high duration-as-number:.* seconds"
	}
}

func iterated(p *Plan, d time.Duration) {
	for n := range doubling(d) {
		p.HoldSeconds = n
	}
}

func (p *Plan) hold(n int64) { p.HoldSeconds = n }

func tell(d time.Duration, to func(int64)) { to(int64(d)) } // want "high duration-as-number"

func callbacks(p *Plan, d time.Duration) {
	tell(d, p.hold)
	method := p.hold
	method(int64(d)) // want "high duration-as-number:.* seconds"
}

func stretched(p *Plan, d time.Duration, workers int64, share, secondsPerNano float64) {
	p.HoldSeconds = int64(d) * workers        // want "high duration-as-number:.*HoldSeconds takes seconds"
	p.HoldSeconds = int64(share * float64(d)) // want "high duration-as-number:.*HoldSeconds takes seconds"
	p.HoldSeconds = int64(float64(d) * secondsPerNano)
	p.HoldSeconds = int64(d) * workers / 1e9
	p.HoldSeconds = int64(d) / workers // want "high duration-as-number:.* seconds"
}

func setting(key string, fallback int64) int64 {
	n, err := strconv.ParseInt(os.Getenv(key), 10, 64)
	if err != nil {
		return fallback
	}
	return n
}

func plain[T ~int64](v T) int64 { return int64(v) }

func withFallbacks(p *Plan, d time.Duration) {
	p.HoldSeconds = setting("HOLD", int64(d)) // want "high duration-as-number:.*HoldSeconds takes seconds"
	p.HoldSeconds = setting("HOLD", 30)
	p.HoldSeconds = plain(d) // want "high duration-as-number:.*HoldSeconds takes seconds"
}

func (p *Plan) wait() *int64 { return p.WaitSeconds }

func pointers(p *Plan, d time.Duration) {
	*p.wait() = int64(d) // want "high duration-as-number:.* seconds"
	for _, each := range []*int64{&p.HoldSeconds} {
		*each = int64(d) // want "high duration-as-number:.*HoldSeconds takes seconds"
	}
}

type timed interface{ SetTimeout(n int64) }

func (p *Plan) SetTimeout(n int64) { p.HoldSeconds = n }

func throughInterface(t timed, d time.Duration) {
	t.SetTimeout(int64(d)) // want "high duration-as-number:.*takes seconds, as it is used for HoldSeconds"
}

// One local function may hand on what another hands on.
func closures(d time.Duration) (job struct{ WaitSeconds int64 }) {
	checked := func(n int64) (int64, error) { return n, nil }
	retried := func(n int64) int64 {
		got, _ := checked(n)
		return got
	}
	job.WaitSeconds = retried(int64(d)) // want "high duration-as-number:.* seconds"
	return job
}

func keepNanos(p *Plan, ns int64) { p.HoldSeconds = ns } // want "high duration-as-number"

func namedNanos(p *Plan, d time.Duration) { keepNanos(p, int64(d)) }
