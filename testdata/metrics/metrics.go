// Package metrics hands samples to instruments.
package metrics

import (
	"context"
	"time"

	"fixtures/lib/meters"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"go.opentelemetry.io/otel/metric"
	kubemetrics "k8s.io/component-base/metrics"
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
	stall.Observe(d.Seconds()) // want `^d.Seconds\(\) is in seconds, but the metric stall is declared in milliseconds \(metric-unit\)$`
	stall.Observe(float64(d))  // want "metric-unit"
	stall.Observe(float64(d.Milliseconds()))
	busy.Add(float64(d)) // want "metric-unit"
	busy.Add(1)
	age.Set(float64(d.Milliseconds())) // want "metric-unit"
	age.Set(float64(now.Unix()))
	unknown.Set(float64(d))
	rate.Set(float64(d))
	quarrel.Set(float64(d))
	meters.Requests.WithLabelValues("seconds").Observe(float64(d)) // want "metric-unit"
	meters.Requests.With(prometheus.Labels{"path": "/"}).Observe(d.Seconds())
	meters.New().Queue.Observe(float64(d))                              // want "metric-unit"
	synced.WithContext(ctx).WithLabelValues().Observe(float64(d))       // want "metric-unit"
	prometheus.MustNewConstMetric(started, 0, float64(now.UnixMilli())) // want "metric-unit"
	prometheus.NewTimer(stall)                                          // want "metric-unit"
	prometheus.NewTimer(meters.Requests.WithLabelValues("/"))

	opts := prometheus.GaugeOpts{Name: "uptime_seconds"}
	prometheus.NewGaugeFunc(opts, func() float64 { return float64(d) }) // want "metric-unit"
	prometheus.NewGaugeFunc(opts, func() float64 { return d.Seconds() })
}

// A helper that serves metrics in two units has none.
func observe(o prometheus.Observer, v float64) { o.Observe(v) }

func shared(d time.Duration) {
	observe(stall, float64(d.Milliseconds()))
	observe(meters.New().Queue, d.Seconds())
}

type server struct{ latency metric.Float64Histogram }

func openTelemetry(ctx context.Context, m metric.Meter, s *server, d time.Duration) {
	s.latency, _ = m.Float64Histogram("http.server.duration", metric.WithUnit("s"))
	s.latency.Record(ctx, float64(d.Milliseconds())) // want "metric-unit"
	s.latency.Record(ctx, d.Seconds())

	size, _ := m.Int64Counter("upload.seconds", metric.WithUnit("By"))
	size.Add(ctx, int64(d))

	idle, _ := m.Int64ObservableGauge("idle", metric.WithUnit("ms"), metric.WithInt64Callback(func(_ context.Context, o metric.Int64Observer) error {
		o.Observe(int64(d)) // want "metric-unit"
		return nil
	}))
	m.RegisterCallback(func(_ context.Context, o metric.Observer) error {
		o.ObserveInt64(idle, int64(d.Seconds())) // want "metric-unit"
		return nil
	}, idle)
}
