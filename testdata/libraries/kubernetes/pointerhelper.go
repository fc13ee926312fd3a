//go:build go1.24

package kubernetes

import (
	"time"

	pointers "k8s.io/utils/ptr"
)

type Spec struct {
	GraceSeconds *int64
	PollMillis   *int64
	HoldSeconds  *int64
}

func withHelper(d time.Duration) Spec {
	return Spec{
		GraceSeconds: (*int64)(&d), // want "high duration-as-number:.* seconds"
		PollMillis:   pointers.To[int64](50),
	}
}
