package reach

import "time"

type holder[F any] struct{ fn F }

func (h *holder[F]) get() F { return h.fn }

func same[F any](fn F) F { return fn }

// A type parameter may stand for a function that returns nothing.
func callsHeld(h *holder[func(int)]) {
	h.get()(1)
	same(func() {})()
	time.Sleep(30) // want "bare-constant"
}

// One local function may hand on what another hands on.
func closures(d time.Duration) (job struct{ WaitSeconds int64 }) {
	checked := func(n int64) (int64, error) { return n, nil }
	retried := func(n int64) int64 {
		got, _ := checked(n)
		return got
	}
	job.WaitSeconds = retried(int64(d)) // want "duration-as-number"
	return job
}
