package rules

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

var (
	dutyCycle = prometheus.NewGauge(prometheus.GaugeOpts{Name: "busy_ratio", Help: "Share of the time, in seconds, that was spent at work."})
	busyTime  = prometheus.NewGauge(prometheus.GaugeOpts{Name: "busy_time", Help: "The time, in seconds, that was spent at work."})
)

func metricCounts(busyInTheLastSecond time.Duration) {
	dutyCycle.Set(float64(busyInTheLastSecond.Milliseconds()))
	busyTime.Set(float64(busyInTheLastSecond.Milliseconds())) // want `metric-unit`
}
