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
		if c.Have.Duration || c.Want.Duration {
			return !c.Have.Scale.Clashes(c.Want.Scale) && c.Have.Kind.Clashes(c.Want.Kind)
		}
		return c.Have.Kind == unit.Instant || c.Want.Kind == unit.Instant || c.Use.InPackage("time") && c.Use.Object().Name() == "Unix"
	},
	word: func(r *run, c infer.Clash) {
		// Tests build their clocks from offsets to 1970.
		if c.Have.Scale.Clashes(c.Want.Scale) || c.Have.Kind != unit.Span || !r.inTest(c.Site.Expr) {
			wordNumbers(r, c)
		}
	},
}
