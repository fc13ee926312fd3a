// Package promise has one fixture for each clause of the promise that a
// Duration that reaches a numeric field named ...Seconds unscaled is reported.
package promise

import (
	"time"

	"fixtures/lib"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

type (
	Alias   = time.Duration
	Defined time.Duration
	Twice   lib.Span
)

type Config struct {
	Timeout metav1.Duration
	Pointer *time.Duration
}

const drain = 90 * time.Second

func sources(p *corev1.Probe, pod *corev1.PodSpec, cfg *Config, d time.Duration, a Alias, own Defined, far lib.Span, twice Twice) {
	pod.TerminationGracePeriodSeconds = (*int64)(&cfg.Timeout.Duration) // want `^cfg.Timeout.Duration is a time.Duration \(nanoseconds\), but TerminationGracePeriodSeconds takes seconds \(duration-as-number\)$`
	pod.ActiveDeadlineSeconds = (*int64)(cfg.Pointer)                   // want "duration-as-number"
	p.TimeoutSeconds = int32(d)                                         // want "duration-as-number"
	p.TimeoutSeconds = int32(*cfg.Pointer)                              // want "duration-as-number"
	p.TimeoutSeconds = int32(a)                                         // want "duration-as-number"
	p.TimeoutSeconds = int32(own)                                       // want "duration-as-number"
	p.TimeoutSeconds = int32(far)                                       // want "duration-as-number"
	p.TimeoutSeconds = int32(twice)                                     // want "duration-as-number"
	p.TimeoutSeconds = int32(d.Nanoseconds())                           // want "duration-as-number"
	p.TimeoutSeconds = int32(d.Milliseconds())                          // want "duration-as-number"
	p.TimeoutSeconds = int32(cfg.Timeout.Milliseconds())                // want "duration-as-number"
	p.TimeoutSeconds = int32(d + time.Second)                           // want "duration-as-number"
	p.TimeoutSeconds = int32(2*d) + 5                                   // want "duration-as-number"
	p.TimeoutSeconds = int32(d / 10)                                    // want "duration-as-number"
	p.TimeoutSeconds = int32(d.Round(time.Second))                      // want "duration-as-number"
	pod.ActiveDeadlineSeconds = new(int64(drain))                       // want "duration-as-number"
	pod.ActiveDeadlineSeconds = new(int64(5 * time.Minute))             // want "duration-as-number"
	pod.ActiveDeadlineSeconds = new(int64(lib.Flicker))                 // want "duration-as-number"
	pod.ActiveDeadlineSeconds = new(lib.Raw(d))                         // want "duration-as-number"
}
