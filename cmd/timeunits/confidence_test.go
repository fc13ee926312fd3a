package main

import (
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

// The route "files" is the hook's: pre-commit puts the user's args between -files and the files.
func TestConfidence(t *testing.T) {
	t.Parallel()
	eachRoute(t, func(t *testing.T, r route) {
		p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "lib/lib.go": fixture.Doubtful})
		p.Run(r.command()...).Expect(r.findings).Times(1, fixture.Found).Times(0, fixture.Doubted)
		p.Run(r.command("-confidence=low")...).Expect(r.findings).Times(1, fixture.Found).Times(1, fixture.Doubted)
		p.Run(r.command("-confidence", "high")...).Expect(r.findings).Times(1, fixture.Found).Times(0, fixture.Doubted)
		if out := p.Run(r.command("-confidence=medium")...).Times(0, fixture.Found); out.Code == 0 {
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
