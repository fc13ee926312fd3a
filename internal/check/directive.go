package check

import "github.com/timeunits/timeunits/internal/clue"

// A directive that cannot be read would otherwise do nothing, in silence.
var directive = Check{
	Name:    "directive",
	Summary: "a //timeunits: comment is malformed",
	search: func(r *run) {
		for _, d := range r.Directives {
			if d.Err != nil {
				r.report(d.Comment, nil, d.Err.Error()+"; the forms are "+clue.Forms, nil)
			}
		}
	},
}
