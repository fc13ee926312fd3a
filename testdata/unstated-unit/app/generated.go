// Code generated for a fixture. DO NOT EDIT.

package app

import "time"

type Request struct {
	// The time to wait, in nanoseconds.
	Wait int64
}

func generated(d time.Duration, c *conn) {
	use(int64(d))
	use(c.sent, whole(d))
}
