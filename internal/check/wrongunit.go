package check

import (
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// Two plain numbers of one type can be in different units, and so can a number
// and the constant that scales it.
var wrongUnit = Check{
	Name:    "wrong-unit",
	Summary: "two numbers in different units meet, or a number is scaled by the wrong unit",
	claims:  func(clash.Clash) bool { return true },
	word:    wordClash,
	visit: func(r *run, v *flow.Value) {
		if v.Op == flow.Scale && r.Have(v.Args[0]).Kind != unit.Instant {
			r.findBadFactor(v)
		}
	},
}
