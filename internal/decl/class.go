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
	NoNumber Class = iota
	Number         // also atomics
	Duration       // time.Duration and the types defined from it
	String         // may spell a number
	Open           // any, or a type parameter
	Metric         // an instrument, or the options that describe one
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

func (t *Table) classify(typ types.Type) Class {
	elem := code.Element(typ)
	named, _ := elem.(*types.Named)
	if _, ok := elem.(*types.TypeParam); ok {
		return Open
	}
	switch under := elem.Underlying().(type) {
	case *types.Basic:
		if under.Kind() == types.Uint8 && elem != types.Unalias(typ) {
			return NoNumber // bytes
		}
		if named != nil && t.OfType(named.Obj()).Duration {
			return Duration
		}
		return basicClass(under)
	case *types.Interface:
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

func basicClass(typ *types.Basic) Class {
	switch {
	case typ.Info()&(types.IsInteger|types.IsFloat) != 0:
		return Number
	case typ.Info()&types.IsString != 0:
		return String
	}
	return NoNumber
}

// Wrapped returns the x of x.Value if that is the payload of a wrapper and states
// no unit of its own, and otherwise nil.
func (t *Table) Wrapped(e ast.Expr) ast.Expr {
	selector, ok := ast.Unparen(e).(*ast.SelectorExpr)
	if ok && t.Selections[selector] != nil && t.IsPayload(t.Selections[selector].Recv(), t.Selections[selector].Obj()) {
		return selector.X
	}
	return nil
}

// IsPayload is Wrapped for a field of the type holder.
func (t *Table) IsPayload(holder types.Type, field types.Object) bool {
	payload := code.Payload(holder)
	return payload != nil && payload.Origin() == code.Origin(field) && t.Of(payload.Origin()) != nil && t.Of(payload.Origin()).Source == clue.Nowhere
}

// TypeClaim returns the unit that a named number type gives to its values.
func (t *Table) TypeClaim(typ types.Type) clue.Claim {
	if named, ok := code.Element(typ).(*types.Named); ok && code.Has(named, types.IsNumeric) {
		if traits := t.OfType(named.Obj()); traits.Source != clue.Nowhere {
			claim := clue.ByType.Claims(traits.Unit, named.Obj().Name())
			claim.Trust = traits.Trust
			return claim
		}
	}
	return clue.Claim{}
}
