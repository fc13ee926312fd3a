package check

import (
	"cmp"

	"github.com/timeunits/timeunits/internal/directive"
)

// A directive that cannot be read would otherwise do nothing, in silence.
var badDirective = Check{
	Name:    "directive",
	Summary: "a //timeunits: comment is malformed",
	search: func(r *run) {
		for _, d := range r.directives {
			if err := cmp.Or(d.Err, r.decls.Misplaced[d.Comment]); err != nil {
				r.add(finding{at: d.Comment, message: err.Error() + "; the forms are " + directive.Forms})
			}
		}
	},
}
