package solve

import (
	"slices"

	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// bindKind makes a number with //timeunits:unit seconds a length of time, if the code
// also uses it as one. Storing a Unix time in it is then the mistake:
//
//	l.Lifetime = time.Now().Add(time.Hour).Unix()
//	time.Sleep(time.Duration(l.Lifetime) * time.Second)
//
// Without such a use the directive may only lack its unix-, so it gives a scale and no more.
func (s *slot) bindKind() {
	if s.Kind == 0 && slices.ContainsFunc(s.Reads, s.in.isUsedAsLength) {
		s.Kind = unit.Span
	}
}

// isUsedAsLength reports whether v, scaled or not, goes where a length of time or a real Duration is wanted.
func (n *Solution) isUsedAsLength(v *flow.Value) bool {
	for len(v.Users) == 1 && v.Users[0].Rescales() {
		v = v.Users[0]
	}
	return n.Want(v).Kind == unit.Span || v.Duration && n.Want(v).Has(Real)
}
