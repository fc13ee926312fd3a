package analyzer

import (
	"fmt"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"
	"golang.org/x/tools/go/packages"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/fixture"
)

func TestRuleFixtures(t *testing.T) {
	analysistest.Run(t, fixture.Dir(), withoutFacts(newAnalyzer(allFindings())), "./rules/...", "./reach/...")
}

func TestEachRuleIsDescribed(t *testing.T) {
	id, seen := regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`), map[string]bool{}
	for _, rule := range belief.Catalogue() {
		if !id.MatchString(rule.ID) || seen[rule.ID] {
			t.Errorf("the ID %q is malformed or taken", rule.ID)
		}
		seen[rule.ID] = true
		if !strings.HasSuffix(rule.Says, ".") || strings.Contains(rule.Says, ". ") {
			t.Errorf("%s must say one sentence, not %q", rule.ID, rule.Says)
		}
		if rule.Example == "" {
			t.Errorf("%s has no example", rule.ID)
		}
	}
}

// TestEachRuleDecidesSomething switches each rule off, and expects other findings
// or fixes in its fixture. A rule for which no such code can be written is dead.
func TestEachRuleDecidesSomething(t *testing.T) {
	var folders []string
	for _, rule := range belief.Catalogue() {
		if rule.Fixture != "" {
			folders = append(folders, "./"+path.Dir(rule.Fixture))
		}
	}
	slices.Sort(folders)
	b := newBench(t, slices.Compact(folders))
	for _, rule := range belief.Catalogue() {
		t.Run(rule.ID, func(t *testing.T) {
			if on, off := b.findings(t, rule.Fixture, nil), b.findings(t, rule.Fixture, rule); slices.Equal(on, off) {
				t.Errorf("testdata/%s has the same %d findings without the rule", rule.Fixture, len(on))
			}
		})
	}
}

// A bench holds fixtures, and the facts of the libraries that they import.
type bench struct {
	pkgs      []*packages.Package
	libraries fixture.Facts
}

func newBench(tb testing.TB, folders []string) bench {
	tb.Helper()
	b := bench{fixture.Load(tb, folders...), fixture.Facts{}}
	for pkg := range packages.Postorder(b.pkgs) {
		if pkg.Module != nil && !pkg.Module.Main {
			b.libraries.Analyze(tb, Analyzer, pkg)
		}
	}
	return b
}

// findings returns what is reported in a file under testdata, with one rule or
// none switched off there and in the fixtures that it imports.
func (b bench) findings(tb testing.TB, file string, off *belief.Rule) []string {
	tb.Helper()
	name := fixture.Dir(file)
	var holder *packages.Package // with its tests, if it has any
	for _, pkg := range b.pkgs {
		if slices.Contains(pkg.GoFiles, name) && (holder == nil || len(pkg.GoFiles) > len(holder.GoFiles)) {
			holder = pkg
		}
	}
	if holder == nil {
		tb.Fatalf("the fixture %q is no Go file under testdata", file)
	}
	s := allFindings()
	s.off = off
	a, facts := newAnalyzer(s), b.libraries.Clone()
	var all []string
	for pkg := range packages.Postorder([]*packages.Package{holder}) {
		if pkg.Module == nil || !pkg.Module.Main {
			continue
		}
		for _, d := range facts.Analyze(tb, a, pkg) {
			if strings.HasPrefix(d.Message, "internal error") {
				tb.Fatalf("%s: %s", pkg.ID, d.Message)
			}
			if pkg.Fset.Position(d.Pos).Filename == name {
				all = append(all, findingWithFixes(pkg.Fset, d))
			}
		}
	}
	return all
}

func findingWithFixes(fset *token.FileSet, d analysis.Diagnostic) string {
	var edits []string
	for _, fix := range d.SuggestedFixes {
		for _, edit := range fix.TextEdits {
			edits = append(edits, fmt.Sprintf("%d:%d=%q", fset.Position(edit.Pos).Offset, fset.Position(edit.End).Offset, edit.NewText))
		}
	}
	slices.Sort(edits) // as some drivers do
	return fmt.Sprintf("%s: %s %s", fset.Position(d.Pos), d.Message, edits)
}
