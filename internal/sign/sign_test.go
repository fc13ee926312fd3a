package sign_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture/printed"
	"github.com/timeunits/timeunits/internal/fixture/stages"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/sign"
)

const sink = `
	// graceSeconds must not be negative.
	var graceSeconds int64

	func setGrace(n int64) { graceSeconds = n }
`

func TestSignsReachWhatRejectsThem(t *testing.T) {
	for _, test := range []struct{ name, body, want string }{
		{"constant", "graceSeconds = -1", "-1 reaches graceSeconds"},
		{"zero", "graceSeconds = 0", ""},
		{"unknown", "graceSeconds = a", ""},
		{"difference", "left := a - b; graceSeconds = left", "a - b reaches graceSeconds"},
		{"time left", "graceSeconds = int64(time.Until(end).Seconds())", "time.Until(end) reaches graceSeconds"},
		{"setter", "setGrace(a - b)", "a - b reaches parameter n of setGrace"},
		{"tested", "if left := a - b; left > 0 { graceSeconds = left }", ""},
		{"tested for zero only", "if left := a - b; left != 0 { graceSeconds = left }", "a - b reaches graceSeconds"},
		{"operands compared", "if a > b { graceSeconds = a - b }", ""},
		{"clamped", "graceSeconds = max(a-b, 0)", ""},
		{"only capped", "left := a - b; if left > 60 { left = 60 }; graceSeconds = left", "a - b reaches graceSeconds"},
	} {
		t.Run(test.name, func(t *testing.T) {
			var got []string
			p := stages.Of(t, sink+"func f(a, b int64, end time.Time) { "+test.body+" }")
			for _, f := range sign.Find(p.Inferred()).Findings {
				got = append(got, f.Origin.Describe()+" reaches "+f.Place)
			}
			if strings.Join(got, "; ") != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestWhatImportersLearnOfSigns(t *testing.T) {
	n := stages.Of(t, sink+`
		var DefaultSeconds int64 = -1

		func setIfGiven(given int64) { if given >= 0 { graceSeconds = given } }`).Inferred()
	result := sign.Find(n)
	for name, want := range map[string][2]known.Sign{
		"DefaultSeconds": {known.Negative, 0},
		"n":              {0, known.Negative},
		"given":          {0, 0},
	} {
		id := slices.IndexFunc(n.Graph.Slots, func(s *flow.Slot) bool { return s.Decl.Name() == name })
		if id < 0 {
			t.Fatalf("there is no slot %s in\n%s", name, printed.Listing(n.Graph))
		}
		if got := [2]known.Sign{result.Offers[id], result.Rejects[id]}; got != want {
			t.Errorf("%s offers and rejects %v, want %v", name, got, want)
		}
	}
}
