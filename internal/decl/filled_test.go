package decl_test

import (
	"go/types"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture/stages"
)

func TestWhichTypesCountAsDurations(t *testing.T) {
	const plain = "type T int64; var _ = T(d); "
	for source, want := range map[string]bool{
		"type T time.Duration":                true,
		plain:                                 true,
		plain + "var _, _, _ T = 0, -1, T(0)": true,
		plain + "func f(t T) bool { return 2*t > 5 }": true,
		"type U int64; type T U; var _ = U(d)":        true,
		"type T int64; var _ = (*T)(&d)":              true,
		"type T int64; const _ = T(5 * time.Minute)":  true,
		"type T int64; var _ = T(d / 2)":              true,
		"type T int64; var _ = T(d.Round(time.Hour))": true,
		"type T int64; var _ = T(max(d, time.Hour))":  true,

		"type T int64":                             false,
		"type T int32; var _ = T(d)":               false,
		"type T int64; var _ = T(d / time.Second)": false,
		"type T int64; var _ = T(d / 1e6)":         false,
		"type T int64; var _ = T(d >> 30)":         false,
		"type T int64; var _ = T(d.Seconds())":     false,

		"type T int64; var n = d / time.Second; var _ = T(n)":                                   false,
		"type T int64; func f(d time.Duration) T { d /= time.Second; return T(d) }":             false,
		"type T int64; var _ = T(div(d, time.Hour)); func div[N ~int64](a, b N) N { return a }": false,

		plain + "func f(n int) T { return T(n) }":                                     false,
		plain + "const Default T = 30":                                                false,
		plain + "var _ = T(30)":                                                       false,
		plain + "type Pod struct{ GraceSeconds *T }":                                  false,
		plain + "type Pod struct{ Grace T `json:\"grace_ms\"` }":                      false,
		plain + "type Pod struct {\nGrace T // in seconds\n}":                         false,
		plain + "func f(t T) time.Duration { return time.Duration(t) * time.Second }": false,

		"type Seconds int64; type T = Seconds; var _ = T(d)":            false,
		"type Sec int64; type T = Sec; var _ = T(d)":                    false,
		"\n// T is a wait, in seconds.\ntype T int64\nvar _ = T(d)":     false,
		"\n//timeunits:unit seconds\ntype T int64\nvar _ = T(d)":        false,
		"type Seconds int64; type T Seconds; var _, _ = T(d), T(d * 2)": false,
	} {
		p := stages.Of(t, "var d time.Duration; "+source)
		name := types.Unalias(p.Pkg.Scope().Lookup("T").Type()).(*types.Named).Obj()
		if got := p.Decls().OfType(name).Duration; got != want {
			t.Errorf("%s: counts as a Duration: %v, want %v", source, got, want)
		}
	}
}

func TestAFilledTypeIsADurationInImporters(t *testing.T) {
	p := stages.Last(t,
		`package lib; import "time"; type Interval int64; func Of(d time.Duration) Interval { return Interval(d) }`,
		`package app; import "lib"; var Idle lib.Interval`)
	if name := p.Pkg.Scope().Lookup("Idle").Type().(*types.Named).Obj(); !p.Decls().OfType(name).Duration {
		t.Errorf("%s does not count as a Duration", name)
	}
}
