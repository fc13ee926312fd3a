package analyzer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/timeunits/timeunits/internal/fixture"
)

func unstatedUnitAlone() *analysis.Analyzer {
	return newAnalyzer(&settings{enable: []string{"unstated-unit"}, disable: []string{"all"}})
}

func TestUnstatedUnit(t *testing.T) {
	a, facts := unstatedUnitAlone(), fixture.Facts{}
	for pkg := range packages.Postorder(fixture.Load(t, "./protection/...")) {
		if !isFixture(pkg) {
			continue
		}
		found := facts.Analyze(t, a, pkg)
		if *update && pkg.ID != pkg.PkgPath { // A file can be rewritten only once.
			continue
		}
		for _, file := range pkg.GoFiles {
			checkFile(t, pkg.Fset, file, slices.DeleteFunc(slices.Clone(found), func(d analysis.Diagnostic) bool { return pkg.Fset.Position(d.Pos).Filename != file }))
		}
	}
}

func TestAllLeavesOutUnstatedUnit(t *testing.T) {
	program := source{"p": {"package p\nimport \"time\"\nfunc F(n int) time.Duration { return time.Duration(n) * time.Second }"}}
	for enable, want := range map[string]int{"": 0, "all": 0, "unstated-unit": 1, "all,unstated-unit": 1} {
		a, err := New(Options{Enable: []string{enable}})
		if err != nil {
			t.Fatal(err)
		}
		if got := messages(t, a, program); len(got) != want {
			t.Errorf("enabling %q gives %q", enable, got)
		}
	}
}

// A conversion is protected just if the default checks report it once it is in the wrong unit.
func TestProtectedMeansThatAMistakeIsReported(t *testing.T) {
	counts := map[bool]int{}
	for _, field := range []string{"Wait int64", "Wait int64 // in seconds", "WaitSeconds int64", "Wait int64 `json:\"wait_seconds\"`", "Wait int64 //timeunits:unit s"} {
		name, _, _ := strings.Cut(field, " ")
		for right, wrong := range map[string]string{
			"time.Sleep(time.Duration(x.%s) * time.Second)": "time.Sleep(time.Duration(x.%s) * time.Millisecond)",
			"x.%s = int64(d.Seconds())":                     "x.%s = d.Milliseconds()",
			"x.%s = int64(d / time.Second)":                 "x.%s = int64(d / time.Millisecond)",
			"_ = int64(d.Seconds()) > x.%s":                 "_ = d.Milliseconds() > x.%s",
		} {
			program := func(line string) source {
				return source{"p": {"package p\nimport \"time\"\ntype T struct {\n" + field + "\n}\nfunc F(x *T, d time.Duration) {\n" + fmt.Sprintf(line, name) + "\n}"}}
			}
			protected := messages(t, unstatedUnitAlone(), program(right)) == nil
			if caught := messages(t, newAnalyzer(&settings{}), program(wrong)) != nil; caught != protected {
				t.Errorf("with %s, %s is protected: %v, but its mistake is caught: %v", field, right, protected, caught)
			}
			counts[protected]++
		}
	}
	if counts[true] == 0 || counts[false] == 0 {
		t.Errorf("the programs do not cover both outcomes: %v", counts)
	}
}

func TestManyConversionsOfOneFieldAreEachProtected(t *testing.T) {
	text := "package p\nimport \"time\"\nvar WaitSeconds int\nfunc F() {\n" + strings.Repeat("time.Sleep(time.Duration(WaitSeconds) * time.Second)\n", 200) + "}"
	if got := messages(t, unstatedUnitAlone(), source{"p": {text}}); got != nil {
		t.Errorf("got %q", got)
	}
}
