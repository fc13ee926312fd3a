// Package epoch mixes up Unix times.
package epoch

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
	_ = c.Expiry < now.UnixMilli()                      // want "epoch-unit"
	c.IssuedUnixMs = now.Unix()                         // want "epoch-unit"
	_ = time.Unix(c.SignedUnixMs, 0)                    // want "epoch-unit"
	_ = time.UnixMilli(c.SentNanos)                     // want "epoch-unit"
	_ = time.UnixMilli(now.UnixNano())                  // want "epoch-unit"
	_ = time.Unix(now.Unix(), now.UnixNano())           // want "takes a length of time"
	c.Seen = uint32(now.Second())                       // want "only the seconds on the clock"
	c.Seen = uint32(window.Seconds())                   // want `window\.Seconds\(\) is a length of time in seconds, but Seen takes a Unix time in seconds, as its comment at epoch/epoch\.go:\d+ says; the comment and the code disagree \[low confidence\] \(epoch-unit\)`
	_ = http.Cookie{MaxAge: int(now.Unix())}            // want "takes a length of time"
	_ = now.Unix() / 1e6                                // want `now\.Unix\(\) is a Unix time in seconds, but now\.Unix\(\) / 1e6 scales it as if it were in another unit \(epoch-unit\)`
	_ = now.UnixMilli() / int64(window.Seconds())       // want "epoch-unit"
	time.Sleep(time.Duration(now.Unix()) * time.Second) // want "epoch-unit"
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
	_ = time.Now().Nanosecond() - start.Nanosecond() // want "wrap around"
	_ = time.Unix(int64(took.Seconds()), 0)          // want "is a length of time in seconds"
	return time.Unix(int64(took.Seconds()), 0).UTC().Format("15:04:05")
}
