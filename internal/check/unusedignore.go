package check

import "github.com/timeunits/timeunits/internal/fix"

// An ignore that hides nothing today may hide a real mistake tomorrow.
var unusedIgnore = Check{
	Name:    "unused-ignore",
	Summary: "a //timeunits:ignore hides nothing",
	OptIn:   true,
	isLate:  true,
	search: func(r *run) {
		for _, d := range r.directives {
			if d.Ignore && !d.Nolint && !r.usedIgnores[d.Comment] {
				remove := func(g *fix.Gate) fix.Outcome { return g.DeleteComment(d.Comment, d.Alone) }
				r.add(finding{at: d.Comment, message: "this //timeunits:ignore hides nothing", propose: remove})
			}
		}
	},
}
