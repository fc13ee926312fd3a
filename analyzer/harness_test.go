package analyzer

import (
	"fmt"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/fixture"
)

func mustNew(t *testing.T, opts Options) *analysis.Analyzer {
	t.Helper()
	a, err := New(opts)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// allFindings returns the settings of -confidence=low.
func allFindings() *settings { return &settings{report: check.Options{Low: true}} }

var allFixtures []*packages.Package

// loadFixtures returns the packages of the module in testdata. They import some 150 packages of the standard
// library, which are costly to load, so all tests share them. Those tests must not be parallel.
func loadFixtures(tb testing.TB) []*packages.Package {
	tb.Helper()
	if allFixtures == nil {
		allFixtures = fixture.Load(tb, "./...")
	}
	return allFixtures
}

// A source is a program in memory: the texts of the files of each package.
// A package may import time, and those before it in the alphabet.
type source map[string][]string

var loadTime = sync.OnceValues(func() ([]*packages.Package, error) {
	pkgs, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax}, "time")
	for _, pkg := range pkgs {
		pkg.Imports, pkg.Syntax = nil, nil // To analyse package time for every small program would be slow, and adds nothing.
	}
	return pkgs, err
})

// loadStd loads the packages of the standard library that match a pattern, such as "std" or "time".
func loadStd(tb testing.TB, pattern string) []*packages.Package {
	tb.Helper()
	pkgs, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax}, pattern)
	if err != nil || packages.PrintErrors(pkgs) > 0 {
		tb.Fatal("loading the standard library:", err)
	}
	return pkgs
}

type importerFunc func(string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

func typeCheck(tb testing.TB, program source) []*packages.Package {
	tb.Helper()
	std, err := loadTime()
	if err != nil {
		tb.Fatal(err)
	}
	known := map[string]*packages.Package{"time": std[0]}
	var all []*packages.Package
	for _, name := range slices.Sorted(maps.Keys(program)) {
		pkg := &packages.Package{
			ID: name, PkgPath: name, Name: name, Fset: std[0].Fset, TypesSizes: std[0].TypesSizes, Imports: map[string]*packages.Package{},
			Module:    &packages.Module{Path: name, Main: true},
			TypesInfo: fixture.NewInfo(),
		}
		for i, text := range program[name] {
			file, err := parser.ParseFile(pkg.Fset, name+strconv.Itoa(i)+".go", text, parser.ParseComments|parser.SkipObjectResolution)
			if err != nil {
				tb.Fatalf("%v in\n%s", err, text)
			}
			pkg.Syntax = append(pkg.Syntax, file)
		}
		config := types.Config{Importer: importerFunc(func(path string) (*types.Package, error) {
			pkg.Imports[path] = known[path]
			return known[path].Types, nil
		})}
		pkg.Types, err = config.Check(name, pkg.Fset, pkg.Syntax, pkg.TypesInfo)
		if err != nil {
			tb.Fatalf("%v in\n%s", err, program[name])
		}
		known[name], all = pkg, append(all, pkg)
	}
	return all
}

func analyze(tb testing.TB, a *analysis.Analyzer, pkgs []*packages.Package) *checker.Graph {
	tb.Helper()
	graph, err := checker.Analyze([]*analysis.Analyzer{a}, pkgs, nil)
	if err != nil {
		tb.Fatal(err)
	}
	for action := range graph.All() {
		if action.Err != nil {
			tb.Fatalf("%s: %v", action, action.Err)
		}
	}
	return graph
}

// messages returns what a says of a program.
func messages(tb testing.TB, a *analysis.Analyzer, program source) []string {
	tb.Helper()
	var all []string
	for _, action := range analyze(tb, a, typeCheck(tb, program)).Roots {
		for _, d := range action.Diagnostics {
			all = append(all, d.Message)
		}
	}
	return all
}

// conclusions lists every finding, with its fixes, and every fact of some packages and of all that they import.
func conclusions(tb testing.TB, s *settings, pkgs []*packages.Package) []string {
	tb.Helper()
	a, facts := newAnalyzer(s), fixture.Facts{}
	var all []string
	for pkg := range packages.Postorder(pkgs) {
		for _, d := range facts.Analyze(tb, a, pkg) {
			all = append(all, findingWithFixes(pkg.Fset, d))
		}
	}
	return slices.Concat(all, facts.Describe(pkgs[0].Fset))
}

// findingWithFixes spells out a finding and its edits on one line.
func findingWithFixes(fset *token.FileSet, d analysis.Diagnostic) string {
	var edits []string
	for _, fix := range d.SuggestedFixes {
		for _, edit := range fix.TextEdits {
			start, end := fset.Position(edit.Pos).Offset, fset.Position(edit.End).Offset
			edits = append(edits, fmt.Sprintf("%06d:%06d=%q", start, end, edit.NewText))
		}
	}
	slices.Sort(edits) // as some drivers do
	return fmt.Sprintf("%s: %s %s", fset.Position(d.Pos), d.Message, edits)
}

// difference lists the lines that only a has, and those that only b has.
func difference(a, b []string) string {
	surplus := map[string]int{}
	for _, line := range a {
		surplus[line]++
	}
	for _, line := range b {
		surplus[line]--
	}
	var text strings.Builder
	for _, line := range slices.Concat(a, b) {
		if n := surplus[line]; n > 0 {
			text.WriteString("- " + line + "\n")
		} else if n < 0 {
			text.WriteString("+ " + line + "\n")
		}
		delete(surplus, line)
	}
	return text.String()
}
