package main

import (
	"flag"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

var (
	otherLinter = flag.String("linter", "", "score this `command` on the cases, in place of timeunits")
	update      = flag.Bool("update", false, "rewrite testdata/cases/outcomes.tsv")
)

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

// outcomes tells, for each case that draws a report, how sure the surest is. The
// keys are folders such as bugs/NAME/bad. In one with marks, only those lines count.
func outcomes(p *fixture.Project, found []fixture.Report) map[string]string {
	all := map[string]string{}
	for _, r := range found {
		folder := path.Join(strings.Split(r.File, "/")[:3]...)
		marked := strings.Contains(strings.Split(p.Read(r.File), "\n")[r.Line-1], "// BUG")
		switch {
		case path.Base(folder) == "bad" && !marked && hasMarks(p, folder):
		case !strings.Contains(r.Message, "[low confidence]"):
			all[folder] = "high"
		case all[folder] == "":
			all[folder] = "low"
		}
	}
	return all
}

func hasMarks(p *fixture.Project, folder string) (marked bool) {
	_ = fs.WalkDir(os.DirFS(p.Dir), folder, func(name string, entry fs.DirEntry, err error) error {
		marked = marked || err == nil && !entry.IsDir() && strings.Contains(p.Read(name), "// BUG")
		return err
	})
	return marked
}

// logScore counts the outcomes by group, as docs/figures.md gives them.
func logScore(t *testing.T, outcomes map[string]string) {
	t.Helper()
	counts := map[string]int{}
	for folder, outcome := range outcomes {
		group, _, _ := strings.Cut(folder, "/")
		counts[group+"/*/"+path.Base(folder)+": "+outcome]++
	}
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		t.Log(key, counts[key])
	}
}

// TestScoreOnTheCases compares case by case, so that a new catch cannot hide a lost one.
func TestScoreOnTheCases(t *testing.T) {
	p := fixture.CopyOf(t, "cases", fixture.Dir("cases"))
	if *otherLinter != "" {
		logScore(t, outcomes(p, reports(p, strings.Fields(*otherLinter)...)))
		return
	}
	got := outcomes(p, reports(p, timeunits, "-confidence=low"))
	fixAll(t, p)
	left := reports(p, timeunits)
	var rows []string
	for _, folder := range slices.Sorted(maps.Keys(got)) {
		if got[folder] == "high" && !slices.ContainsFunc(left, func(r fixture.Report) bool { return strings.HasPrefix(r.File, folder+"/") }) {
			got[folder] = "fixed"
		}
		if correct := path.Base(folder) == "good"; correct && (got[folder] == "fixed" || got[folder] == "high" && !strings.HasPrefix(folder, "misleading/")) {
			t.Errorf("%s is correct, but is %s", folder, got[folder])
		}
		rows = append(rows, folder+"\t"+got[folder])
	}
	logScore(t, got)
	stored := fixture.At(t, fixture.Dir("cases"))
	if *update {
		stored.Write(fixture.Files{"outcomes.tsv": strings.Join(rows, "\n") + "\n"})
	}
	want := strings.Split(strings.TrimSpace(stored.Read("outcomes.tsv")), "\n")
	for _, row := range slices.Concat(want, rows) {
		if was, is := slices.Contains(want, row), slices.Contains(rows, row); was != is {
			t.Errorf("%s: in outcomes.tsv %t, in this run %t; if that is meant, run with -update", row, was, is)
		}
	}
}

func TestFixesOfTheFixturesCompile(t *testing.T) {
	fixAll(t, fixture.CopyOf(t, "fixtures", fixture.Dir()))
}
