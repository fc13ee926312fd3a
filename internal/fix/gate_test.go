package fix_test

import (
	"testing"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/fix"
	"github.com/timeunits/timeunits/internal/fixture/stages"
)

const declarations = `
	var pod struct {
		GraceSeconds, PollMillis int64
		LagSeconds               float64
		KeepSeconds              *int64
		SeenUnixMs               uint32
	}
	var opaque func(*int64)
`

// outcome returns what the gate says of the first clash in a function with this body.
func outcome(t *testing.T, body string) fix.Outcome {
	t.Helper()
	p := stages.Of(t, declarations+"func _(d time.Duration, now time.Time) { "+body+" }")
	solution := p.Solution()
	clashes := clash.Find(solution, nil)
	if len(clashes) == 0 {
		t.Fatalf("there is no clash in %s", body)
	}
	return fix.NewGate(p.Pass, code.NewTree(p.Files), solution, nil).Clash(clashes[0])
}

func TestGateAdmits(t *testing.T) {
	for name, body := range map[string]string{
		"a cast":                      "pod.GraceSeconds = int64(d)",
		"two uses that agree":         "n := int64(d); pod.GraceSeconds = n; pod.KeepSeconds = &n",
		"a use that only logs":        "n := int64(d); pod.GraceSeconds = n; println(n)",
		"a clamp to zero":             "n := int64(d); if n < 0 { n = 0 }; pod.GraceSeconds = n",
		"a limit in the new unit":     "pod.GraceSeconds = min(int64(d), 60)",
		"a number that has no factor": "time.Sleep(time.Duration(pod.PollMillis))",
	} {
		if got := outcome(t, body); got.Fix == nil {
			t.Errorf("%s is refused by %s", name, got.Refusal.ID)
		}
	}
}

func TestGateRefuses(t *testing.T) {
	for _, test := range []struct {
		name, body string
		want       *belief.Rule
	}{
		{"a use that the graph does not follow", "n := int64(d); pod.GraceSeconds = n; _ = n & 0xff", belief.FixUnknownUse},
		{"a hidden write after the change", "n := int64(d); pod.GraceSeconds = n; opaque(&n); pod.PollMillis = n", belief.FixUnknownUse},
		{"a hidden write before it", "waitMillis := d.Milliseconds(); opaque(&waitMillis); time.Sleep(time.Duration(waitMillis))", belief.FixMixedOrigin},
		{"a number without a unit", "_ = now.Unix()-int64(pod.SeenUnixMs) > 300", belief.FixBareNumber},
		{"a marker", "if wait := time.Duration(pod.PollMillis); wait != -1 { time.Sleep(wait) }", belief.FixMarker},
		{"a length that would become 0", "pod.GraceSeconds = int64(500 * time.Millisecond)", belief.FixVanishes},
		{"a fraction that matters", "pod.LagSeconds = float64(int64(d))", belief.FixLosesFraction},
		{"a type that is too narrow", "pod.SeenUnixMs = uint32(now.Unix())", belief.FixOverflows},
		{"a Duration that changes behind its pointer", "pod.KeepSeconds = (*int64)(&d); d = time.Minute", belief.FixFilledLater},
		{"two plain numbers", "pod.GraceSeconds = pod.PollMillis", belief.FixNoEdit},
	} {
		if got := outcome(t, test.body); got.Fix != nil || got.Refusal != test.want {
			t.Errorf("%s gives the fix %v and the rule %s, want %s", test.name, got.Fix, got.Refusal.ID, test.want.ID)
		}
	}
}
