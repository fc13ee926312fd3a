package decl

import (
	"go/types"
	"iter"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
)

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

// isMetric recognises instruments by their shape, so that wrappers count too.
func isMetric(named *types.Named) bool {
	if fields, ok := named.Underlying().(*types.Struct); ok {
		if hasField(fields, "Name") && hasField(fields, "Help") {
			return true
		}
	}
	return takesSamples(named, 3) || known.MetricTypes[code.Qualified(named.Obj())]
}

// takesSamples looks for the methods of a metric in typ and what it embeds.
func takesSamples(typ types.Type, depth int) bool {
	methods, ok := typ.Underlying().(interface{ Methods() iter.Seq[*types.Func] })
	if !ok {
		methods, ok = typ.(*types.Named)
	}
	if !ok {
		return false
	}
	for method := range methods.Methods() {
		if _, samples := known.SampleMethods[method.Name()]; samples && SampleParam(method.Signature()) >= 0 || method.Name() == "WithLabelValues" {
			return true
		}
	}
	if fields, ok := typ.Underlying().(*types.Struct); ok && depth > 0 {
		for field := range fields.Fields() {
			if field.Embedded() && takesSamples(code.Pointee(field.Type()), depth-1) {
				return true
			}
		}
	}
	return false
}

// SampleParam returns the index of the first float64 or int64 parameter, or -1.
func SampleParam(sig *types.Signature) int {
	for i := range sig.Params().Len() {
		if typ := sig.Params().At(i).Type(); typ == types.Typ[types.Float64] || typ == types.Typ[types.Int64] {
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

// MediumOf returns the media in which the keys of a struct stand. It holds the
// claims of a token if it has one that nothing else has, such as iss.
func MediumOf(fields *types.Struct) known.Medium {
	for i := range fields.NumFields() {
		if known.IsClaim(clue.TagKey(fields.Tag(i), "json")) {
			return known.Field | known.Claim
		}
	}
	return known.Field
}
