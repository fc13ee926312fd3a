package check

import (
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Duration counts nanoseconds, and a cast does not change that: one hour
// cast into a field of seconds is 114,000 years.
var durationAsNumber = Check{
	Name:    "duration-as-number",
	Summary: "a Duration, or what one of its methods returns, reaches a number in another unit",
	claims: func(c infer.Clash) bool {
		return (c.Have.Duration || c.Have.Method || c.Have.Source == unit.Cast) && c.Meeting <= infer.Added
	},
	word: func(r *run, c infer.Clash) {
		// Tests use wrong values on purpose, and any number as a filler.
		if !r.inTest(c.Site.Expr) || !c.Want.Source.Inferred() {
			wordClash(r, c)
		}
	},
}
