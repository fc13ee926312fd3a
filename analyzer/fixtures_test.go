package analyzer

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/timeunits/timeunits/internal/fixture"
)

var folders = flag.String("fixtures", strings.Join([]string{
	"absurd", "arithmetic", "certain", "clues", "counts", "directives", "epoch", "flow", "general", "generated", "imports", "indirect",
	"intests", "libraries", "metrics", "negative", "partners", "pointerfix", "promise", "reach", "rules", "text", "truncation",
}, ","), "the `folders` under testdata to load, with commas between them")

// A corpus holds the fixtures and some 600 packages of real code that they import.
// Loading those is most of the cost of the tests, so all tests share one corpus.
type corpus struct {
	roots     []*packages.Package
	libraries fixture.Facts // of all the packages that are no fixtures
	said      []string      // the findings in those packages
}

var loaded *corpus

func loadCorpus(tb testing.TB) *corpus {
	tb.Helper()
	if loaded != nil {
		return loaded
	}
	var patterns []string
	for folder := range strings.SplitSeq(*folders, ",") {
		patterns = append(patterns, "./"+folder+"/...")
	}
	c := &corpus{roots: fixture.Load(tb, patterns...), libraries: fixture.Facts{}}
	a := newAnalyzer(allFindings())
	for pkg := range packages.Postorder(c.roots) {
		if !isFixture(pkg) {
			for _, d := range c.libraries.Analyze(tb, a, pkg) {
				c.said = append(c.said, findingWithFixes(pkg.Fset, d))
			}
		}
	}
	loaded = c
	return c
}

func isFixture(pkg *packages.Package) bool { return pkg.Module != nil && pkg.Module.Main }

// holderOf returns the package of a file, with its tests if it has any, or nil.
func (c *corpus) holderOf(file string) (holder *packages.Package) {
	for _, pkg := range c.roots {
		if slices.Contains(pkg.GoFiles, file) && (holder == nil || len(pkg.GoFiles) > len(holder.GoFiles)) {
			holder = pkg
		}
	}
	return holder
}

// TestFixtures holds the findings of both confidences to the want comments, and
// the fixes to the golden files. With -update it rewrites those to match.
func TestFixtures(t *testing.T) {
	c := loadCorpus(t)
	a, facts := newAnalyzer(allFindings()), c.libraries.Clone()
	for pkg := range packages.Postorder(c.roots) {
		if !isFixture(pkg) {
			continue
		}
		// A package is analysed without its tests and with them, and must pass both ways.
		found := map[string][]analysis.Diagnostic{}
		for _, d := range facts.Analyze(t, a, pkg) {
			file := pkg.Fset.Position(d.Pos).Filename
			found[file] = append(found[file], d)
		}
		for _, file := range pkg.GoFiles {
			if holder := c.holderOf(file); holder == pkg || holder != nil && !*update {
				t.Run(strings.TrimPrefix(file, fixture.Dir())[1:], func(t *testing.T) { checkFile(t, pkg.Fset, file, found[file]) })
			}
		}
	}
}
