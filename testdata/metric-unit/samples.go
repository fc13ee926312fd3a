package metricunit

import (
	"time"

	"example.com/api"
)

var (
	stall   = api.NewHistogram("stall_milliseconds", "")
	age     = api.NewHistogram("cache_age", "Age of the cache in seconds.")
	unknown = api.NewHistogram("lag", "")
)

func samples(d time.Duration) {
	stall.Observe(d.Seconds()) // want "high metric-unit:.* seconds.* milliseconds"
	stall.Observe(float64(d))  // want "high metric-unit:.* milliseconds"
	stall.Observe(float64(d.Milliseconds()))
	age.Observe(float64(d.Milliseconds())) // want "low metric-unit:.* milliseconds.* seconds"
	age.Observe(d.Seconds())
	unknown.Observe(float64(d))
}

// A helper that serves metrics in two units has none.
func observe(h api.Histogram, v float64) { h.Observe(v) }

func shared(d time.Duration) {
	observe(stall, float64(d.Milliseconds()))
	observe(age, d.Seconds())
}

// A parameter that is only a sample has the unit of its metric.
func aged(v float64) { age.Observe(v) }

func throughAParameter(d time.Duration) { aged(float64(d)) } // want "high duration-as-number"
