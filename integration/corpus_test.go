package integration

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
	update      = flag.Bool("update", false, "rewrite the expected outcomes of the cases, and the messages in docs/checks.md")
)

func reports(p *fixture.Project, command ...string) []fixture.Report {
	return p.Run(append(command, "./...")...).Reports()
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
	t.Parallel()
	p := fixture.CopyOf(t, "cases", fixture.Dir("cases"))
	if *otherLinter != "" {
		logScore(t, outcomes(p, reports(p, strings.Fields(*otherLinter)...)))
		return
	}
	got := outcomes(p, reports(p, timeunits(), "-cache=off", "-confidence=low"))
	left := p.FixAll(timeunits(), "-cache=off")
	for folder := range got {
		if got[folder] == "high" && !slices.ContainsFunc(left, func(r fixture.Report) bool { return strings.HasPrefix(r.File, folder+"/") }) {
			got[folder] = "fixed"
		}
		// A wrong word may draw a report, and so may code that would need an exception
		// of its own. In those two groups, a new report is left to outcomes.tsv.
		group, _, _ := strings.Cut(folder, "/")
		mustBeSilent := path.Base(folder) == "good" && group != "misleading" && group != "alarms"
		if mustBeSilent && got[folder] != "low" {
			t.Errorf("%s is correct, but is %s", folder, got[folder])
		}
	}
	logScore(t, got)
	fixture.ExpectTable(t, "cases/outcomes.tsv", got, *update)
}
