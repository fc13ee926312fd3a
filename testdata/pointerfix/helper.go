//go:build go1.24

package pointerfix

import (
	"time"

	pointers "k8s.io/utils/ptr"
)

func withHelper(d time.Duration) Spec {
	return Spec{
		GraceSeconds: (*int64)(&d), // want "duration-as-number"
		PollMillis:   pointers.To[int64](50),
	}
}
