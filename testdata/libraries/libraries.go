//go:build linux

// Package libraries uses APIs whose unit only the tables tell.
package libraries

import (
	"time"

	"golang.org/x/sys/unix"
)

func clockParts(now time.Time, d time.Duration, waitSeconds, waitMinutes int) {
	y, m, day := now.Date()
	_ = time.Date(y, m, day, now.Hour(), now.Minute(), now.Second(), 0, time.UTC)
	_ = time.Date(y, m, day+1, int(d.Hours()), now.Minute()+waitMinutes, 0, 0, time.UTC)
	_ = time.Date(y, m, day, now.Hour(), now.Minute()/15*15, 0, 0, time.UTC)
	_ = time.Date(y, m, day, now.Minute(), 0, 0, 0, time.UTC) // want "takes hours"
	_ = time.Date(y, m, day, 0, waitSeconds, 0, 0, time.UTC)  // want "takes minutes"
	_ = time.Date(y, m, int(d.Hours()), 0, 0, 0, 0, time.UTC) // want "takes days"
}

func roundTrip(info *unix.TCPInfo) {
	time.Sleep(time.Duration(info.Rtt) * time.Microsecond)
	time.Sleep(time.Duration(info.Rtt) * time.Millisecond) // want "info.Rtt is in microseconds"
}
