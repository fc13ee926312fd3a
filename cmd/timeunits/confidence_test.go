package main

import (
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

// doubtful adds a finding of low confidence to mixed, and doubted ends its report.
const (
	doubtful = mixed + "\nvar pause int64 // in seconds\n\nfunc Rest() (waitMillis int64) { return pause / 1000 }\n"
	doubted  = "[low confidence] (wrong-unit)"
)

// The route "files" is the hook's: pre-commit puts the user's args between -files and the files.
func TestConfidence(t *testing.T) {
	t.Parallel()
	eachRoute(t, func(t *testing.T, r route) {
		p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "lib/lib.go": doubtful})
		p.Run(r.command()...).Expect(r.findings).Times(1, mixedFound).Times(0, doubted)
		p.Run(r.command("-confidence=low")...).Expect(r.findings).Times(1, mixedFound).Times(1, doubted)
		p.Run(r.command("-confidence", "high")...).Expect(r.findings).Times(1, mixedFound).Times(0, doubted)
		if out := p.Run(r.command("-confidence=medium")...).Times(0, mixedFound); out.Code == 0 {
			t.Error("an unknown level is accepted")
		} else {
			out.Expect(out.Code, "the levels are high and low")
		}
	})
}

func TestLowConfidenceAloneFailsOnlyWhenAskedFor(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "lib/lib.go": fixture.Doubtful})
	p.Run(timeunits, "-cache=off", "-files", "-disable=duration-as-number", "lib/lib.go").Expect(0)
	p.Run(timeunits, "-cache=off", "-files", "-disable=duration-as-number", "-confidence=low", "lib/lib.go").Expect(3, fixture.Doubted)
}
