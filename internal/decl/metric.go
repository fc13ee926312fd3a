package decl

import (
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
)

// isMetric reports whether a type is an instrument of a metrics library, or describes one.
// It goes by the type's members, so that wrappers count too.
func isMetric(named *types.Named) bool {
	// An instrument takes samples, as in h.Observe(seconds).
	for name := range known.SampleMethods {
		if sig := code.MethodOf(named, name); sig != nil && SampleParam(sig) >= 0 {
			return true
		}
	}

	// Options have the fields Name and Help. A type with such methods is a command.
	if hasMember(named, "Help") && hasMember(named, "Name") && code.MethodOf(named, "Help") == nil {
		return true
	}

	// A vector hands out instruments.
	return hasMember(named, "WithLabelValues") || known.MetricTypes[code.Qualified(named.Obj())]
}

// SampleParam returns the index of the first float64 or int64 parameter, or -1.
func SampleParam(sig *types.Signature) int {
	for i := range sig.Params().Len() {
		typ := sig.Params().At(i).Type()
		if typ == types.Typ[types.Float64] || typ == types.Typ[types.Int64] {
			return i
		}
	}
	return -1
}

// hasMember reports whether a type has an exported field or method of that name.
func hasMember(t types.Type, name string) bool {
	obj, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	return obj != nil
}
