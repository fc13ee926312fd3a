package metricunit

import (
	"time"

	"example.com/api"
)

// This file pins whole messages.

var flushTime = api.NewHistogram("flush_seconds", "")

func messages(d time.Duration) {
	flushTime.Observe(float64(d.Milliseconds())) // want `^high metric-unit: d\.Milliseconds\(\) is in milliseconds, but the metric flushTime is declared in seconds; use Seconds\(\), or correct the unit of the metric \(metric-unit\)$`
}
