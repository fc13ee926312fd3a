package prometheus

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// A metric keeps its unit when the one that is already registered may take its place.
func registered(r prometheus.Registerer, d time.Duration) {
	h := prometheus.NewHistogramVec(prometheus.HistogramOpts{Name: "sync_seconds"}, nil)
	if already, ok := r.Register(h).(prometheus.AlreadyRegisteredError); ok {
		h = already.ExistingCollector.(*prometheus.HistogramVec)
	}
	h.WithLabelValues().Observe(float64(d.Milliseconds())) // want "high metric-unit:.* milliseconds.* seconds"
}
