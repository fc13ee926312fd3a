// Package durationasnumber lets Durations reach numbers in other units. Above all, a Duration that reaches
// a field named ...Seconds unscaled is reported, whatever path it takes.
package durationasnumber

import (
	"time"

	"example.com/api"

	"fixtures/support/lib"
)

type (
	Alias   = time.Duration
	Defined time.Duration
	Twice   lib.Span
)

type Config struct {
	Timeout api.Duration
	Pointer *time.Duration
}

const drain = 90 * time.Second

func sources(p *api.Probe, pod *api.PodSpec, cfg *Config, d time.Duration, a Alias, own Defined, far lib.Span, twice Twice) {
	pod.TerminationGracePeriodSeconds = (*int64)(&cfg.Timeout.Duration) // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = (*int64)(cfg.Pointer)                   // want "high duration-as-number:.* seconds"
	p.TimeoutSeconds = int32(d)                                         // want "high duration-as-number:.* seconds"
	p.TimeoutSeconds = int32(*cfg.Pointer)                              // want "high duration-as-number:.* seconds"
	p.TimeoutSeconds = int32(a)                                         // want "high duration-as-number:.* seconds"
	p.TimeoutSeconds = int32(own)                                       // want "high duration-as-number:.* seconds"
	p.TimeoutSeconds = int32(far)                                       // want "high duration-as-number:.* seconds"
	p.TimeoutSeconds = int32(twice)                                     // want "high duration-as-number:.* seconds"
	p.TimeoutSeconds = int32(d.Nanoseconds())                           // want "high duration-as-number:.* nanoseconds.* seconds"
	p.TimeoutSeconds = int32(d.Milliseconds())                          // want "high duration-as-number:.* milliseconds.* seconds"
	p.TimeoutSeconds = int32(cfg.Timeout.Milliseconds())                // want "high duration-as-number:.* milliseconds.* seconds"
	p.TimeoutSeconds = int32(d + time.Second)                           // want "high duration-as-number:.* seconds"
	p.TimeoutSeconds = int32(2*d) + 5                                   // want "high duration-as-number:.* seconds"
	p.TimeoutSeconds = int32(d / 10)                                    // want "high duration-as-number:.* seconds"
	p.TimeoutSeconds = int32(d.Round(time.Second))                      // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = new(int64(drain))                       // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = new(int64(5 * time.Minute))             // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = new(int64(lib.Flicker))                 // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = new(lib.Raw(d))                         // want "high duration-as-number:.* nanoseconds.* seconds"
}
