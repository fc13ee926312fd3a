package reach

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel/metric"
	corev1 "k8s.io/api/core/v1"
)

var (
	_ = prometheus.HistogramOpts{Name: "fetch_microseconds"}                                  // want `made for seconds \(`
	_ = prometheus.HistogramOpts{Name: "fetch_milliseconds", Buckets: prometheus.DefBuckets}  // want "made for seconds .low confidence"
	_ = prometheus.HistogramOpts{Name: "fetch_seconds", Buckets: []float64{float64(backoff)}} // want "metric-unit"
	_ = prometheus.HistogramOpts{Name: "fetch_seconds", Buckets: []float64{backoff.Seconds(), 5}}
	_ = prometheus.HistogramOpts{Name: "fetch_milliseconds", Buckets: []float64{5, 50, 500}}
	_ = prometheus.HistogramOpts{Name: "fetch_seconds"}
)

type instruments struct{ took metric.Float64Histogram }

func newInstruments(m metric.Meter) (*instruments, error) {
	var all instruments
	var err error
	options := []metric.Float64HistogramOption{metric.WithDescription("How long it took"), metric.WithUnit("ms")}
	if all.took, err = m.Float64Histogram("fetch", options...); err != nil {
		return nil, err
	}
	return &all, nil
}

func (all *instruments) done(ctx context.Context, m metric.Meter, d time.Duration) {
	all.took.Record(ctx, d.Seconds()) // want "metric-unit"
	own, _ := m.Int64Histogram("store", metric.WithUnit("us"))
	own.Record(ctx, d.Milliseconds()) // want "metric-unit"
}

type policy struct {
	// CapSeconds limits the notice. A negative value means no limit.
	CapSeconds int64
	// TopSeconds is negative where there is no limit.
	TopSeconds int64
}

func notice(p policy, pod *corev1.PodSpec) int64 {
	return min(p.CapSeconds, *pod.TerminationGracePeriodSeconds) // want "negative-period"
}

func guardedNotice(p policy, pod *corev1.PodSpec) int64 {
	if p.TopSeconds < 0 {
		return *pod.TerminationGracePeriodSeconds
	}
	return min(p.TopSeconds, *pod.TerminationGracePeriodSeconds)
}
