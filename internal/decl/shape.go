package decl

import (
	"go/types"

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
	for name := range known.SampleMethods {
		if sig := code.MethodOf(named, name); sig != nil && SampleParam(sig) >= 0 {
			return true
		}
	}
	return hasMember(named, "Help") && hasMember(named, "Name") && code.MethodOf(named, "Help") == nil || hasMember(named, "WithLabelValues") || known.MetricTypes[code.Qualified(named.Obj())]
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

func hasMember(t types.Type, name string) bool {
	obj, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	return obj != nil
}

// MediumOf returns the media in which the keys of a struct stand. It holds the
// claims of a token if it has one that nothing else has, such as iss.
func MediumOf(fields *types.Struct) known.Medium {
	for i := range fields.NumFields() {
		if known.IsTokenKey(clue.TagKey(fields.Tag(i), "json")) {
			return known.Field | known.Token
		}
	}
	return known.Field
}
