package known

import "github.com/timeunits/timeunits/internal/unit"

// A Package maps the members of a package, spelled as for [Resolve], to their entries.
type Package map[string]Entry

// An Entry describes one member of a package.
type Entry struct {
	Unit unit.Unit
	Size unit.Size // of what a reader gets
	None bool      // The name or comment suggests a unit, but there is none.

	Offers  Sign // what a reader may get
	Rejects Sign // what a writer must not give

	Passes bool // The first result has the unit of this parameter, as with math.Round.
	Clamps bool // The result does not have the sign of this parameter, as with math.Abs.
	Sample bool // This parameter is a sample of the metric that is the first argument.
}

// A Sign is a set of values that some places reject.
type Sign uint8

// The signs.
const (
	Negative  Sign = 1 << iota
	Zero           // a constant 0
	Unchecked      // whatever a client sent
)

// Shorthands for the tables.
var (
	// These give a scale, and leave open whether the number is a length of time or a Unix time.
	nanos   = Entry{Unit: unit.Unit{Scale: unit.Nano}}
	micros  = Entry{Unit: unit.Unit{Scale: unit.Micro}}
	millis  = Entry{Unit: unit.Unit{Scale: unit.Milli}}
	seconds = Entry{Unit: unit.Unit{Scale: unit.Second}}
	minutes = Entry{Unit: unit.Unit{Scale: unit.Minute}}
	hours   = Entry{Unit: unit.Unit{Scale: unit.Hour}}
	days    = Entry{Unit: unit.Unit{Scale: unit.Day}}

	// These are lengths of time.
	spanNanos   = Entry{Unit: unit.Unit{Scale: unit.Nano, Kind: unit.Span}}
	spanMicros  = Entry{Unit: unit.Unit{Scale: unit.Micro, Kind: unit.Span}}
	spanMillis  = Entry{Unit: unit.Unit{Scale: unit.Milli, Kind: unit.Span}}
	spanSeconds = Entry{Unit: unit.Unit{Scale: unit.Second, Kind: unit.Span}}

	// These are Unix times.
	unixNanos   = Entry{Unit: unit.Unit{Scale: unit.Nano, Kind: unit.Instant}}
	unixMicros  = Entry{Unit: unit.Unit{Scale: unit.Micro, Kind: unit.Instant}}
	unixMillis  = Entry{Unit: unit.Unit{Scale: unit.Milli, Kind: unit.Instant}}
	unixSeconds = Entry{Unit: unit.Unit{Scale: unit.Second, Kind: unit.Instant}}

	// These have no unit of their own.
	none   = Entry{None: true}
	passes = Entry{Passes: true}
	clamps = Entry{Passes: true, Clamps: true}
)

// part describes one field of a clock reading, such as the minute, which is at most so much.
func part(scale unit.Scale, most float64) Entry {
	return Entry{Unit: unit.Unit{Scale: scale, Kind: unit.Part}, Size: unit.SizeOf(most)}
}

// clock describes a Unix time that is read from a time.Time, and so is about the present.
func clock(scale unit.Scale) Entry {
	return Entry{Unit: unit.Unit{Scale: scale, Kind: unit.Instant}, Size: unit.SizeOf(unit.Now / scale.Nanos())}
}
