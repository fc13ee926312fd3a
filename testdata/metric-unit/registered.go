package metricunit

import (
	"time"

	"example.com/api"
)

// A metric keeps its unit where one that was registered before may take its place.

func registeredBefore() (existing any, found bool) { return nil, false }

func registerOnce(d time.Duration) {
	h := api.NewHistogram("flush_seconds", "")
	if existing, found := registeredBefore(); found {
		h = existing.(api.Histogram)
	}
	h.Observe(float64(d.Milliseconds())) // want "high metric-unit:.* milliseconds.* seconds"
	h.Observe(d.Seconds())
}
