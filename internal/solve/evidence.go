package solve

import (
	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// Evidence is what flows along the graph: forward, what a value may be, and
// backward, what its uses take it for. It only ever grows, so the order in
// which it flows does not matter.
type Evidence struct {
	unit.Unit
	Grade belief.Grade // of the best chain behind the Unit
	Marks Marks
}

// Marks say what has happened to a value on its way.
type Marks uint16

// The marks.
const (
	// Those that start as a value's shape. Real also flows backward, from a use as a real Duration.
	Real     = Marks(flow.Real)
	Unknown  = Marks(flow.Unknown)
	Bare     = Marks(flow.Bare)
	Cast     = Marks(flow.Cast)
	Quotient = Marks(flow.Quotient)

	Inferred Marks = 8 << iota // has passed through a slot that states no unit
	Crossed                    // is cast between Duration and number, with no scaling in between

	// Backward.
	Counted  // multiplied by a unit while a Duration
	Factor   // multiplies or divides another Duration, so perhaps a count
	Peer     // asked for by the other operand of a sum or comparison
	CastOut  // cast from a Duration to a number
	Rescaled // multiplied or divided by a conversion factor

	// Countlike are the marks of a Duration that may hold a plain number.
	Countlike = Bare | Cast | Quotient
)

var nanoseconds = unit.Unit{Scale: unit.Nano, Kind: unit.Span}

// Has reports whether e has any of the marks.
func (e Evidence) Has(m Marks) bool { return e.Marks&m != 0 }

func (e Evidence) join(other Evidence) Evidence {
	return Evidence{e.Join(other.Unit), max(e.Grade, other.Grade), e.Marks | other.Marks}
}

func (e Evidence) with(m Marks) Evidence { return Evidence{e.Unit, e.Grade, e.Marks | m} }

func (e Evidence) without(m Marks) Evidence { return Evidence{e.Unit, e.Grade, e.Marks &^ m} }

func (e Evidence) atMost(g belief.Grade) Evidence { return Evidence{e.Unit, min(e.Grade, g), e.Marks} }

// asDuration returns the evidence of a use as a Duration, real or not.
func asDuration(m Marks) Evidence {
	if m&Real != 0 {
		return Evidence{unit.Unit{Scale: unit.Nano}, belief.Declared, m}
	}
	return Evidence{unit.Unit{Scale: unit.Nano}, belief.Prose, m}
}

// aDuration returns the evidence of a value that is a Duration, real or not.
func aDuration(m Marks) Evidence {
	e := asDuration(m)
	e.Unit = nanoseconds
	return e
}

// own returns what v shows by itself, whatever its arguments are.
func own(v *flow.Value) Evidence {
	var e Evidence
	if v.Claim.Known() {
		e = offerOf(v.Claim)
	}
	e.Marks |= Marks(v.Shape &^ (flow.Presumed | flow.Offset))
	if v.Op != flow.Method && v.Shape&(flow.Real|flow.Presumed) != 0 {
		e = aDuration(e.Marks)
	}
	if v.Shape&flow.Offset != 0 {
		e.Kind |= unit.Span | unit.Instant
	}
	return e
}

// offerOf returns the evidence that reading a number with this claim gives.
func offerOf(claim belief.Claim) Evidence {
	e := Evidence{Unit: claim.Unit, Grade: claim.Grade}
	switch {
	case !claim.Known():
		return Evidence{Marks: Unknown}
	case claim.Source == belief.Cast:
		e.Marks = Inferred | Crossed
	case claim.Source.Inferred():
		e.Marks = Inferred
	}
	return e
}

// demandOf returns the evidence that storing in a number with this claim gives.
func demandOf(claim belief.Claim) Evidence { return offerOf(claim).without(Unknown | Crossed) }
