package app

import (
	"math/rand/v2"
	"time"

	"fixtures/unstated-unit/lib"
	"fixtures/unstated-unit/relay"
)

func types(d time.Duration, t lib.Timeout, i lib.Interval, n int64) {
	use(lib.Timeout(d), lib.Interval(d), time.Duration(t), time.Duration(i))
	use(int64(t))        // want "high unstated-unit"
	use(int64(i))        // want "high unstated-unit"
	use(lib.Interval(n)) // want "high unstated-unit"
	use(lib.Period(d))   // want "high unstated-unit"
}

func fields(job *lib.Job, d time.Duration) {
	job.Wait, job.Step = int64(d), int64(d)
	use(time.Duration(job.Wait), time.Duration(job.Step))
	job.Hold = int64(d) // want "high unstated-unit"
}

func generics(d time.Duration, n int) {
	use(lib.ToInt(n), relay.Whole(n), lib.Mean(d, n), lib.Setting[time.Duration, int]{})
	use(rand.N(d), time.Duration(rand.Int64N(int64(d))), time.Duration(rand.Uint64N(uint64(d))))
	use(relay.Whole(d))                       // want "high unstated-unit"
	use(lib.Setting[string, time.Duration]{}) // want "high unstated-unit"
}
