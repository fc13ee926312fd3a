// Package store reads a field in nanoseconds, whatever its name says.
package store

import "time"

type Options struct{ TimeoutSeconds int64 }

func (o Options) Timeout() time.Duration { return time.Duration(o.TimeoutSeconds) } // want "high number-as-duration"
