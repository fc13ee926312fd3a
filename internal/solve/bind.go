package solve

import (
	"cmp"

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
	for _, v := range s.Reads {
		for len(v.Users) == 1 && v.Users[0].Rescales() {
			v = v.Users[0]
		}
		if want := s.in.Want(v); want.Kind == unit.Span || v.Duration && want.Has(Real) {
			s.Kind = cmp.Or(s.Kind, unit.Span)
		}
	}
}
