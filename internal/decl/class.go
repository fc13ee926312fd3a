package decl

import (
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
)

// A Class says how the values of a type can carry a unit. Pointers, slices,
// maps, channels, iterators and wrappers are in the class of their elements.
type Class uint8

// The classes.
const (
	NoNumber Class = iota // cannot carry a unit
	Number                // an integer or a float, or an atomic one
	Duration              // time.Duration and the types defined from it
	String                // may spell a number, as the argument of strconv.Atoi does
	Open                  // any, or a type parameter
	Metric                // an instrument, or the options that describe one
)

// Numeric reports whether c is Number or Duration.
func (c Class) Numeric() bool { return c == Number || c == Duration }

// Class returns the class of a type, which may be nil.
func (t *Table) Class(typ types.Type) Class {
	if basic, ok := typ.(*types.Basic); ok {
		return basicClass(basic)
	}
	if typ == nil {
		return NoNumber
	}
	c, ok := t.classes[typ]
	if !ok {
		c = t.classify(typ)
		t.classes[typ] = c
	}
	return c
}

// classify is Class without its cache.
func (t *Table) classify(typ types.Type) Class {
	elem := code.Element(typ)
	if _, ok := elem.(*types.TypeParam); ok {
		return Open
	}
	named, _ := elem.(*types.Named)
	switch under := elem.Underlying().(type) {
	case *types.Basic:
		isContainer := elem != types.Unalias(typ)
		if isContainer && under.Kind() == types.Byte {
			return NoNumber // A []byte holds data.
		}
		if named != nil && t.OfType(named.Obj()).Duration {
			return Duration
		}
		return basicClass(under)
	case *types.Interface:
		// An interface with methods may still be a metric.
		if under.Empty() {
			return Open
		}
	}
	switch {
	case named == nil:
		return NoNumber
	case typ != types.Type(named): // Each *T is a type of its own, but the members of T are searched only once.
		return t.Class(named)
	case isAtomicNumber(named):
		return Number
	case isMetric(named):
		return Metric
	}
	return NoNumber
}

// basicClass returns the class of a predeclared type.
func basicClass(typ *types.Basic) Class {
	switch {
	case typ.Info()&(types.IsInteger|types.IsFloat) != 0:
		return Number
	case typ.Info()&types.IsString != 0:
		return String
	}
	return NoNumber
}

// isAtomicNumber recognises atomic.Int64 and its kin.
func isAtomicNumber(named *types.Named) bool {
	if !code.IsAtomic(named.Obj()) {
		return false
	}
	load := code.MethodOf(named, "Load")
	if load == nil || load.Results().Len() != 1 {
		return false
	}
	basic, ok := load.Results().At(0).Type().(*types.Basic)
	return ok && basicClass(basic) == Number
}

// isPlainNumber reports whether comments and tags can give a unit to the values of a
// type. They give none to a Duration, on which they are often stale:
//
//	Timeout time.Duration // in seconds
func (t *Table) isPlainNumber(typ types.Type) bool {
	return code.Has(code.Element(typ), types.IsNumeric) && t.Class(typ) == Number
}

// Wrapped returns the x of x.Value if that is the payload of a wrapper and states
// no unit of its own, and otherwise nil.
func (t *Table) Wrapped(e ast.Expr) ast.Expr {
	selector, ok := ast.Unparen(e).(*ast.SelectorExpr)
	if !ok {
		return nil
	}
	selection := t.pass.TypesInfo.Selections[selector]
	if selection == nil || !t.IsPayload(selection.Recv(), selection.Obj()) {
		return nil
	}
	return selector.X
}

// IsPayload reports whether a field is the payload of the wrapper type holder, and states no unit of its own.
func (t *Table) IsPayload(holder types.Type, field types.Object) bool {
	payload := code.Payload(holder)
	if payload == nil || payload.Origin() != code.Origin(field) {
		return false
	}
	d := t.Of(payload.Origin())
	return d != nil && d.Claim.Source == clue.Nowhere
}
