package analyzer

import (
	"cmp"
	"fmt"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/fixture"
)

// fixed returns a program of one file for each package with its fixes applied, and whether there were any.
func fixed(t *testing.T, program source) (result source, changed bool) {
	t.Helper()
	result = source{}
	for _, action := range analyze(t, Analyzer, typeCheck(t, program)).Roots {
		var edits []analysis.TextEdit
		for _, d := range action.Diagnostics {
			for _, fix := range d.SuggestedFixes {
				edits = append(edits, fix.TextEdits...)
			}
		}
		// From the end backwards, an edit does not move those that are still to come.
		slices.SortStableFunc(edits, func(a, b analysis.TextEdit) int { return cmp.Compare(a.Pos, b.Pos) })
		pkg := action.Package
		text, start := program[pkg.ID][0], pkg.Syntax[0].FileStart
		for _, edit := range slices.Backward(edits) {
			text = text[:edit.Pos-start] + string(edit.NewText) + text[max(edit.Pos, edit.End)-start:]
			changed = true
		}
		result[pkg.ID] = []string{text}
	}
	return result, changed
}

var (
	routeHeader = regexp.MustCompile(`(?m)^(package|import) .*$|\blib\.|\bgo `)
	routeName   = regexp.MustCompile(`\b([a-zA-Z]+\d+|wait\w+|Start|Wait|Used)\b`)
)

// inline returns a route's declarations with a suffix on each name, so that many
// fit in one file. They start no goroutine, and print where they would sleep.
func inline(program source, suffix string) string {
	text := routeHeader.ReplaceAllString(program["lib"][0]+program["main"][0], "")
	return strings.ReplaceAll(routeName.ReplaceAllStringFunc(text, func(name string) string {
		if types.Universe.Lookup(name) != nil {
			return name
		}
		return name + suffix
	}), "time.Sleep(", `fmt.Print(" ", `)
}

// execute runs programs, all in one build, and returns for how long each would sleep.
func execute(t *testing.T, programs []source) []string {
	t.Helper()
	var decls, calls strings.Builder
	for i, program := range programs {
		decls.WriteString(inline(program, fmt.Sprint("_", i)))
		fmt.Fprintf(&calls, "Start_%d(2 * time.Minute)\nfmt.Println()\n", i)
	}
	main := "package main\nimport (\"fmt\"; \"time\")\nfunc main() {\n" + calls.String() + "}\n" + decls.String()
	project := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "main.go": main})
	return strings.Split(project.Run("go", "run", "-gcflags=-N -l", ".").Expect(0).Times(len(programs), "\n").Stdout, "\n")
}

// TestFixesAndRewritesKeepTheirWord runs the programs. A fixed mistake must compute
// what the correct route does. So must a route with a wrong name, with or without
// its fixes, however it is rewritten.
func TestFixesAndRewritesKeepTheirWord(t *testing.T) {
	type trial struct {
		what    string
		correct int // the index of the program to compare with
		same    bool
	}
	var programs []source
	var trials []trial
	mistakesFixed, namesReported := uint64(0), uint64(0)
	for seed := range *routes {
		first := len(programs)
		try := func(what string, program source, same bool) {
			if len(programs) == first {
				programs, trials = append(programs, generate(seed, correct).program(0, 1)), append(trials, trial{"", first, true})
			}
			programs, trials = append(programs, program), append(trials, trial{fmt.Sprintf("seed %d, %s,", seed, what), first, same})
		}

		program := generate(seed, mistaken).program(0, 1)
		if mended, changed := fixed(t, program); changed {
			mistakesFixed++
			try("with its mistake", program, false)
			try("with its mistake fixed", mended, true)
			if got := messages(t, Analyzer, mended); got != nil {
				t.Errorf("seed %d: %q after the fix, in %q", seed, got, mended)
			}
		}

		program = generate(seed, misnamed).program(0, 1)
		if messages(t, Analyzer, program) != nil {
			namesReported++
		}
		spellings := respellings(t, seed, program, false)
		spellings["as generated"] = program
		for how, program := range spellings {
			if mended, changed := fixed(t, program); changed || seed%10 == 0 {
				try("with a wrong name, "+how+", after its fixes", mended, true)
			}
		}
	}
	sleeps := execute(t, programs)
	for i, trial := range trials {
		if got, want := sleeps[i], sleeps[trial.correct]; (got == want) != trial.same || want == "" {
			t.Errorf("%s sleeps for%s, and when correct for%s: %q", trial.what, got, want, programs[i])
		}
	}
	t.Logf("of %d routes, %d mistakes are fixed and %d wrong names are reported", *routes, mistakesFixed, namesReported)
	if min(mistakesFixed, namesReported) < *routes/10 {
		t.Error("too few for the test to mean much")
	}
}
