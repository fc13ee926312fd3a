package check

import (
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/infer"
)

// Where a number is written into text or read from it, the words around it say
// the unit and the types do not.
var textUnit = Check{
	Name:    "text-unit",
	Summary: "a value is not in the unit of its format string, header, key or wire tag",
	owns: func(m *infer.Mismatch) bool {
		return m.Want.Claim.Source == clue.ByText || m.Have.Claim.Source == clue.ByText
	},
	search: func(r *run) {
		for _, m := range r.decls.WireMismatches {
			message := m.Type + " is encoded in " + m.Wire.String() +
				", as its methods show, but here it is taken to be in " + m.Taken.String()
			r.add(finding{at: m.At, message: message})
		}
	},
}
