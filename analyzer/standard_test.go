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
	a, with, without := newAnalyzer(allFindings()), fixture.Facts{}, fixture.Facts{}
	var want, got []string
	for pkg := range packages.Postorder(loadFixtures(t)) {
		found := with.Analyze(t, a, pkg)
		if pkg.Module == nil {
			continue
		}
		for _, d := range found {
			want = append(want, findingWithFixes(pkg.Fset, d))
		}
		for _, d := range without.Analyze(t, a, pkg) {
			got = append(got, findingWithFixes(pkg.Fset, d))
		}
	}
	if changes := difference(want, got); changes != "" {
		t.Errorf("without the facts, the findings change:\n%s", changes)
	}
	if !slices.ContainsFunc(got, func(finding string) bool { return strings.Contains(finding, "of time.Unix takes") }) {
		t.Error("no finding rests on the table of the standard library")
	}
}

// Package time takes its values apart with methods that no table knows, and is right to.
func TestPackageTimeIsSilent(t *testing.T) {
	t.Parallel()
	pkgs := loadStd(t, "time")
	for _, d := range analyze(t, Analyzer, pkgs).Roots[0].Diagnostics {
		t.Errorf("%s: %s", pkgs[0].Fset.Position(d.Pos), d.Message)
	}
}
