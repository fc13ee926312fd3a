// Package other has declarations whose comments and defaults only facts can carry.
package other

import "time"

// An Event is sent by a server.
type Event struct {
	// Stamp is in milliseconds since the epoch.
	Stamp int64
	// Hold is in milliseconds.
	Hold int64
}

// Patience is for importers to multiply by the unit that suits them.
var Patience time.Duration = 30

// Limits is filled from a file, and its importers multiply the numbers.
type Limits struct{ Idle time.Duration }

// Defaults returns the limits that hold without a file.
func Defaults() Limits { return Limits{Idle: 90} }

// Session is how long a login lasts.
const Session = 5 * 60 * 1000 // in minutes

// Forever is a marker.
const Forever = -1 // in seconds
