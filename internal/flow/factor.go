package flow

import (
	"go/ast"
	"go/token"
	"math"

	"github.com/timeunits/timeunits/internal/unit"
)

// A Factor is the constant part of a product or quotient. In
//
//	24 * n * time.Hour
//
// Plain is 24, Unit is hours, and Expr is time.Hour. Divides and Expr are set only with a Unit.
type Factor struct {
	Plain   float64    // all plain constants, folded; below one if they divide
	Unit    unit.Scale // of the time constant, or 0 if there is none
	Divides bool       // The time constant is a divisor.
	Expr    ast.Expr   // the time constant
	Loose   bool       // There are other factors, so Unit says nothing of the operand.
	Vague   bool       // A named constant in Plain is a count or a share, so it may convert nothing.
}

// KeepsUnit reports whether f is too close to one to change a unit, as in x * 2.
func (f *Factor) KeepsUnit() bool { return f.Unit == 0 && unit.Keeps(f.Plain) }

// Takes returns the scales that it is right to multiply by f, or 0 if f does not tell.
func (f *Factor) Takes() unit.Scale {
	switch {
	case f.Loose:
		return 0
	case math.Abs(f.Plain) != 1 && unit.Keeps(f.Plain):
		return f.Unit | nextCoarser(f.Unit) // days * 8 * time.Hour
	}
	return f.Unit.Before(f.Plain)
}

// nextCoarser returns the scale that comes after a single one, as days come after hours, or 0.
func nextCoarser(scale unit.Scale) unit.Scale {
	for other := range unit.Any.All() {
		if scale != 0 && other.Nanos() > scale.Nanos() {
			return other
		}
	}
	return 0
}

// Number returns the number that f multiplies by: 1e9 for time.Second.
func (f *Factor) Number() float64 {
	switch {
	case f.Unit == 0:
		return f.Plain
	case f.Divides:
		return f.Plain / f.Unit.Nanos()
	}
	return f.Plain * f.Unit.Nanos()
}

// convertsUnit reports whether f leads exactly from one unit to another, as 1000 and time.Second do.
func (f *Factor) convertsUnit() bool { return f.Unit != 0 && f.Plain == 1 || unit.Converts(f.Plain) }

// timeFactor reads a length of time as so many of its coarsest whole unit.
func timeFactor(t term) *Factor {
	f := &Factor{Unit: unit.Nano, Divides: t.divides, Expr: t.expr}
	for scale := range unit.Any.All() {
		if math.Mod(t.value, scale.Nanos()) == 0 {
			f.Unit = scale
		}
	}
	f.Plain = t.value / f.Unit.Nanos()
	f.Loose = math.Abs(f.Plain) != 1
	return f
}

// shiftFactor returns the factor that a constant shift stands for. Ten bits are near
// enough to a thousand, so that d >> 30 is in seconds.
func shiftFactor(op token.Token, bits float64) *Factor {
	if op == token.SHR {
		bits = -bits
	}
	if math.Mod(bits, 10) == 0 {
		return &Factor{Plain: math.Pow(1000, bits/10)}
	}
	return &Factor{Plain: math.Pow(2, bits)}
}
