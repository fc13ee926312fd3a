// Package epochunit mixes up Unix times.
package epochunit

import (
	"net/http"
	"time"
)

type Claims struct {
	Expiry       int64
	IssuedUnixMs int64
	SignedUnixMs int64
	// Seen is a Unix time in seconds.
	Seen      uint32
	SentNanos int64
}

func (c *Claims) renew(now time.Time) { c.Expiry = now.Add(time.Hour).Unix() }
func (c *Claims) until() time.Time    { return time.Unix(c.Expiry, 0) }

func (c *Claims) mixed(now time.Time, window time.Duration) {
	_ = c.Expiry < now.UnixMilli()            // want "high epoch-unit:.* milliseconds.* seconds"
	c.IssuedUnixMs = now.Unix()               // want "high epoch-unit:.* seconds.* milliseconds"
	_ = time.Unix(c.SignedUnixMs, 0)          // want "high epoch-unit:.* milliseconds.* seconds"
	_ = time.UnixMilli(c.SentNanos)           // want "high epoch-unit:.* nanoseconds.* milliseconds"
	_ = time.UnixMilli(now.UnixNano())        // want "high epoch-unit:.* nanoseconds.* milliseconds"
	_ = time.Unix(now.Unix(), now.UnixNano()) // want "high epoch-unit:.*takes a length of time"
	c.Seen = uint32(now.Second())
	c.Seen = uint32(window.Seconds())
	_ = http.Cookie{MaxAge: int(now.Unix())}            // want "high epoch-unit:.*takes a length of time"
	_ = now.Unix() / 1e6                                // want "high epoch-unit:.* seconds"
	_ = now.UnixMilli() / int64(window.Seconds())       // want "high epoch-unit:.* seconds.* milliseconds"
	time.Sleep(time.Duration(now.Unix()) * time.Second) // want "high epoch-unit"
}

func (c *Claims) right(now time.Time, window time.Duration) {
	c.IssuedUnixMs = now.UnixNano() / 1e6
	c.Seen = uint32(now.Unix() + int64(window.Seconds()))
	_ = http.Cookie{MaxAge: int(c.Expiry - now.Unix())}
	_ = time.Unix(now.Unix(), int64(now.Nanosecond()))
	_ = time.Unix(0, now.UnixNano())
	_ = now.UnixNano() / int64(window)
	_ = now.Hour()*3600 + now.Minute()*60 + now.Second()
}

func clock(start time.Time, took time.Duration) string {
	_ = time.Now().Nanosecond() - start.Nanosecond() // want "high epoch-unit:.*wrap around"
	_ = time.Unix(int64(took.Seconds()), 0)          // want "high epoch-unit:.*is a length of time in seconds"
	return time.Unix(int64(took.Seconds()), 0).UTC().Format("15:04:05")
}

type session struct{ seen int64 }

func (s *session) open(t time.Time)          { s.seen = t.UnixMilli() }
func (s *session) touch(t time.Time)         { s.seen = t.UnixMilli() }
func (s *session) close(t time.Time)         { s.seen = t.UnixMilli() }
func (s *session) loneMisreading() time.Time { return time.Unix(s.seen, 0) } // want "high epoch-unit"

func constants(t time.Time) []time.Time {
	time.Sleep(3600000) // want "high bare-constant"
	return []time.Time{
		time.Unix(1700000000000, 0), // want "high epoch-unit:.* milliseconds.* seconds"
		time.UnixMilli(1700000000),  // want "high epoch-unit:.* seconds.* milliseconds"
		time.Unix(1700000000, 0),
		time.Unix(1e12, 0),
		time.Unix(1<<40, 0),
		t.Add(86400000), // want "high bare-constant"
		t.Add(-86400),   // want "high bare-constant"
		t.Add(-1),
	}
}
