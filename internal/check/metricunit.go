package check

import (
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// A metric takes any float. A sample in another unit than the one it declares
// lands in the wrong bucket and misleads every dashboard and alert.
var metricUnit = Check{
	Name:    "metric-unit",
	Summary: "a sample is not in the unit that its metric declares",
	owns:    func(m *infer.Mismatch) bool { return m.Sink.Op == flow.Sample },
	visit:   (*run).findMissedBuckets,
	search:  (*run).findDefaultBuckets,
}

// millisMayFit is the doubt about buckets that would end at some milliseconds.
const millisMayFit = "the buckets may be meant for a few milliseconds"

// findDefaultBuckets finds a histogram of less than seconds that has the default buckets:
//
//	prometheus.HistogramOpts{Name: "fetch_microseconds"}
func (r *run) findDefaultBuckets() {
	for _, histogram := range r.Graph.Bucketless {
		scale, doubt := r.Have(histogram).Scale, ""
		if scale == unit.Milli {
			doubt = millisMayFit
		}
		message := "this histogram is declared in " + scale.String() +
			", but has the default buckets, which end at 10 and are made for seconds"
		r.reportWithDoubt(histogram, message, doubt)
	}
}

// findMissedBuckets finds a sample whose unit is so fine that any length of time lands beyond
// the last bucket of a histogram that states no unit, as nanoseconds do in the default ones:
//
//	flushTime.Observe(float64(d))
func (r *run) findMissedBuckets(sample *flow.Value) {
	if sample.Op != flow.Sample || sample.Args[0].Expr == nil {
		return
	}
	value, buckets := r.SideOf(sample.Args[0]), r.Size(sample.Args[1])
	isListed := buckets.Least < buckets.Most // One number alone is only where a series starts.
	if !isListed || !value.Claim.Scale.Single() || value.Claim.Trust.IsAmbiguous() {
		return
	}
	lastNanos, doubt := buckets.Most*value.Claim.Scale.Nanos(), ""
	// Buckets that reach beyond 10 milliseconds, or beyond 10,000 of any unit, were chosen for that unit.
	if lastNanos > 1e7 || buckets.Most > 1e4 {
		return
	}
	if lastNanos > 1e4 {
		doubt = millisMayFit
	}
	message := r.describeOperand(value, sample) +
		", but the last bucket of the metric " + metricName(r.Root(sample.Args[1])) +
		"then ends at " + buckets.In(unit.Unit{Scale: value.Claim.Scale})
	r.reportWithDoubt(sample.Args[0], message, doubt)
}
