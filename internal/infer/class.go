package infer

import (
	"go/types"
	"iter"
	"path"

	"github.com/timeunits/timeunits/internal/known"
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
	elem := element(t)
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

// element looks through pointers and containers. The depth is bounded because
// a type may contain itself. A short array is a tuple, not a container.
func element(t types.Type) types.Type {
	for range 4 {
		holder, ok := t.Underlying().(interface{ Elem() types.Type })
		if array, fixed := holder.(*types.Array); !ok || fixed && array.Len() <= 3 {
			break
		}
		t = holder.Elem()
	}
	return types.Unalias(t)
}

// pointee looks through one pointer.
func pointee(t types.Type) types.Type {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return types.Unalias(t)
}

// IsDuration reports whether t is time.Duration itself.
func IsDuration(t types.Type) bool { return isTimeType(t, "Duration") }

func isTimeType(t types.Type, name string) bool {
	named, ok := types.Unalias(t).(*types.Named)
	return ok && named.Obj().Name() == name && inPackage(named.Obj(), "time")
}

// Has reports whether t is a basic type underneath with one of the properties.
func Has(t types.Type, info types.BasicInfo) bool {
	if t == nil {
		return false
	}
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

// typeClaim returns the unit that a named number type gives to its values.
func (in *inference) typeClaim(t types.Type) unit.Claim {
	if named, ok := element(t).(*types.Named); ok && Has(named, types.IsNumeric) {
		if decl := in.typeDecl(named.Obj()); decl.Source != unit.Nowhere {
			return unit.Claim{Unit: decl.Unit, Source: unit.Type, Detail: named.Obj().Name()}
		}
	}
	return unit.Claim{}
}

func isAtomic(obj types.Object) bool {
	return obj != nil && obj.Pkg() != nil && path.Base(obj.Pkg().Path()) == "atomic"
}

func isAtomicNumber(named *types.Named) bool {
	if !isAtomic(named.Obj()) {
		return false
	}
	load := methodOf(named, "Load")
	if load == nil || load.Results().Len() != 1 {
		return false
	}
	basic, ok := load.Results().At(0).Type().(*types.Basic)
	return ok && basicClass(basic) == classNumber
}

// isMetric recognises instruments by their shape, so that wrappers count too.
func isMetric(named *types.Named) bool {
	if fields, ok := named.Underlying().(*types.Struct); ok {
		if hasField(fields, "Name") && hasField(fields, "Help") {
			return true
		}
	}
	return takesSamples(named, 3) || known.MetricTypes[Qualified(named.Obj())]
}

// takesSamples looks for the methods of a metric in t and what it embeds.
func takesSamples(t types.Type, depth int) bool {
	methods, ok := t.Underlying().(interface{ Methods() iter.Seq[*types.Func] })
	if !ok {
		methods, ok = t.(*types.Named)
	}
	if !ok {
		return false
	}
	for method := range methods.Methods() {
		if _, samples := known.SampleMethods[method.Name()]; samples && sampleParam(method.Signature()) >= 0 || method.Name() == "WithLabelValues" {
			return true
		}
	}
	if fields, ok := t.Underlying().(*types.Struct); ok && depth > 0 {
		for field := range fields.Fields() {
			if field.Embedded() && takesSamples(pointee(field.Type()), depth-1) {
				return true
			}
		}
	}
	return false
}

// sampleParam returns the index of the first float64 or int64 parameter, or -1.
func sampleParam(sig *types.Signature) int {
	for i := range sig.Params().Len() {
		if t := sig.Params().At(i).Type(); t == types.Typ[types.Float64] || t == types.Typ[types.Int64] {
			return i
		}
	}
	return -1
}

func hasField(fields *types.Struct, name string) bool {
	for field := range fields.Fields() {
		if field.Name() == name {
			return true
		}
	}
	return false
}

// methodOf returns the signature of an exported method, or nil.
func methodOf(t types.Type, name string) *types.Signature {
	obj, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	if fn, ok := obj.(*types.Func); ok {
		return fn.Signature()
	}
	return nil
}

func signatureOf(t types.Type) *types.Signature {
	if t == nil {
		return nil
	}
	sig, _ := t.Underlying().(*types.Signature)
	return sig
}
