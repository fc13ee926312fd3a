package check

import (
	"go/token"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// Unix times in seconds, milliseconds and nanoseconds are all int64. Read in
// the wrong one, a date lands in 1970 or thousands of years ahead.
var epochUnit = Check{
	Name:    "epoch-unit",
	Summary: "Unix times in different units meet, or a Unix time and a length of time are confused",
	claims: func(c clash.Clash) bool {
		if c.Use.Op == flow.Ratio {
			return true
		}
		if c.Have.Duration || c.Want.Duration {
			return !c.Have.Scale.Clashes(c.Want.Scale) && c.Have.Kind.Clashes(c.Want.Kind)
		}
		return c.Have.Kind == unit.Instant || c.Want.Kind == unit.Instant || c.Use.InPackage("time") && c.Use.Object().Name() == "Unix"
	},
	search: func(r *run) {
		var previous *flow.Value // write
		for _, v := range r.Values {
			switch {
			case v.Expr == nil:
			case v.Op == flow.Write:
				if previous != nil {
					r.findBadFraction(previous, v)
				}
				previous = v
			case v.Op == flow.Scale && v.Factor.Unit == 0 && !v.Factor.Loose && !v.Factor.Vague:
				r.findMisscaledEpoch(v)
			case v.Op == flow.Sum:
				r.findClockDifference(v)
			}
		}
	},
	word: wordClash,
}

// findMisscaledEpoch finds t.Unix() / 1e6: a conversion meant for another unit,
// which leads to no unit at all.
func (r *run) findMisscaledEpoch(v *flow.Value) {
	factor, from := v.Factor.Plain, r.Have(v.Args[0])
	thousands := unit.ScaleOf(max(factor, 1/factor))&(unit.Micro|unit.Milli|unit.Second) != 0
	if thousands && from.Kind == unit.Instant && from.Scale.Single() && from.Scale.Times(factor) == 0 {
		if len(v.Users) == 1 && v.Users[0].Op == flow.Modulo && r.rules.Apply(belief.PicksDigits, v) {
			return
		}
		if have := clash.SideOf(r.Solution, v.Args[0]); have.IsStated() {
			r.reportIf(have.Grade < belief.Named, v.Expr, r.describeHave(have, v)+", but is scaled as if it were in another unit")
		}
	}
}

// findClockDifference finds time.Now().Nanosecond() - start.Nanosecond(), which
// is the time that has passed only until the clock's next second begins.
func (r *run) findClockDifference(v *flow.Value) {
	e := v.Expr
	end, start := v.Args[0].Origin(), v.Args[1].Origin()
	if v.Token != token.SUB || r.Have(end).Kind != unit.Part || r.Have(end).Scale > unit.Second ||
		end.Op != flow.Read || start.Object() != end.Object() {
		return
	}
	if clock, _ := r.Method(end.Expr); r.calls(clock) == "time.Now" {
		r.report(e, nil, code.Describe(e)+" takes only the "+r.Have(end).Scale.String()+" on the clock, which wrap around", nil)
	}
}
