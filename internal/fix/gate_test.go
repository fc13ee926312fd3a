package fix_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/fix"
	"github.com/timeunits/timeunits/internal/fixture/stages"
)

// library stands for another module, whose units are contracts.
const library = `package lib

type Pod struct {
	GraceSeconds                    *int64
	PeriodSeconds, FailureThreshold int32
}

func To[T any](v T) *T { return &v }
`

const declarations = `package p

import (
	"time"

	"lib"
)

var pod lib.Pod

var own struct {
	graceSeconds, pollMillis, raw int64
	lagSeconds                    float64
	keepSeconds                   *int64
}

var opaque func(*int64)

var _ time.Duration
`

// inFunction returns a function with this body.
func inFunction(body string) string { return "func _(d time.Duration) { " + body + " }" }

// outcome returns what the gate says of the first mismatch in some declarations.
func outcome(t *testing.T, text string, ignoredFiles ...string) fix.Outcome {
	t.Helper()
	p := stages.Last(t, library, declarations+text)
	p.IgnoredFiles = ignoredFiles
	inferred := p.Inferred()
	if len(inferred.Mismatches) == 0 {
		t.Fatalf("there is no mismatch in %s", text)
	}
	return fix.NewGate(p.Pass, code.NewTree(p.Files), inferred).Mismatch(&inferred.Mismatches[0])
}

func TestGateAdmits(t *testing.T) {
	for name, body := range map[string]string{
		"a cast":                  "own.graceSeconds = int64(d)",
		"two uses that agree":     "n := int64(d); own.graceSeconds = n; own.keepSeconds = &n",
		"a use that only logs":    "n := int64(d); own.graceSeconds = n; println(n)",
		"a clamp to zero":         "n := int64(d); if n < 0 { n = 0 }; own.graceSeconds = n",
		"a limit in the new unit": "own.graceSeconds = min(int64(d), 60)",
		"a read that scales":      "own.graceSeconds = int64(d); time.Sleep(time.Duration(own.graceSeconds) * time.Second)",
		"a number with no factor": "time.Sleep(time.Duration(own.pollMillis))",
		"a second scaling":        "time.Sleep(time.Since(time.Now()) * time.Second)",
		"a pointer helper":        "pod.GraceSeconds = lib.To(int64(d))",
		"a sum for a contract":    "*pod.GraceSeconds += int64(d)",
		"a contract that is compared first": `n := int64(d)
			if cur := pod.GraceSeconds; cur == nil || *cur < n { pod.GraceSeconds = &n }`,
		"a contract that other code computes with": `pod.PeriodSeconds = int32(d)
			time.Sleep(time.Duration(pod.PeriodSeconds*pod.FailureThreshold) * time.Second)`,
		"a contract that other code misreads": "pod.PeriodSeconds = int32(d); time.Sleep(time.Duration(pod.PeriodSeconds))",
	} {
		if got := outcome(t, inFunction(body)); got.Fix == nil {
			t.Errorf("%s: no fix, because %s", name, got.Refusal.Reason)
		}
	}
}

func TestDirectiveIsAContract(t *testing.T) {
	text := `
		//timeunits:unit seconds
		var wait int64
		func _(d time.Duration) { wait = int64(d); _ = wait & 0xff }`
	if got := outcome(t, text); got.Fix == nil {
		t.Errorf("no fix, because %s", got.Refusal.Reason)
	}
}

func TestGateRefuses(t *testing.T) {
	for text, want := range map[string]fix.Reason{
		inFunction("own.graceSeconds = d.Milliseconds()"):                                            fix.ChosenUnit,
		inFunction("time.Sleep(time.Duration(own.pollMillis) * time.Second)"):                        fix.ChosenUnit,
		inFunction("time.Sleep(5)"):                                                                  fix.UnsureUnit,
		inFunction("own.lagSeconds = float64(time.Since(time.Now()) * time.Second)"):                 fix.MeantDivide,
		inFunction("own.graceSeconds = int64(500 * time.Millisecond)"):                               fix.RoundsToZero,
		inFunction("own.pollMillis = 1 << 62; time.Sleep(time.Duration(own.pollMillis))"):            fix.Overflows,
		inFunction("own.keepSeconds = (*int64)(&d); d = time.Minute"):                                fix.NeedsAlias,
		inFunction("if w := time.Duration(own.pollMillis); w != -1 { time.Sleep(w) }"):               fix.Marker,
		inFunction("n := int64(d); own.graceSeconds = n; _ = n & 0xff"):                              fix.UnknownUse,
		inFunction("n := int64(d); pod.GraceSeconds = &n; _ = n & 0xff"):                             fix.UnknownUse,
		inFunction("own.graceSeconds = int64(d); own.raw = own.graceSeconds / 1e9"):                  fix.OtherUse,
		inFunction("own.graceSeconds = min(int64(d), 60e9)"):                                         fix.OtherUse,
		inFunction("own.graceSeconds += int64(d)"):                                                   fix.LosesFraction,
		inFunction("own.lagSeconds = float64(int64(d))"):                                             fix.LosesFraction,
		inFunction("own.graceSeconds = int64(d); time.Sleep(time.Duration(own.graceSeconds))"):       fix.Opposite,
		inFunction("waitMs := d.Milliseconds(); opaque(&waitMs); time.Sleep(time.Duration(waitMs))"): fix.OtherOrigin,

		`const NoExpiry time.Duration = -1
		func Set(ttl time.Duration) { own.graceSeconds = int64(ttl) }`: fix.Marker,

		`func Wait(d time.Duration) { time.Sleep(d * time.Second) }
		func _() { Wait(2 * time.Second) }`: fix.MayBeCount,

		`type Config struct{ PollSeconds int }
		func (c Config) Poll() time.Duration { return time.Duration(c.PollSeconds) }`: fix.Importers,

		`type Store interface{ Put(ttlSeconds int64) }
		func _(s Store, ttl time.Duration) { s.Put(int64(ttl)) }`: fix.Importers,
	} {
		if got := outcome(t, text); got.Fix != nil || got.Refusal.Reason != want {
			t.Errorf("%s\ngives the fix %v and the reason %q, want %q", text, got.Fix, got.Refusal.Reason, want)
		}
	}
}

func TestFileForAnotherPlatformStopsAFixOfItsNames(t *testing.T) {
	windows := filepath.Join(t.TempDir(), "p_windows.go")
	text := "package p\nfunc wait() { time.Sleep(time.Duration(own.graceSeconds)) }"
	if err := os.WriteFile(windows, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := outcome(t, inFunction("own.graceSeconds = int64(d)"), windows); got.Refusal.Reason != fix.IgnoredFile {
		t.Errorf("a name that the file uses: got the reason %q", got.Refusal.Reason)
	}
	if got := outcome(t, inFunction("own.pollMillis = int64(d)"), windows); got.Fix == nil {
		t.Errorf("another name: no fix, because %s", got.Refusal.Reason)
	}
}
