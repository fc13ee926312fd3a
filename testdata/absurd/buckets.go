package absurd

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

func observe(d time.Duration, items int) {
	usual.Observe(float64(d))                // want "metric-unit"
	usual.Observe(float64(d.Microseconds())) // want "metric-unit"
	usual.Observe(float64(d.Milliseconds())) // want "low confidence.*metric-unit"
	usual.Observe(d.Seconds())
	usual.Observe(float64(items))
	listed.Observe(float64(d.Nanoseconds())) // want "metric-unit"
	listed.Observe(float64(d.Milliseconds()))
	series.Observe(float64(d.Nanoseconds()))
}
