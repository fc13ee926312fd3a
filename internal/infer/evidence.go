package infer

import "github.com/timeunits/timeunits/internal/unit"

// evidence is what flows along the graph: forward, what a value may be, and
// backward, what its uses take it for. It only ever grows, so the order in
// which it flows does not matter.
type evidence struct {
	unit.Unit
	marks marks
}

type marks uint16

const (
	// In both directions.
	proved   marks = 1 << iota // a real Duration: made by package time, or used as one
	inferred                   // has passed through a slot that states no unit
	viaCall                    // has crossed a function's edge, so may be one caller's only

	// Forward.
	unknown  // on some path nothing is known
	bare     // a small constant without a unit
	cast     // a Duration cast from an unknown number
	quotient // a Duration divided by another
	crossed  // cast between Duration and number, and not scaled since
	hinted   // known only from a doubtful name

	// Backward.
	counted  // multiplied by a unit while a Duration
	factor   // multiplies or divides another Duration, so perhaps a count
	castOut  // cast from a Duration to a number
	rescaled // multiplied or divided by a conversion factor
	printed  // wanted by a text
	firm     // wanted by more than a cast or a text

	countMarks = bare | cast | quotient
)

var nanoseconds = unit.Unit{Scale: unit.Nano, Kind: unit.Span}

func (e evidence) join(other evidence) evidence {
	return evidence{e.Join(other.Unit), e.marks | other.marks}
}

func (e evidence) has(m marks) bool { return e.marks&m != 0 }

func (e evidence) with(m marks) evidence { return evidence{e.Unit, e.marks | m} }

func (e evidence) without(m marks) evidence { return evidence{e.Unit, e.marks &^ m} }

// offerOf returns the evidence that reading a number with this claim gives.
func offerOf(claim unit.Claim) evidence {
	e := evidence{Unit: claim.Unit}
	switch {
	case !claim.Known():
		e.marks = unknown
	case claim.Source == unit.Cast:
		e.marks = inferred | crossed
	case claim.Source.Inferred():
		e.marks = inferred
	case claim.Source == unit.Hint, claim.Doubtful:
		e.marks = hinted
	}
	return e
}

// demandOf returns the evidence that storing in a number with this claim gives.
func demandOf(claim unit.Claim) evidence {
	e := evidence{Unit: claim.Unit}
	switch {
	case !claim.Known(), claim.Source == unit.Cast:
	case claim.Source == unit.Text, claim.Source == unit.Hint:
		e.marks = printed
	default:
		e.marks = firm
	}
	if claim.Source.Inferred() {
		e.marks |= inferred
	}
	return e
}

// isBare reports whether a constant is too small to be meant as nanoseconds.
// One is an idiom for "as short as can be", and negatives are sentinels.
func isBare(value float64) bool { return value >= 2 && value < 1e6 }
