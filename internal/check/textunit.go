package check

import (
	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
)

// Where a number is written into text or read from it, the words around it say
// the unit and the types do not.
var textUnit = Check{
	Name:    "text-unit",
	Summary: "a value is not in the unit of its format string, header, key or wire tag",
	claims:  func(c clash.Clash) bool { return c.Want.Source == belief.Text || c.Have.Source == belief.Text },
	word:    wordClash,
	search: func(r *run) {
		for _, m := range r.Decls.Mismatches {
			r.report(m.At, nil, m.Type+" is encoded in "+m.Wire.String()+", as its methods show, but here it is taken to be in "+m.Taken.String(), nil)
		}
	},
}
