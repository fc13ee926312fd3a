package analyzer

import (
	"os"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/fixture"
	"github.com/timeunits/timeunits/internal/fixture/expect"
	"github.com/timeunits/timeunits/internal/fixture/printed"
)

// TestFixtures checks the folders of testdata with -confidence=low. The README there says what each is for.
func TestFixtures(t *testing.T) {
	t.Parallel()
	folders := expect.Folders(t, fixture.Dir(), "cases", "facts", "field", "libraries", "settings", "support")
	for _, c := range check.All() {
		// An optional check runs alone, and only on its own folder.
		if i := slices.Index(folders, c.Name); c.OptIn && i >= 0 {
			folders = slices.Delete(folders, i, i+1)
			alone := Options{Confidence: "low", Disable: []string{"all"}, Enable: []string{c.Name}}
			expect.Fixtures(t, mustNew(t, alone), fixture.Dir(), c.Name)
		}
	}
	expect.Fixtures(t, mustNew(t, Options{Confidence: "low"}), fixture.Dir(), folders...)
}

func TestEachCheckHasAFolder(t *testing.T) {
	for _, c := range check.All() {
		if _, err := os.Stat(fixture.Dir(c.Name)); err != nil {
			t.Errorf("the check %s has no fixtures: %v", c.Name, err)
		}
	}
}

func TestFacts(t *testing.T) {
	t.Parallel()
	analysistest.Run(t, fixture.Dir(), printed.WithPrintedFacts(Analyzer), "./facts")
}

func TestSettings(t *testing.T) {
	t.Parallel()
	a := mustNew(t, Options{
		Disable: []string{"all"},
		Enable:  []string{"duration-as-number, unused-ignore"},
		Units: []Unit{
			{"fixtures/support/lib.Job.Slack", "hours"},
			{"fixtures/support/lib.Job.Slack", "s"},
			{"fixtures/support/lib.Nap.n", "none"},
			{"fixtures/settings.Config.LimitSeconds", "nanoseconds"},
		},
	})
	expect.Fixtures(t, a, fixture.Dir(), "settings")
}
