package decl_test

import (
	"go/types"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture/stages"
	"github.com/timeunits/timeunits/internal/unit"
)

func TestUnitInWhichADecoderReadsItsType(t *testing.T) {
	for body, want := range map[string]unit.Scale{
		"s.at = time.UnixMilli(s.n)":         unit.Milli,
		"s.at = time.Unix(s.n, 0)":           unit.Second,
		"s.at = time.Unix(0, s.n)":           unit.Second | unit.Nano,
		"s.n = max(0, s.n)":                  0,
		"s.at = time.UnixMilli(max(0, s.n))": unit.Milli,
	} {
		p := stages.Of(t, `
			type Stamp struct { at time.Time; n int64 }

			func (s *Stamp) UnmarshalJSON([]byte) error { `+body+`; return nil }`)
		stamp := p.Pkg.Scope().Lookup("Stamp").(*types.TypeName)
		if got := p.Decls().OfType(stamp).Wire; got != want {
			t.Errorf("%s reads %v, want %v", body, got, want)
		}
	}
}
