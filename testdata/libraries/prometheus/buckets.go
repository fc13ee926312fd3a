package prometheus

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

var (
	steps = []float64{1, 10, 100, 1000}

	usual  = prometheus.NewHistogram(prometheus.HistogramOpts{Name: "flush"})
	listed = prometheus.NewHistogram(prometheus.HistogramOpts{Name: "scan", Buckets: steps})
	series = prometheus.NewHistogram(prometheus.HistogramOpts{Name: "lock", Buckets: prometheus.ExponentialBuckets(10, 4, 12)})
)

func missBuckets(d time.Duration, items int) {
	usual.Observe(float64(d))                // want "high metric-unit"
	usual.Observe(float64(d.Microseconds())) // want "high metric-unit:.* microseconds"
	usual.Observe(float64(d.Milliseconds())) // want "low confidence.*metric-unit"
	usual.Observe(d.Seconds())
	usual.Observe(float64(items))
	listed.Observe(float64(d.Nanoseconds())) // want "high metric-unit:.* nanoseconds"
	listed.Observe(float64(d.Milliseconds()))
	series.Observe(float64(d.Nanoseconds()))
}

const backoff, spread = 2 * time.Second, 50 * time.Millisecond

var (
	_ = prometheus.HistogramOpts{Name: "fetch_microseconds"}                                  // want "high metric-unit:.* microseconds.* seconds"
	_ = prometheus.HistogramOpts{Name: "fetch_milliseconds", Buckets: prometheus.DefBuckets}  // want "low metric-unit:.* milliseconds.* seconds"
	_ = prometheus.HistogramOpts{Name: "fetch_seconds", Buckets: []float64{float64(backoff)}} // want "high metric-unit:.* seconds"
	_ = prometheus.HistogramOpts{Name: "fetch_seconds", Buckets: []float64{backoff.Seconds(), 5}}
	_ = prometheus.HistogramOpts{Name: "fetch_milliseconds", Buckets: []float64{5, 50, 500}}
	_ = prometheus.HistogramOpts{Name: "fetch_seconds"}
)
