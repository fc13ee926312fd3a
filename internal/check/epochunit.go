package check

import (
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// Unix times in seconds, milliseconds and nanoseconds are all int64. Read in
// the wrong one, a date lands in 1970 or thousands of years ahead.
var epochUnit = Check{
	Name:    "epoch-unit",
	Summary: "Unix times in different units meet, or a Unix time and a length of time are confused",
	claims: func(c infer.Clash) bool {
		if c.Use.Op == infer.Ratio {
			return true
		}
		if c.Have.Duration || c.Want.Duration {
			return !c.Have.Scale.Clashes(c.Want.Scale) && c.Have.Kind.Clashes(c.Want.Kind)
		}
		return c.Have.Kind == unit.Instant || c.Want.Kind == unit.Instant || c.Use.InPackage("time") && c.Use.Object().Name() == "Unix"
	},
	search: findMisscaledEpoch,
	word: func(r *run, c infer.Clash) {
		// Tests build their clocks from offsets to 1970.
		if c.Have.Scale.Clashes(c.Want.Scale) || c.Have.Kind != unit.Span || !r.inTest(c.Site.Expr) {
			wordNumbers(r, c)
		}
	},
}

// findMisscaledEpoch finds t.Unix() / 1e6: a conversion meant for another unit,
// which leads to no unit at all.
func findMisscaledEpoch(r *run) {
	for _, v := range r.Values {
		if v.Op != infer.Scale || v.Factor.Unit != 0 || v.Factor.Loose || v.Expr == nil {
			continue
		}
		factor, from := v.Factor.Plain, v.Args[0].Unit()
		thousands := unit.ScaleOf(max(factor, 1/factor))&(unit.Micro|unit.Milli|unit.Second) != 0
		if thousands && from.Kind == unit.Instant && from.Scale.Single() && from.Scale.Times(factor) == 0 {
			if have := infer.SideOf(v.Args[0]); stated(have) {
				r.report(v.Expr, nil, describeHave(have)+", but is scaled as if it were in another unit", nil)
			}
		}
	}
}
