package check

import (
	"go/token"

	"github.com/timeunits/timeunits/internal/clash"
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
				r.findOtherEpoch(v)
				r.findClockAsTimestamp(v)
			case v.Op == flow.Scale && r.Have(v.Args[0]).Kind == unit.Instant:
				r.findBadFactor(v)
			case v.Op == flow.Sum && v.Token == token.SUB:
				r.findClockDifference(v)
			case v.IsCast() && v.Duration:
				r.findLoneFraction(v)
			}
		}
	},
	word: wordClash,
}
