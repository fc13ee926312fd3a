package epoch

import "time"

type reading struct{ EpochNanos, EpochNs int64 }

func shortAndLongWordsAgree(r reading) {
	time.Sleep(time.Duration(r.EpochNanos)) // want "r.EpochNanos is a Unix time"
	time.Sleep(time.Duration(r.EpochNs))    // want "r.EpochNs is a Unix time"
}
