package main

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

// The score on testdata/cases, as in docs/figures.md. Raise both when it rises.
const (
	casesCaught = 52
	casesFixed  = 34
)

var otherLinter = flag.String("linter", "", "score this `command` on the cases, in place of timeunits")

func reports(p *fixture.Project, command ...string) []fixture.Report {
	return p.Run(append(command, "./...")...).Reports()
}

// fixAll applies every fix, and checks that the code then compiles, is
// formatted, and gives a second run nothing to change.
func fixAll(t *testing.T, p *fixture.Project) {
	t.Helper()
	p.Run(timeunits, "-fix", "./...").Expect(0)
	p.Run("gofmt", "-l", ".").Expect(0).Times(0, ".go")
	p.Run(timeunits, "-diff", "./...").Expect(0).Times(0, "@@") // fails on code that does not compile
}

func TestScoreOnTheCases(t *testing.T) {
	p := fixture.CopyOf(t, "cases", fixture.Dir("cases"))
	command := []string{timeunits}
	if *otherLinter != "" {
		command = strings.Fields(*otherLinter)
	}
	caught, falseAlarms := map[string]bool{}, map[string]bool{}
	for _, r := range reports(p, command...) {
		if name, _, correct := strings.Cut(r.File, "/good/"); correct {
			falseAlarms[name] = true
			t.Logf("false alarm: %v", r)
		} else if name, _, _ := strings.Cut(r.File, "/bad/"); strings.Contains(strings.Split(p.Read(r.File), "\n")[r.Line-1], "// BUG") {
			caught[name] = true
		}
	}
	t.Logf("caught %d bugs; false alarms in %d correct programs", len(caught), len(falseAlarms))
	if *otherLinter != "" {
		return
	}
	fixAll(t, p)
	left, fixed := reports(p, timeunits), 0
	for name := range caught {
		if !slices.ContainsFunc(left, func(r fixture.Report) bool { return strings.HasPrefix(r.File, name+"/bad/") }) {
			fixed++
		}
	}
	if t.Logf("fixed %d", fixed); len(caught) < casesCaught || fixed < casesFixed || len(falseAlarms) > 0 {
		t.Errorf("want at least %d caught and %d fixed, and no false alarm", casesCaught, casesFixed)
	}
}

func TestFixesOfTheFixturesCompile(t *testing.T) {
	fixAll(t, fixture.CopyOf(t, "fixtures", fixture.Dir()))
}
