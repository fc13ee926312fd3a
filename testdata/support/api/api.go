// Package api is a module of its own, so to the fixtures its units are a contract.
// Its types are shaped like those of a cluster manager.
package api

import "time"

type Duration struct{ time.Duration }

type PodSpec struct {
	TerminationGracePeriodSeconds *int64
	ActiveDeadlineSeconds         *int64
	Tolerations                   []Toleration
}

type Toleration struct{ TolerationSeconds *int64 }

type Probe struct {
	InitialDelaySeconds int32
	PeriodSeconds       int32
	TimeoutSeconds      int32
	FailureThreshold    int32
}

type JobSpec struct{ TTLSecondsAfterFinished *int32 }

// Limits lets fixtures make many mistakes with the same fields. In their own
// module, two opposite mistakes would be partners, and lower each other.
type Limits struct {
	ReadSeconds int64
	PollMillis  int64
	KeepDays    int
	RatioHours  float64
}
