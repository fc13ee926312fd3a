package infer

import (
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Mismatch is a value that cannot be in the unit of a sink that it reaches. In
//
//	n := int64(d)
//	pod.GraceSeconds = n
//
// the Sink is the assignment, and the Site is int64(d), where the conversion is missing.
type Mismatch struct {
	Site       *flow.Value // where the mistake is made
	Sink       *flow.Value // where the two units meet
	Have, Want Side
	Meeting    Meeting
	Direct     bool // The Site is the very operand of the Sink.

	Shape   Shape
	Doubt   Doubt
	Partner *flow.Value // the code behind the doubt HasPartner, if it is in this package
	Size    unit.Size   // of the value, if that is absurd in the unit of the Sink
}

// A Meeting is the way in which two units meet.
type Meeting uint8

// The meetings.
const (
	Stored     Meeting = iota // The value is assigned, passed, returned, printed or sampled.
	Compared                  // It is compared with another value, perhaps by min or max.
	Added                     // It is added to another value, or subtracted from or divided by it.
	Multiplied                // It is multiplied by a time constant.
	Divided                   // It is divided by a time constant.
)

// Word returns the side whose clue may be what is wrong, and not the code: the one
// that a conversion is missing to or from, or else the less trusted.
func (m *Mismatch) Word() Side {
	switch {
	case m.Want.IsUnconverted(): // time.Duration(delayMs)
		return m.Have
	case m.Have.IsUnconverted(): // GraceSeconds: int64(d)
		return m.Want
	case m.Have.Claim.Trust.IsDeclared():
		return m.Want
	}
	return m.Have
}

// Kind returns Instant if the sink takes the value for a Unix time, and otherwise Span.
func (m *Mismatch) Kind() unit.Kind {
	keepsKind := m.Want.Claim.Kind == 0 && !m.Want.Duration && m.Meeting != Multiplied
	if m.Want.Claim.Kind == unit.Instant || keepsKind && m.Have.Claim.Kind == unit.Instant {
		return unit.Instant
	}
	return unit.Span
}
