package infer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/fixture/stages"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

const declarations = `
var s struct {
	GraceSeconds, PollMillis int64
	pause int64 // in seconds
	pinned int64 //timeunits:unit milliseconds
	delay int64
	wait time.Duration
}
`

// solve infers the units in a package that has a function for each of some statements.
func solve(t *testing.T, statements ...string) *infer.Result {
	t.Helper()
	text := declarations
	for i, statement := range statements {
		text += fmt.Sprintf("func F%d(d time.Duration, now time.Time, n int64) { %s }\n", i, statement)
	}
	return stages.Of(t, text).Inferred()
}

func slotNamed(t *testing.T, r *infer.Result, name string) *flow.Slot {
	t.Helper()
	i := slices.IndexFunc(r.Graph.Slots, func(s *flow.Slot) bool { return s.Decl.Name() == name })
	if i < 0 {
		t.Fatalf("the graph has no slot %s", name)
	}
	return r.Graph.Slots[i]
}

func TestNumberHasTheUnitThatItsUsesAgreeOn(t *testing.T) {
	const (
		writeMillis  = "s.delay = d.Milliseconds()"
		writeSeconds = "s.delay = int64(d.Seconds())"
		readMillis   = "time.Sleep(time.Duration(s.delay) * time.Millisecond)"
		readSeconds  = "time.Sleep(time.Duration(s.delay) * time.Second)"
		castIn       = "s.delay = int64(d)"
		castBack     = "time.Sleep(time.Duration(s.delay))"
	)
	for _, test := range []struct {
		name   string
		uses   []string
		scale  unit.Scale
		source clue.Source
	}{
		{"writes agree", []string{writeMillis, writeMillis}, unit.Milli, clue.ByWriter},
		{"reads agree", []string{readSeconds, readSeconds}, unit.Second, clue.ByReader},
		{"writes disagree", []string{writeMillis, writeMillis, writeSeconds}, 0, clue.Nowhere},
		{"reads disagree", []string{readMillis, readMillis, readSeconds}, 0, clue.Nowhere},
		{"a cast back is a read", []string{readSeconds, castBack}, 0, clue.Nowhere},
		{"only the reads agree", []string{writeMillis, writeSeconds, readSeconds}, unit.Second, clue.ByReader},
		{"only the writes agree", []string{writeMillis, readMillis, readSeconds}, unit.Milli, clue.ByWriter},
		{"more writes than reads", []string{writeMillis, writeMillis, readSeconds}, unit.Milli, clue.ByWriter},
		{"more reads than writes", []string{writeMillis, readSeconds, readSeconds}, unit.Second, clue.ByReader},
		{"a cast yields to a read", []string{castIn, castIn, readSeconds}, unit.Second, clue.ByReader},
		{"a cast back yields to a write", []string{writeMillis, castBack, castBack}, unit.Milli, clue.ByWriter},
		{"it carries a Duration", []string{castIn, castBack}, unit.Nano, clue.ByCast},
	} {
		r := solve(t, test.uses...)
		if got := r.Verdict(slotNamed(t, r, "delay")).Claim; got.Scale != test.scale || got.Source != test.source {
			t.Errorf("%s: got %q from source %d, want %q from %d", test.name, got.Scale, got.Source, test.scale, test.source)
		}
	}
}

func TestDurationIsRealOrHoldsACount(t *testing.T) {
	for _, test := range []struct {
		uses []string
		want decl.Content
	}{
		{[]string{"s.wait = time.Since(now)"}, decl.Real},
		{[]string{"time.Sleep(s.wait)"}, decl.Real},
		{[]string{"s.wait = 5 * time.Second", "time.Sleep(s.wait * time.Second)"}, decl.Real},
		{[]string{"s.wait = 30", "time.Sleep(s.wait * time.Second)"}, decl.Count},
		{[]string{"time.Sleep(s.wait * time.Second)"}, decl.Count},
		{[]string{"s.wait = time.Since(now) / time.Millisecond", "s.PollMillis = int64(s.wait)"}, decl.Count},
		{[]string{"s.wait = time.Duration(n)"}, decl.Unsure},
	} {
		r := solve(t, test.uses...)
		if got := r.Verdict(slotNamed(t, r, "wait")).Holds; got != test.want {
			t.Errorf("%q: got %d, want %d", test.uses, got, test.want)
		}
	}
}

func TestConfidenceFollowsFromTheShape(t *testing.T) {
	for _, test := range []struct {
		statement string
		shape     infer.Shape
		doubt     infer.Doubt
	}{
		{"s.PollMillis = int64(d)", infer.MissingConversion, infer.NoDoubt},
		{"time.Sleep(time.Duration(s.PollMillis))", infer.MissingConversion, infer.NoDoubt},
		{"time.Sleep(time.Duration(s.pause))", infer.MissingConversion, infer.NoDoubt},
		{"waitMins := n; time.Sleep(time.Duration(waitMins))", infer.MissingConversion, infer.OnlyAmbiguous},
		{"time.Sleep(time.Since(now) * time.Second)", infer.ScaledAgain, infer.NoDoubt},
		{"time.Sleep(5)", infer.BareConstant, infer.NoDoubt},
		{"s.GraceSeconds = d.Milliseconds()", infer.TwoUnits, infer.NoDoubt},
		{"s.GraceSeconds = s.PollMillis", infer.TwoUnits, infer.NoDoubt},
		{"_ = s.GraceSeconds < s.PollMillis", infer.TwoUnits, infer.NoDoubt},
		{"s.delay = now.Unix(); _ = s.delay < now.UnixMilli()", infer.TwoUnits, infer.NoDoubt},
		{"time.Sleep(time.Duration(s.pause) * time.Millisecond)", infer.TwoUnits, infer.OnlyDescribed},
	} {
		found := solve(t, test.statement).Mismatches
		if len(found) != 1 {
			t.Errorf("%s has %d mismatches, want 1", test.statement, len(found))
		} else if m := found[0]; m.Shape != test.shape || m.Doubt != test.doubt {
			t.Errorf("%s has shape %d and doubt %d, want %d and %d", test.statement, m.Shape, m.Doubt, test.shape, test.doubt)
		}
	}
}

// doubtAt returns the doubt of the first mismatch whose site is written as site.
func doubtAt(t *testing.T, r *infer.Result, site string) infer.Doubt {
	t.Helper()
	i := slices.IndexFunc(r.Mismatches, func(m infer.Mismatch) bool { return m.Site.Describe() == site })
	if i < 0 {
		t.Fatalf("there is no mismatch at %s", site)
	}
	return r.Mismatches[i].Doubt
}

func TestPartnerLowersAllButADirectiveAndThePromise(t *testing.T) {
	for field, want := range map[string]infer.Doubt{
		"PollMillis": infer.HasPartner, "pinned": infer.NoDoubt, "GraceSeconds": infer.NoDoubt,
	} {
		r := solve(t, "s."+field+" = int64(d)", "time.Sleep(time.Duration(s."+field+"))")
		if got := doubtAt(t, r, "int64(d)"); got != want {
			t.Errorf("%s: got doubt %d, want %d", field, got, want)
		}
	}
}

func TestSensibleSizeLowers(t *testing.T) {
	for hours, want := range map[int]infer.Doubt{3: infer.NoDoubt, 3_000_000: infer.SensibleSize} {
		text := fmt.Sprintf("const keepHours = %d\nfunc F() { time.Sleep(keepHours * time.Second) }", hours)
		if got := doubtAt(t, stages.Of(t, text).Inferred(), "keepHours"); got != want {
			t.Errorf("%d hours: got doubt %d, want %d", hours, got, want)
		}
	}
}

func TestTestCodeLowersAllButAMissingConversionAndASecondScaling(t *testing.T) {
	for statement, want := range map[string]infer.Doubt{
		"s.PollMillis = int64(d)":                   infer.NoDoubt,
		"time.Sleep(time.Since(now) * time.Second)": infer.NoDoubt,
		"s.GraceSeconds = d.Milliseconds()":         infer.InTestCode,
		"time.Sleep(5)":                             infer.InTestCode,
	} {
		text := `package p; import ("testing"; "time")` + declarations +
			"func F(t *testing.T, d time.Duration, now time.Time) { " + statement + " }"
		found := stages.Last(t, text).Inferred().Mismatches
		if len(found) != 1 || found[0].Doubt != want {
			t.Errorf("%s gives %+v, want one mismatch with doubt %d", statement, found, want)
		}
	}
}

func TestMismatchStandsWhereTheMistakeIsMade(t *testing.T) {
	for statement, want := range map[string]string{
		"x := int64(d); y := x; s.PollMillis = y":                            "int64(d)",
		"x := d.Milliseconds(); if n > 0 { x = int64(d) }; s.PollMillis = x": "int64(d)",
		"s.PollMillis = int64(d)/n + 1":                                      "int64(d)",
		"s.delay = int64(d); s.GraceSeconds = s.delay":                       "int64(d)",
		"_ = time.Since(now) > time.Duration(s.PollMillis)":                  "time.Duration(s.PollMillis)",
	} {
		found := solve(t, statement).Mismatches
		if len(found) != 1 {
			t.Errorf("%s has %d mismatches, want 1", statement, len(found))
		} else if got := found[0].Site.Describe(); got != want {
			t.Errorf("%s is blamed on %s, want %s", statement, got, want)
		}
	}
}

func TestChainLeadsFromTheSlotToItsClue(t *testing.T) {
	for _, test := range []struct {
		uses []string
		want []string
	}{
		{[]string{"s.delay = s.pause"}, []string{"delay is set from s.pause", "pause: seconds"}},
		{[]string{"s.PollMillis = s.delay"}, []string{"delay is used for PollMillis", "PollMillis: milliseconds"}},
		{[]string{"time.Sleep(time.Duration(s.delay) * time.Hour)"}, []string{"delay is multiplied by time.Hour"}},
		{
			// The chain ends although the field is also copied to itself.
			[]string{"x := s.delay; s.delay = x", "s.delay = s.pause"},
			[]string{"delay is set from s.pause", "pause: seconds"},
		},
	} {
		r := solve(t, test.uses...)
		var got []string
		for _, step := range r.SlotChain(slotNamed(t, r, "delay")) {
			if step.Link == decl.States {
				got = append(got, step.Subject+": "+step.Claim.Scale.String())
			} else {
				got = append(got, strings.Join([]string{step.Subject, string(step.Link), step.Object}, " "))
			}
		}
		if len(got) < len(test.want) || !slices.Equal(got[len(got)-len(test.want):], test.want) {
			t.Errorf("%q: got %q, want it to end in %q", test.uses, got, test.want)
		}
	}
}
