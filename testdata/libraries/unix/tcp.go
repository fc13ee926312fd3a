//go:build linux

// Package unix uses fields whose unit only the tables tell.
package unix

import (
	"time"

	"golang.org/x/sys/unix"
)

func roundTrip(info *unix.TCPInfo) {
	time.Sleep(time.Duration(info.Rtt) * time.Microsecond)
	time.Sleep(time.Duration(info.Rtt) * time.Millisecond) // want "high wrong-unit:.*info.Rtt is in microseconds"
}
