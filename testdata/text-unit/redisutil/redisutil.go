// Package redisutil is named for Redis, yet not every word in it is a command's.
package redisutil

import "time"

func newBucket(prefix string, life time.Duration) {}

func send(words ...any) {}

func buckets(d time.Duration) {
	newBucket("ex", d)
	send("ex", d) // want `high text-unit:.*"ex"`
}
