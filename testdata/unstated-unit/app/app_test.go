package app

import "time"

func inTest(d time.Duration, c *conn) {
	use(int64(d), time.Duration(5))
	c.idle = 5 // A test's write does not spoil the field.
}
