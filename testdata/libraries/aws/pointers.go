// Package aws passes a number through the SDK's helper for pointers.
package aws

import (
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
)

type Queue struct{ DelaySeconds *int64 }

func delay(q *Queue, d time.Duration) { q.DelaySeconds = aws.Int64(int64(d)) } // want "high duration-as-number"
