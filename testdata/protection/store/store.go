// Package store declares numbers that only other packages convert.
package store

type Entry struct {
	Keepalive int64
	Created   int64
	Window    int64
	Grace     int64
}

func (Entry) Touch(timestamp int64) {}
