package worker

import (
	"slices"
	"sync/atomic"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/timeunits/timeunits/analyzer"
	"github.com/timeunits/timeunits/internal/fixture"
)

// A mark is a package fact.
type mark struct{}

func (*mark) AFact() {}

func TestVariantsShareOneRunAndKeepTheirFacts(t *testing.T) {
	p := fixture.NewProject(t, fixture.Files{
		"go.mod":            fixture.GoMod,
		"base/base.go":      "package base\n",
		"base/own_test.go":  "package base\n",
		"base/base_test.go": "package base_test\n\nimport \"time\"\nimport \"m/pod\"\n\nfunc f(d time.Duration) { pod.Wait(int(d)) }\n",
		"pod/pod.go":        fixture.Bug("pod"),
		"pod/wait.go":       "package pod\n\nimport _ \"m/base\"\n\n// Wait takes n in seconds.\nfunc Wait(n int) {}\n",
	})
	pkgs, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax, Dir: p.Dir, Tests: true}, "./...")
	if err != nil || packages.PrintErrors(pkgs) > 0 {
		t.Fatal("loading:", err)
	}
	var runs atomic.Int32
	counting := *analyzer.Analyzer
	counting.FactTypes = append(slices.Clip(counting.FactTypes), new(mark))
	counting.Run = func(pass *analysis.Pass) (any, error) {
		if pass.Pkg.Path() == "m/pod" {
			runs.Add(1)
			pass.ExportPackageFact(new(mark))
		}
		return analyzer.Analyzer.Run(pass)
	}
	graph, err := checker.Analyze([]*analysis.Analyzer{oncePerSource(&counting)}, pkgs, nil)
	if err != nil {
		t.Fatal(err)
	}
	var reported []string
	for action := range graph.All() {
		if action.Package.PkgPath == "m/pod" && !action.PackageFact(action.Package.Types, new(mark)) {
			t.Errorf("%s lacks its package fact", action.Package.ID)
		}
		for range action.Diagnostics {
			reported = append(reported, action.Package.ID)
		}
	}
	slices.Sort(reported)
	if want := []string{"m/base_test [m/base.test]", "m/pod", "m/pod [m/base.test]"}; !slices.Equal(reported, want) || runs.Load() != 1 {
		t.Errorf("m/pod was analysed %d times, with findings in %q; want once, and %q", runs.Load(), reported, want)
	}
}
