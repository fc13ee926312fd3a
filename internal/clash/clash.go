// Package clash finds the places where two units meet that cannot be the same,
// and traces each back to where the mistake is made.
//
//	n := int64(d)
//	pod.GraceSeconds = n
//
// The two meet at the assignment, which is the Use of the [Clash]. Its Site is
// int64(d), because that is where the conversion is missing.
package clash

import (
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Meeting is the way in which two units meet.
type Meeting uint8

// The meetings.
const (
	Stored     Meeting = iota // the value is assigned, passed, returned, printed or sampled
	Compared                  // with another value, or picked by min or max
	Added                     // to another value, or subtracted from or divided by it
	Multiplied                // by a time constant
	Divided                   // by a time constant
)

// A Clash is a value that cannot be in the unit of the place that it reaches.
type Clash struct {
	Site       *flow.Value // where the mistake is made
	Use        *flow.Value // where the two meet
	Have, Want Side
	Meeting    Meeting
	Direct     bool // Site is the very operand of Use

	Believed Side      // whichever of the two has its unit in dispute
	Defence  Defence   // the witnesses for the code
	Size     unit.Size // of the value, if that is absurd as it is used and so confirms the clash
	Promised bool      // A Duration reaches a field named ...Seconds, which outranks any Defence.
}
