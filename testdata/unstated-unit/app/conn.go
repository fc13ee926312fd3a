package app

import "time"

type conn struct{ idle, sent int64 }

func (c *conn) set(d time.Duration) {
	c.idle = int64(d)
	c.sent = int64(d) // want "high unstated-unit"
}

func (c *conn) total() time.Duration { return time.Duration(c.idle + c.sent) }

// A comment in generated code comes from a schema, and so declares the unit.
func request(d time.Duration) Request { return Request{Wait: int64(d)} }

// Only generated code gives it a Duration.
func whole[T ~int64](v T) int64 { return int64(v) } // want "high unstated-unit"
