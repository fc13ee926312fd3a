package infer

import (
	"go/token"
	"math"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Have is what the origins of a value show it to be. It is the union over all
// paths to the value, so each flag means "on some path", and none excludes another.
type Have struct {
	unit.Unit
	Trust clue.Trust // of the clues behind the Unit

	Unknown   bool // It is a number of which nothing is known.
	Bare      bool // It is a small constant without a unit, such as 30.
	Cast      bool // It was cast to or from a Duration, and has not been scaled since.
	Inferred  bool // Its unit comes from a slot that states none.
	fromParam bool // Its unit comes from the callers of its function.

	// These tell what a Duration holds. They stay with it through a cast.
	Real       bool // Package time made it.
	FromNumber bool // It is an unknown number that was cast, as in time.Duration(n).
	Quotient   bool // It is one Duration divided by another.
}

// MayBeCount reports whether a Duration may hold a plain number.
func (h Have) MayBeCount() bool { return h.Bare || h.FromNumber || h.Quotient }

// isUnconverted reports whether a number may be the nanoseconds of a Duration, by a bare cast.
func (h Have) isUnconverted() bool { return h.Cast && h.Scale&unit.Nano != 0 }

// join returns what a value has that may come from either of two paths.
func (h Have) join(other Have) Have {
	return Have{
		Unit:       h.Join(other.Unit),
		Trust:      h.Trust | other.Trust,
		Unknown:    h.Unknown || other.Unknown,
		Bare:       h.Bare || other.Bare,
		Cast:       h.Cast || other.Cast,
		Inferred:   h.Inferred || other.Inferred,
		fromParam:  h.fromParam || other.fromParam,
		Real:       h.Real || other.Real,
		FromNumber: h.FromNumber || other.FromNumber,
		Quotient:   h.Quotient || other.Quotient,
	}
}

// proved is the trust of a unit that package time gives.
const proved = clue.Declared | clue.Proved

// aDuration returns what a Duration has. One that is not shown to be real is
// presumed to be, by its type.
func aDuration(isReal bool) Have {
	h := Have{Unit: unit.Unit{Scale: unit.Nano, Kind: unit.Span}, Trust: clue.Declared, Real: isReal}
	if isReal {
		h.Trust = proved
	}
	return h
}

// shownBy returns what v shows by itself, whatever its arguments are.
func shownBy(v *flow.Value) Have {
	h := Have{Unit: v.Claim.Unit}
	if v.Claim.Known() {
		h.Trust = v.Claim.Trust
	}
	if v.Op != flow.Method && v.Marks&(flow.Real|flow.Presumed) != 0 {
		h = aDuration(v.Marks&flow.Real != 0)
	}
	if v.Marks&flow.SinceEpoch != 0 {
		h.Kind |= unit.Span | unit.Instant
	}
	h.Real = v.Marks&flow.Real != 0
	h.Unknown = v.Marks&flow.Unknown != 0
	h.Bare = v.Marks&flow.Bare != 0
	h.FromNumber = v.Marks&flow.FromNumber != 0
	h.Quotient = v.Marks&flow.Quotient != 0
	return h
}

// forward returns what the argument arg shows about v.
func (r *Result) forward(v, arg *flow.Value) Have {
	h := r.Have(arg)
	switch v.Op {
	case flow.Read:
		if v.Marks&flow.Real != 0 { // The value of a constant says all.
			return Have{}
		}
		return r.offer(v.Slot)
	case flow.SlotNode:
		return storedIn(v.Slot, arg, h)
	case flow.Convert:
		return castForward(v, h)
	case flow.Scale:
		h.Kind &^= unit.Part
		if v.Factor.Unit == 0 {
			return timesNumber(v, h)
		}
		return timesUnit(v, h)
	case flow.Modulo:
		return Have{
			Unit:      unit.Unit{Scale: h.Scale.Modulo(v.Factor.Plain)},
			Trust:     h.Trust,
			Unknown:   h.Unknown,
			Inferred:  h.Inferred,
			fromParam: h.fromParam,
		}
	case flow.Sum, flow.Pick:
		return r.sumForward(v)
	case flow.Product, flow.Divide:
		return r.productForward(v, arg)
	case flow.Method: // t.Sub(epoch).Seconds() may be a Unix time.
		return Have{Unit: unit.Unit{Kind: h.Kind & unit.Instant}}
	case flow.Narrowed: // A Duration that a test shows to be small keeps the unit of its count.
		if v.Marks == flow.FromNumber && h.Scale&unit.Nano == 0 {
			return h
		}
		return Have{}
	case flow.Copy, flow.Merge, flow.Write:
		return h
	}
	return Have{}
}

// storedIn returns what a write that has h shows about its slot.
func storedIn(s *flow.Slot, write *flow.Value, h Have) Have {
	switch {
	case write.FromTest:
		return Have{}
	case s.Decl.Role == decl.Result && s.Decl.Class != decl.Duration && h.fromParam:
		// What one caller passes to a helper such as divMod(a, b) does not come out for another.
		return Have{Unknown: true}
	}
	return h
}

// castForward keeps the unit of a number through a conversion, and notes a cast to or from a Duration.
func castForward(v *flow.Value, h Have) Have {
	if !v.IsCast() {
		return h
	}
	h.Cast = true
	if v.Duration {
		h.FromNumber = h.FromNumber || h.Unknown
	} else {
		h.Unknown = h.Unknown || h.FromNumber || h.Quotient
	}
	return h
}

// sumForward lets one known operand give its unit to a sum, a minimum or a maximum.
func (r *Result) sumForward(v *flow.Value) Have {
	x, y := r.Have(v.Args[0]), r.Have(v.Args[1])
	// A literal fits any unit, so n + 1 is as unknown as n is.
	holdsApartFromLiterals := func(ofX, ofY bool) bool {
		return (ofX || v.Args[0].IsLiteral()) && (ofY || v.Args[1].IsLiteral())
	}
	h := x.join(y)
	h.Bare = x.Bare && y.Bare
	h.Unknown = h.Unknown && holdsApartFromLiterals(x.Unknown, y.Unknown)
	h.FromNumber = h.FromNumber && holdsApartFromLiterals(x.FromNumber, y.FromNumber)
	switch v.Token {
	case token.SUB:
		h.Kind = x.Kind.Minus(y.Kind)
	case token.ADD:
		h.Kind = x.Kind.Plus(y.Kind)
	}
	return h
}

// productForward gives the unit of a product or quotient of variables. The nanoseconds
// of a Duration stay nanoseconds, unless another operand may be what converts them:
//
//	int64(budget) / replicas
func (r *Result) productForward(v, arg *flow.Value) Have {
	h := r.Have(arg)
	if v.Duration {
		return aDuration(h.Real)
	}
	isDivisor := v.Op == flow.Divide && arg != v.Args[0]
	if !h.Cast || h.Scale != unit.Nano || isDivisor {
		return Have{Unknown: true}
	}
	for _, other := range v.Args {
		if other != arg && r.mayConvert[other.ID] {
			return Have{Unknown: true}
		}
	}
	return h
}

// timesNumber gives the unit of x * 1000 or x / 60 from that of x.
func timesNumber(v *flow.Value, h Have) Have {
	f := v.Factor
	// A percentage of a Duration, int64(d) * percent / 100, converts nothing.
	isShare := h.Cast && h.Scale == unit.Nano && f.Plain == 0.01
	if f.KeepsUnit() || isShare {
		return h
	}
	scaled := h.Scale.Times(f.Plain)
	if v.Duration {
		scaled |= shorterDuration(h.Scale, f.Plain)
	} else {
		h.Real, h.Cast = false, false
		for one := range h.Scale.All() {
			h.Unknown = h.Unknown || one.Times(f.Plain) == 0
		}
	}
	if f.Vague && scaled != 0 {
		scaled |= h.Scale
	}
	h.Scale = scaled
	return h
}

// shorterDuration returns the other readings of a Duration that is divided by a plain
// number: d / 5e6 may be a shorter Duration, or a fifth of d in milliseconds.
func shorterDuration(scale unit.Scale, factor float64) unit.Scale {
	readings := scale & unit.Nano
	thousands := math.Pow(1000, math.Floor(-math.Log10(math.Abs(factor))/3))
	isFractionOfUnit := math.Abs(factor)*thousands > 0.11 // What is left of the divisor is about 9 at most.
	if thousands > 1 && isFractionOfUnit {
		readings |= scale.Times(1 / thousands)
	}
	return readings
}

// timesUnit gives the unit of x * time.Second or x / time.Millisecond, which the constant decides.
func timesUnit(v *flow.Value, h Have) Have {
	f := v.Factor
	result := Have{Unit: unit.Unit{Scale: unit.Nano}, Trust: proved, Real: true}
	if h.Kind&unit.Instant != 0 {
		result.Kind = h.Kind
	}
	if f.Divides {
		result = Have{Unit: unit.Unit{Scale: f.Unit.Times(f.Plain), Kind: h.Kind}, Trust: proved}
		if result.Scale == 0 || f.Loose && !v.Duration {
			return Have{Quotient: true, Unknown: true}
		}
		if !v.Duration && !v.Args[0].Origin().Duration && !h.Known() { // Only the divisor suggests that x is in nanoseconds.
			result.Trust = clue.Described
		}
	}
	if !h.Trust.IsProved() { // Only a word says whether x is a Unix time.
		result.Kind &^= unit.Instant
	}
	// The constant may also be a plain factor between two other units: micros / int64(time.Millisecond).
	if f.Divides || !v.Duration {
		result.Scale |= (h.Scale &^ unit.Nano).Times(f.Number())
	}
	return result
}
