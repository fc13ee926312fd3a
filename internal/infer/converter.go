package infer

import (
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// findConverters finds the values that may turn nanoseconds into another unit as a factor
// or divisor. They are, or may come from, a constant, a Duration or a name that gives a unit:
//
//	float64(d) * secondsPerNano
func (r *Result) findConverters() {
	r.mayConvert = make([]bool, len(r.Graph.Values))
	if !slices.ContainsFunc(r.Graph.Values, isNumericProduct) {
		return
	}
	var sources []*flow.Value
	for _, v := range r.Graph.Values {
		if isConverter(v) {
			r.mayConvert[v.ID] = true
			sources = append(sources, v)
		}
	}
	r.work.Spread(r.Graph, sources, func(v *flow.Value, changed func(*flow.Value)) {
		for _, user := range v.Users {
			if !r.mayConvert[user.ID] && !user.FromTest {
				r.mayConvert[user.ID] = true
				changed(user)
			}
		}
	})
}

// isNumericProduct reports whether v is a product or quotient of variables that is no Duration.
func isNumericProduct(v *flow.Value) bool {
	return !v.Duration && (v.Op == flow.Product || v.Op == flow.Divide)
}

// isConverter reports whether v itself is one of the sources that findConverters starts from.
func isConverter(v *flow.Value) bool {
	if value, isConstant := v.Number(); isConstant { // The 1 in max(n, 1) converts nothing.
		return value != 0 && !unit.Keeps(value)
	}
	hasSizeOfFactor := v.Size.Known() && !unit.Keeps(v.Size.Most)
	if v.Duration || v.Claim.Known() || hasSizeOfFactor {
		return true
	}
	if v.Slot != nil {
		return v.Slot.Decl.Claim.Known() || clue.NamesConversion(v.Slot.Decl.Name())
	}
	return v.Op == flow.Source && v.Expr != nil && clue.NamesConversion(code.Describe(v.Expr))
}
