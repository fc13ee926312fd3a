package main

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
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

var reportLine = regexp.MustCompile(`(?m)^(.+\.go):(\d+):(?:\d+:)? (.*)$`)

type report struct {
	file    string // relative, with slashes
	line    int
	message string
}

func reports(p *fixture.Project, command ...string) []report {
	var all []report
	for _, match := range reportLine.FindAllStringSubmatch(p.Run(append(command, "./...")...).Output, -1) {
		line, _ := strconv.Atoi(match[2])
		file := strings.TrimPrefix(filepath.ToSlash(match[1]), filepath.ToSlash(p.Dir)+"/")
		all = append(all, report{strings.TrimPrefix(file, "./"), line, match[3]})
	}
	return all
}

// scratchCopy copies a module to a path that repeats, so that Go's build cache stays warm.
func scratchCopy(t *testing.T, name, source string) *fixture.Project {
	t.Helper()
	temp, err := filepath.EvalSymlinks(os.TempDir())
	dir := filepath.Join(temp, "timeunits-test-"+name)
	if err == nil {
		if err = os.RemoveAll(dir); err == nil {
			err = os.CopyFS(dir, os.DirFS(source))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return fixture.At(t, dir)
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
	p := scratchCopy(t, "cases", fixture.Dir("cases"))
	command := []string{timeunits}
	if *otherLinter != "" {
		command = strings.Fields(*otherLinter)
	}
	caught, falseAlarms := map[string]bool{}, map[string]bool{}
	for _, r := range reports(p, command...) {
		if name, _, correct := strings.Cut(r.file, "/good/"); correct {
			falseAlarms[name] = true
			t.Logf("false alarm: %v", r)
		} else if name, _, _ := strings.Cut(r.file, "/bad/"); strings.Contains(strings.Split(p.Read(r.file), "\n")[r.line-1], "// BUG") {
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
		if !slices.ContainsFunc(left, func(r report) bool { return strings.HasPrefix(r.file, name+"/bad/") }) {
			fixed++
		}
	}
	if t.Logf("fixed %d", fixed); len(caught) < casesCaught || fixed < casesFixed || len(falseAlarms) > 0 {
		t.Errorf("want at least %d caught and %d fixed, and no false alarm", casesCaught, casesFixed)
	}
}

func TestFixesOfTheFixturesCompile(t *testing.T) {
	fixAll(t, scratchCopy(t, "fixtures", fixture.Dir()))
}
