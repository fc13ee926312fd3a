package analyzer

import (
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/fixture"
)

func expectConfidence(t *testing.T, a *analysis.Analyzer, low bool) {
	t.Helper()
	got := messages(t, a, source{"lib": {fixture.Doubtful}})
	if len(got) == 0 || got[0] != fixture.Found {
		t.Fatalf("want the finding of high confidence first, and unmarked, in %q", got)
	}
	if rest := got[1:]; low && (len(rest) != 1 || !strings.HasSuffix(rest[0], fixture.Doubted)) || !low && len(rest) > 0 {
		t.Errorf("the other findings are %q", rest)
	}
}

func TestConfidenceOption(t *testing.T) {
	for level, low := range map[string]bool{"": false, "high": false, "low": true} {
		t.Run(level, func(t *testing.T) {
			a, err := New(Options{Confidence: level})
			if err != nil {
				t.Fatal(err)
			}
			expectConfidence(t, a, low)
		})
	}
}

func TestConfidenceFlag(t *testing.T) {
	a := newAnalyzer(&settings{})
	expectConfidence(t, a, false)
	for _, level := range []string{"low", "high"} {
		if err := a.Flags.Parse([]string{"-confidence=" + level}); err != nil {
			t.Fatal(err)
		}
		expectConfidence(t, a, level == "low")
	}
}

func TestBadConfidenceListsTheLevels(t *testing.T) {
	const want = `unknown confidence "medium"; the levels are high and low`
	if _, err := New(Options{Confidence: "medium"}); err == nil || err.Error() != want {
		t.Errorf("the option gives %v", err)
	}
	if err := newAnalyzer(&settings{}).Flags.Set("confidence", "medium"); err == nil || err.Error() != want {
		t.Errorf("the flag gives %v", err)
	}
}

func TestLowConfidenceHasNoFix(t *testing.T) {
	found := analyze(t, newAnalyzer(allFindings()), typeCheck(t, source{"lib": {fixture.Doubtful}})).Roots[0].Diagnostics
	if len(found) != 2 || len(found[1].SuggestedFixes) > 0 {
		t.Errorf("got %+v", found)
	}
}
