// Package metricunit hands samples to metrics. The fixtures for Prometheus and OpenTelemetry themselves are
// in ../libraries.
package metricunit

import "time"

type registry interface {
	Define(name, help string)
	Record(name string, value float64)
}

const queueWait = "queue_wait"

func define(r registry) { r.Define(queueWait, "How long a job waits, in milliseconds.") }

func record(r registry, d time.Duration) {
	r.Record(queueWait, d.Seconds()) // want "low metric-unit:.* seconds.* milliseconds"
	r.Record("other_wait", d.Seconds())
}
