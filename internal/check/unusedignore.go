package check

import (
	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/fix"
)

// An ignore that hides nothing today may hide a real mistake tomorrow. This
// check must run last.
var unusedIgnore = Check{
	Name:    "unused-ignore",
	Summary: "a //timeunits:ignore hides nothing",
	OptIn:   true,
	search: func(r *run) {
		for _, d := range r.Directives {
			if d.Ignore && !d.Nolint && !r.used[d.Comment] {
				r.report(d.Comment, nil, "this //timeunits:ignore hides nothing", func(g *fix.Gate) fix.Outcome {
					return fix.Outcome{Fix: g.File(d.Comment).Delete(d.Comment, d.Alone), Refusal: belief.FixNoEdit}
				})
			}
		}
	},
}
