package infer

import (
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// A class says how the values of a type can carry a unit. Pointers, slices,
// maps and channels are in the class of their elements.
type class uint8

const (
	classNone     class = iota
	classNumber         // also atomics
	classDuration       // time.Duration and the types defined from it
	classString         // may spell a number
	classOpen           // any, or a type parameter
	classMetric         // an instrument, or the options that describe one
)

func (c class) numeric() bool { return c == classNumber || c == classDuration }

func (in *inference) classOf(t types.Type) class {
	if basic, ok := t.(*types.Basic); ok {
		return basicClass(basic)
	}
	if t == nil {
		return classNone
	}
	c, ok := in.classes[t]
	if !ok {
		c = in.classify(t)
		in.classes[t] = c
	}
	return c
}

func (in *inference) classify(t types.Type) class {
	elem := code.Element(t)
	named, _ := elem.(*types.Named)
	if _, ok := elem.(*types.TypeParam); ok {
		return classOpen
	}
	switch under := elem.Underlying().(type) {
	case *types.Basic:
		if under.Kind() == types.Uint8 && elem != types.Unalias(t) {
			return classNone // bytes
		}
		if named != nil && in.typeDecl(named.Obj()).Duration {
			return classDuration
		}
		return basicClass(under)
	case *types.Interface:
		if under.Empty() {
			return classOpen
		}
	}
	switch {
	case named == nil:
		return classNone
	case isAtomicNumber(named):
		return classNumber
	case isMetric(named):
		return classMetric
	}
	return classNone
}

func basicClass(t *types.Basic) class {
	switch {
	case t.Info()&(types.IsInteger|types.IsFloat) != 0:
		return classNumber
	case t.Info()&types.IsString != 0:
		return classString
	}
	return classNone
}

// typeClaim returns the unit that a named number type gives to its values.
func (in *inference) typeClaim(t types.Type) unit.Claim {
	if named, ok := code.Element(t).(*types.Named); ok && code.Has(named, types.IsNumeric) {
		if decl := in.typeDecl(named.Obj()); decl.Source != unit.Nowhere {
			return unit.Claim{Unit: decl.Unit, Source: unit.Type, Detail: named.Obj().Name()}
		}
	}
	return unit.Claim{}
}
