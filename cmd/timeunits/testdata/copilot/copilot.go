// Package copilot has the mistake that Flyte's CoPilot sidecar shipped with:
// a timeout of one hour became a grace period of 114,000 years.
package copilot

import "time"

// PodSpec stands in for the Kubernetes type.
type PodSpec struct {
	TerminationGracePeriodSeconds *int64
}

// Config is read from a file, in which the timeout is written as "1h".
type Config struct {
	Timeout struct{ time.Duration }
}

// AddSidecar gives the sidecar time to finish its uploads.
func AddSidecar(pod *PodSpec, cfg Config) {
	pod.TerminationGracePeriodSeconds = (*int64)(&cfg.Timeout.Duration)
}
