package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
)

// findEarlyCast finds a float whose fraction is dropped before it is scaled, for the check truncation:
//
//	time.Duration(rand.Float64()) * time.Second
func (r *run) findEarlyCast(product *flow.Value) {
	cast, factor := product.Args[0].Uncopied(), product.Factor
	if factor.Unit == 0 || factor.Unit.Nanos() < 1e9 || factor.Divides {
		return
	}
	if !cast.IsCast() || !cast.Duration || !r.Graph.IsFloat(cast.Args[0]) {
		return
	}
	if r.hasFraction(cast.Args[0], maxFractionDepth) && !r.takesFractionToo(cast) {
		float, constant := cast.Args[0].Describe(), code.Describe(factor.Expr)
		r.reportf(cast, "%s drops the fraction before it is multiplied by %s; multiply %s by float64(%s) first",
			cast.Describe(), constant, float, constant)
	}
}

// takesFractionToo reports whether the function of a cast may take the fraction of
// the same float separately, as x - whole and math.Modf(x) do.
func (r *run) takesFractionToo(cast *flow.Value) bool {
	return slices.ContainsFunc(r.Graph.Values, func(v *flow.Value) bool {
		if v.Body != cast.Body {
			return false
		}
		subtractsWhole := v.Op == flow.Sum && v.Token == token.SUB && v.Args[1].Const == nil
		isPassedOn := v.Op == flow.Escape && v.Exit == flow.HandedOn
		return (subtractsWhole || isPassedOn) && r.Graph.PathOf(v.Args[0].Expr) == r.Graph.PathOf(cast.Expr)
	})
}

// maxFractionDepth bounds the steps through which hasFraction looks for the origin of a float.
const maxFractionDepth = 8

// hasFraction reports whether a float is meant to hold more than whole numbers.
// Many do not: a power of two, a number out of JSON, a rounded value.
func (r *run) hasFraction(v *flow.Value, depth int) bool {
	anyOf := func(values []*flow.Value) bool {
		return depth > 0 && slices.ContainsFunc(values, func(arg *flow.Value) bool {
			return r.hasFraction(arg, depth-1)
		})
	}
	if value, isConstant := v.Number(); isConstant {
		return value != math.Trunc(value)
	}
	// The graph looks through float64(x), max(x, y) and the passing of an argument. Other calls are looked up.
	_, isCall := v.Expr.(*ast.CallExpr)
	isSeenThrough := v.Op == flow.Convert || v.Op == flow.Pick || v.Op == flow.Write
	if isCall && !isSeenThrough {
		return known.Fractional[r.syntax.Calls(v.Expr)]
	}
	switch v.Op {
	case flow.Read:
		if v.Slot.Decl.Role == decl.Field && clue.NamesMeasurement(v.Slot.Decl.Name()) {
			return false // Whole seconds will do for an uptime.
		}
		return anyOf(v.Slot.Writes) || isFloatSetting(v.Slot)
	case flow.Scale:
		// Whole seconds will do for rand.Float64() * 5.
		if v.Factor.Plain >= 2 && strings.HasPrefix(r.syntax.Calls(v.Args[0].Origin().Expr), "math/rand.") {
			return false
		}
		isSmallFactor := v.Factor.Unit == 0 && v.Factor.Plain < 10 // x * 1000 leaves no fraction that matters.
		return isSmallFactor && anyOf(v.Args)
	case flow.Convert:
		return r.Graph.IsFloat(v.Args[0]) && anyOf(v.Args)
	case flow.Sum:
		addend, _ := v.Args[1].Number()
		return addend != 0.5 && anyOf(v.Args) // x + 0.5 is cast in order to round it.
	}
	return v.KeepsNumber() && anyOf(v.Args)
}

// isFloatSetting reports whether s is an exported field that the package does not compute.
// Whoever made it a float means to allow a fraction.
func isFloatSetting(s *flow.Slot) bool {
	field, ok := s.Decl.Owner.(*types.Var)
	if !ok || !field.IsField() || !field.Exported() {
		return false
	}
	return s.FilledFromOutside() && !code.IsTable(field.Type())
}
