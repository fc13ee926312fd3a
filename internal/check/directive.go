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
		for _, d := range r.Directives {
			if err := cmp.Or(d.Err, r.Decls.Misplaced[d.Comment]); err != nil {
				r.report(d.Comment, nil, err.Error()+"; the forms are "+directive.Forms, nil)
			}
		}
	},
}
