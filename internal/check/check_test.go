package check_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/analyzer"
	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/fixture/stages"
)

const declarations = `var pod struct {
	GraceSeconds, PollMillis, SeenUnixMs int64
	pause int64 // in seconds
	// KeepSeconds must not be negative.
	KeepSeconds int64
}
`

// run returns what is reported under some flags in a function with this body, which is on line 7.
func run(t *testing.T, body string, flags ...string) (found []analysis.Diagnostic) {
	t.Helper()
	a, err := analyzer.New(analyzer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if err := a.Flags.Parse(flags); err != nil {
		t.Fatal(err)
	}
	pass := stages.Of(t, declarations+"func _(d time.Duration, start, end time.Time) { "+body+" }").Pass
	pass.Report = func(d analysis.Diagnostic) { found = append(found, d) }
	if _, err := a.Run(pass); err != nil {
		t.Fatal(err)
	}
	return found
}

// A clash belongs to the first check that claims it, so the order of the checks matters.
func TestEachMistakeBelongsToOneCheck(t *testing.T) {
	for want, body := range map[string]string{
		"duration-as-number": "pod.GraceSeconds = int64(d)",
		"number-as-duration": "time.Sleep(time.Duration(pod.PollMillis))",
		"wrong-unit":         "pod.GraceSeconds = pod.PollMillis",
		"double-scaling":     "time.Sleep(end.Sub(start) * time.Second)",
		"bare-constant":      "time.Sleep(30)",
		"epoch-unit":         "pod.SeenUnixMs = end.Unix()",
		"text-unit":          `_ = map[string]int64{"wait_ms": int64(d)}`,
		"truncation":         "time.Sleep(1 / 2 * time.Second)",
		"negative-period":    "pod.KeepSeconds = end.Unix() - start.Unix()",
	} {
		if !slices.ContainsFunc(check.All(), func(c check.Check) bool { return c.Name == want }) {
			t.Errorf("there is no check %s", want)
		}
		if got := run(t, body); len(got) != 1 || got[0].Category != want || !strings.HasSuffix(got[0].Message, " ("+want+")") {
			t.Errorf("%s gives %+v, want one finding of %s", body, got, want)
		}
		if got := run(t, body, "-disable", want); got != nil {
			t.Errorf("%s gives %+v without %s", body, got, want)
		}
	}
}

func TestOneCauseIsReportedOnce(t *testing.T) {
	for _, body := range []string{
		"n := int64(d); pod.GraceSeconds = n; pod.GraceSeconds = n + 1",
		"pod.PollMillis = int64(end.Sub(start) * time.Millisecond)",
		"time.Sleep(time.Duration(pod.pause) * time.Minute); time.Sleep(time.Duration(pod.pause) * time.Minute)",
	} {
		if got := run(t, body, "-confidence=low"); len(got) != 1 {
			t.Errorf("%s gives %+v", body, got)
		}
	}
}

func TestMessageGivesTheConsequence(t *testing.T) {
	for body, want := range map[string]string{
		"time.Sleep(30)": "for 30ns",
		"wait := 5 * time.Second; time.Sleep(wait * time.Second)": "mean 158 years",
		"pod.SeenUnixMs = end.Unix()":                             "mean a date in 1970",
	} {
		if got := run(t, body); len(got) != 1 || !strings.Contains(got[0].Message, want) {
			t.Errorf("%s gives %+v, want %q", body, got, want)
		}
	}
}

func TestWhyCitesOnlyTheRulesThatDecide(t *testing.T) {
	why := func(body string) (text string) {
		for _, d := range run(t, body, "-why", "p.go:7") {
			text += d.Message + "\n"
		}
		return text
	}
	// The code of two rules is on this line, and neither makes a difference to it.
	if got := why("took, n := end.Sub(start), d; _ = took > n"); got == "" || strings.Contains(got, "offset-from-epoch") || strings.Contains(got, "sign-tested") {
		t.Errorf("got:\n%s", got)
	}
	if got := why("_ = time.Unix(int64(end.Sub(start).Seconds()), 0)"); !strings.Contains(got, "offset-from-epoch") {
		t.Errorf("the rule that keeps the line silent is not in:\n%s", got)
	}
}
