// Package prometheus hands samples to the metrics of the Prometheus client.
package prometheus

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	kubemetrics "k8s.io/component-base/metrics"

	"libraries/prometheus/meters"
)

var (
	stall   = promauto.With(nil).NewSummary(prometheus.SummaryOpts{Name: "stall_milliseconds"})
	busy    = prometheus.NewCounter(prometheus.CounterOpts{Name: "busy_seconds_total"})
	age     = prometheus.NewGauge(prometheus.GaugeOpts{Name: "cache_age", Help: "Age of the cache in seconds."})
	unknown = prometheus.NewGauge(prometheus.GaugeOpts{Name: "lag"})
	rate    = prometheus.NewGauge(prometheus.GaugeOpts{Name: "bytes_per_second"})
	quarrel = prometheus.NewGauge(prometheus.GaugeOpts{Name: "lag_seconds", Help: "Lag in milliseconds."})
	started = prometheus.NewDesc(prometheus.BuildFQName("app", "", "start_time_seconds"), "", nil, nil)
	synced  = kubemetrics.NewHistogramVec(&kubemetrics.HistogramOpts{Name: "sync_duration_seconds"}, nil)
)

func prometheusClient(ctx context.Context, d time.Duration, now time.Time) {
	stall.Observe(d.Seconds()) // want "high metric-unit:.* seconds.* milliseconds"
	stall.Observe(float64(d))  // want "high metric-unit:.* milliseconds"
	stall.Observe(float64(d.Milliseconds()))
	busy.Add(float64(d)) // want "high metric-unit:.* seconds"
	busy.Add(1)
	age.Set(float64(d.Milliseconds())) // want "low metric-unit:.* milliseconds.* seconds"
	age.Set(float64(now.Unix()))
	unknown.Set(float64(d))
	rate.Set(float64(d))
	quarrel.Set(float64(d))
	meters.Requests.WithLabelValues("seconds").Observe(float64(d)) // want "high metric-unit:.* seconds"
	meters.Requests.With(prometheus.Labels{"path": "/"}).Observe(d.Seconds())
	meters.New().Queue.Observe(float64(d))                              // want "high metric-unit:.* seconds"
	synced.WithContext(ctx).WithLabelValues().Observe(float64(d))       // want "high metric-unit:.* seconds"
	prometheus.MustNewConstMetric(started, 0, float64(now.UnixMilli())) // want "high metric-unit:.* milliseconds.* seconds"
	prometheus.NewTimer(stall)                                          // want "high metric-unit:.* seconds.* milliseconds"
	prometheus.NewTimer(meters.Requests.WithLabelValues("/"))

	opts := prometheus.GaugeOpts{Name: "uptime_seconds"}
	prometheus.NewGaugeFunc(opts, func() float64 { return float64(d) }) // want "high metric-unit:.* seconds"
	prometheus.NewGaugeFunc(opts, func() float64 { return d.Seconds() })
}

// A helper that serves metrics in two units has none.
func observe(o prometheus.Observer, v float64) { o.Observe(v) }

func shared(d time.Duration) {
	observe(stall, float64(d.Milliseconds()))
	observe(meters.New().Queue, d.Seconds())
}

var (
	dutyCycle = prometheus.NewGauge(prometheus.GaugeOpts{Name: "busy_ratio", Help: "Share of the time, in seconds, that was spent at work."})
	busyTime  = prometheus.NewGauge(prometheus.GaugeOpts{Name: "busy_time", Help: "The time, in seconds, that was spent at work."})
)

func metricCounts(busyInTheLastSecond time.Duration) {
	dutyCycle.Set(float64(busyInTheLastSecond.Milliseconds()))
	busyTime.Set(float64(busyInTheLastSecond.Milliseconds())) // want "low metric-unit:.* milliseconds.* seconds"
}

func samples(latency prometheus.Histogram, uptime prometheus.Gauge, d time.Duration) {
	latency.Observe(float64(d / time.Second))         // want "high truncation:.*drops the fraction of a second"
	latency.Observe(float64(d.Milliseconds() / 1000)) // want "high truncation:.*drops the fraction of a second"
	latency.Observe(float64(d) / float64(time.Second))
	uptime.Set(float64(d / time.Second))
}
