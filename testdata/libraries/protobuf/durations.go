// Package protobuf takes the well-known Duration message apart.
package protobuf

import (
	"time"

	"google.golang.org/protobuf/types/known/durationpb"
)

func fractionOnly(d *durationpb.Duration) time.Duration { return time.Duration(d.GetNanos()) } // want "high epoch-unit"

func bothParts(d *durationpb.Duration) time.Duration {
	return time.Duration(d.Seconds)*time.Second + time.Duration(d.Nanos)
}
