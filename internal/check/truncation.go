package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/fix"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// The units may all be right and the number still be lost, because integers
// are rounded or overflow before they are scaled.
var truncation = Check{
	Name:    "truncation",
	Summary: "a fraction is dropped before scaling, a constant rounds to 0, or scaling overflows 32 bits",
	visit: func(r *run, v *flow.Value) {
		switch v.Op {
		case flow.Scale:
			r.findEarlyCast(v)
			r.findOverflow(v)
			r.findVanished(v)
		case flow.Convert:
			r.findVanished(v)
			r.findNarrowCast(v)
		case flow.Sample:
			r.findWholeSample(v)
		}
	},
}

func (r *run) is32Bits(v *flow.Value) bool {
	t := r.Type(v)
	return t != nil && (t.Underlying() == types.Typ[types.Int32] || t.Underlying() == types.Typ[types.Uint32])
}

const tooNarrow = ", which holds only a few seconds in nanoseconds"

// findEarlyCast finds time.Duration(0.5) * time.Second, which is 0.
func (r *run) findEarlyCast(v *flow.Value) {
	cast := v.Args[0].Uncopied()
	if v.Factor.Unit < unit.Second || v.Factor.Divides || !cast.IsCast() || !cast.Duration || !r.IsFloat(cast.Args[0]) {
		return
	}
	if r.hasFraction(cast.Args[0], false, 8) && (!r.usesFraction(cast) || !r.rules.Apply(belief.WholeAndFraction, cast)) {
		message := cast.Describe() + " drops the fraction before it is multiplied by " + code.Describe(v.Factor.Expr)
		found := finding{at: cast.Expr, use: v.Expr, message: message, mend: func(g *fix.Gate) fix.Outcome { return g.KeepFraction(cast, v) }}
		found.low = !r.hasFraction(cast.Args[0], true, 8)
		r.add(found)
	}
}

// usesFraction reports whether the function of a cast may also take the fraction of
// its operand, as x - whole and math.Modf(x) do.
func (r *run) usesFraction(cast *flow.Value) bool {
	return slices.ContainsFunc(r.Values, func(v *flow.Value) bool {
		takesApart := v.Op == flow.Sum && v.Token == token.SUB && v.Args[1].Const == nil || v.Op == flow.Escape && v.Exit == flow.HandedOn
		return v.Body == cast.Body && takesApart && r.PathOf(v.Args[0].Expr) == r.PathOf(cast.Expr)
	})
}

// hasFraction reports whether a float is meant to hold more than whole numbers.
// Many do not: a power of two, a number out of JSON, a rounded value.
// With needed, the fraction must also be one that is missed.
func (r *run) hasFraction(v *flow.Value, needed bool, depth int) bool {
	if needed && r.wholeMayDo(v) && r.rules.Apply(belief.MayBeWhole, v) {
		return false
	}
	anyOf := func(values []*flow.Value) bool {
		return depth > 0 && slices.ContainsFunc(values, func(arg *flow.Value) bool { return r.hasFraction(arg, needed, depth-1) })
	}
	if value, ok := v.Number(); ok {
		return value != math.Trunc(value)
	}
	if _, ok := v.Expr.(*ast.CallExpr); ok && v.Op != flow.Convert && v.Op != flow.Pick && v.Op != flow.Write {
		return known.Fractional[r.Calls(v.Expr)]
	}
	switch v.Op {
	case flow.Read:
		field, ok := v.Object().(*types.Var)
		return anyOf(v.Slot.Writes) || ok && field.IsField() && field.Exported() && v.Slot.FilledFromOutside()
	case flow.Scale:
		return v.Factor.Unit == 0 && v.Factor.Plain < 10 && anyOf(v.Args)
	case flow.Convert:
		return r.IsFloat(v.Args[0]) && anyOf(v.Args)
	case flow.Sum:
		half, _ := v.Args[1].Number() // x + 0.5 is cast in order to round it
		return half != 0.5 && anyOf(v.Args)
	}
	return v.Keeps() && anyOf(v.Args)
}

// wholeMayDo reports whether v is a float that serves as well without its fraction:
// one that is parsed, a measurement such as an uptime, an entry of a decoded table,
// or a draw over several units.
func (r *run) wholeMayDo(v *flow.Value) bool {
	switch v.Op {
	case flow.Read:
		if v.Slot.Role == decl.Field {
			return clue.Measured(v.Object().Name()) || code.IsTable(v.Object().Type()) && v.Slot.FilledFromOutside()
		}
	case flow.Scale:
		return v.Factor.Plain >= 2 && strings.HasPrefix(r.Calls(v.Args[0].Origin().Expr), "math/rand.")
	}
	return r.Calls(v.Expr) == "strconv.ParseFloat"
}

// findOverflow finds seconds that are scaled to nanoseconds in 32 bits.
func (r *run) findOverflow(v *flow.Value) {
	if v.Const != nil || v.Factor.Divides || !r.is32Bits(v) {
		return
	}
	scale := unit.ScaleOf(v.Factor.Number())
	if scale == unit.Second || scale == unit.Milli && slices.ContainsFunc(v.Users, (*flow.Value).IsCast) && v.Args[0].Origin().Op != flow.Modulo {
		message := v.Describe() + " is computed in " + r.Type(v).Underlying().String() + tooNarrow
		r.report(v.Expr, nil, message, func(g *fix.Gate) fix.Outcome { return g.Widen(v, scale) })
	}
}

// findNarrowCast finds int32(timeout), which is wrong whatever unit is wanted,
// unless the Duration holds a count.
func (r *run) findNarrowCast(v *flow.Value) {
	d := v.Args[0]
	if !v.IsCast() || v.Const != nil || !r.is32Bits(v) || d.Op != flow.Read || !d.Duration || r.Have(d).Scale != unit.Nano {
		return
	}
	s, verdict := d.Slot, r.Verdict(d.Slot)
	given := r.Have(&s.Node)
	isLength := clue.Lasting(s.Name()) || given.Has(solve.Real) && s.Role != decl.Result && clue.Temporal(s.Name())
	if isLength && !given.Has(solve.Bare) && verdict.Leeway == 0 && verdict.Dissent == 0 {
		message := d.Describe() + " is a time.Duration, but is cast to " + r.Type(v).Underlying().String() + tooNarrow
		r.reportIf(verdict.Holds != decl.Real && (s.Foreign || given.Has(solve.Cast)), v.Expr, message)
	}
}

// findVanished finds a constant length of time that rounds to 0.
func (r *run) findVanished(v *flow.Value) {
	operand := v.Args[0]
	value, constant := v.Number()
	length, _ := operand.Number()
	switch {
	case v.Op == flow.Scale && constant && value == 0 && length != 0 && v.Factor.Plain != 0:
	case v.Op == flow.Convert && operand.Op == flow.Method && !r.IsFloat(v) && isBelow(operand):
	default:
		return
	}
	r.report(v.Expr, nil, v.Describe()+" rounds to 0", nil)
}

// isBelow reports whether a Duration's method is called on a constant that is
// less than the method's unit.
func isBelow(method *flow.Value) bool {
	length, constant := method.Args[0].Number()
	return constant && length > 0 && length < method.Claim.Scale.Nanos()
}

// findWholeSample finds float64(d / time.Second) as the sample of a histogram,
// in which everything under a second then counts as 0.
func (r *run) findWholeSample(sample *flow.Value) {
	call, ok := sample.Expr.(*ast.CallExpr)
	cast := sample.Args[0].Uncopied()
	if !ok || cast.Op != flow.Convert || !r.IsFloat(cast) {
		return
	}
	quotient := cast.Args[0].Uncopied()
	if quotient.Op != flow.Scale || r.IsFloat(quotient) || r.Have(quotient).Scale != unit.Second || !known.SampleMethods[r.Object(call.Fun).Name()] {
		return
	}
	if from := r.Have(quotient.Args[0]); from.Known() && from.Scale < unit.Second && from.Kind == unit.Span {
		message := quotient.Describe() + " drops the fraction of a second before it becomes a sample of " + sample.Args[1].Describe()
		r.report(cast.Expr, call, message, func(g *fix.Gate) fix.Outcome { return g.KeepSubunit(cast) })
	}
}
