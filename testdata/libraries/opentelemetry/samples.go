// Package opentelemetry hands samples to the instruments of OpenTelemetry.
package opentelemetry

import (
	"context"
	"time"

	"go.opentelemetry.io/otel/metric"
)

type server struct{ latency metric.Float64Histogram }

func openTelemetry(ctx context.Context, m metric.Meter, s *server, d time.Duration) {
	s.latency, _ = m.Float64Histogram("http.server.duration", metric.WithUnit("s"))
	s.latency.Record(ctx, float64(d.Milliseconds())) // want "high metric-unit:.* milliseconds.* seconds"
	s.latency.Record(ctx, d.Seconds())

	size, _ := m.Int64Counter("upload.seconds", metric.WithUnit("By"))
	size.Add(ctx, int64(d))

	idle, _ := m.Int64ObservableGauge("idle", metric.WithUnit("ms"), metric.WithInt64Callback(func(_ context.Context, o metric.Int64Observer) error {
		o.Observe(int64(d)) // want "high metric-unit:.* milliseconds"
		return nil
	}))
	m.RegisterCallback(func(_ context.Context, o metric.Observer) error {
		o.ObserveInt64(idle, int64(d.Seconds())) // want "high metric-unit:.* seconds.* milliseconds"
		return nil
	}, idle)
}

type instruments struct{ took metric.Float64Histogram }

func (all *instruments) done(ctx context.Context, m metric.Meter, d time.Duration) {
	all.took.Record(ctx, d.Seconds()) // want "high metric-unit:.* seconds.* milliseconds"
	own, _ := m.Int64Histogram("store", metric.WithUnit("us"))
	own.Record(ctx, d.Milliseconds()) // want "high metric-unit:.* milliseconds.* microseconds"
}

func newInstruments(m metric.Meter) (*instruments, error) {
	var all instruments
	var err error
	options := []metric.Float64HistogramOption{metric.WithDescription("How long it took"), metric.WithUnit("ms")}
	if all.took, err = m.Float64Histogram("fetch", options...); err != nil {
		return nil, err
	}
	return &all, nil
}
