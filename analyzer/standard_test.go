package analyzer

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/timeunits/timeunits/internal/fixture"
)

// Bazel's nogo never runs an analyzer on the standard library, so no fact comes from it.
func TestNothingIsLostWithoutFactsOfTheStandardLibrary(t *testing.T) {
	pkgs := fixture.Load(t, append([]string{"./libraries", "./rules/..."}, behaviours...)...)
	a := newAnalyzer(allFindings())
	var want, got []string
	for action := range analyze(t, a, pkgs).All() {
		if m := action.Package.Module; m != nil && m.Main {
			for _, d := range action.Diagnostics {
				want = append(want, findingWithFixes(action.Package.Fset, d))
			}
		}
	}
	facts := fixture.Facts{}
	for pkg := range packages.Postorder(pkgs) {
		if pkg.Module == nil {
			continue
		}
		for _, d := range facts.Analyze(t, a, pkg) {
			if pkg.Module.Main {
				got = append(got, findingWithFixes(pkg.Fset, d))
			}
		}
	}
	for _, finding := range slices.Concat(want, got) {
		if with, without := slices.Contains(want, finding), slices.Contains(got, finding); with != without {
			t.Errorf("with the facts: %t; without: %t; %s", with, without, finding)
		}
	}
	if !slices.ContainsFunc(got, func(finding string) bool { return strings.Contains(finding, "of time.Unix takes") }) {
		t.Error("no finding rests on the table of the standard library")
	}
}
