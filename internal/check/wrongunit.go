package check

import (
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// Two plain numbers of one type can be in different units, and so can a number
// and the constant that scales it. This check owns the mismatches that no other does.
var wrongUnit = Check{
	Name:    "wrong-unit",
	Summary: "two numbers in different units meet, or a number is scaled by the wrong unit",
	owns:    func(*infer.Mismatch) bool { return true },
	visit: func(r *run, v *flow.Value) {
		if v.Op == flow.Scale && r.Have(v.Args[0]).Kind != unit.Instant {
			r.findBadFactor(v)
		}
	},
}
