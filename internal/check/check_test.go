package check_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/analyzer"
	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/fixture/stages"
)

const declarations = `var pod struct {
	GraceSeconds, PollMillis, SeenUnixMs, delay int64
	pause int64 // in seconds
	// KeepSeconds must not be negative.
	KeepSeconds int64
}
`

// bodyLine is the line of the body that run is given.
const bodyLine = "p.go:7"

// run returns what is reported under some flags for a function with this body, a
// line for each finding. Its related information follows, with line numbers.
func run(t *testing.T, body string, flags ...string) (lines []string) {
	t.Helper()
	a, err := analyzer.New(analyzer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if err := a.Flags.Parse(flags); err != nil {
		t.Fatal(err)
	}
	pass := stages.Of(t, declarations+"func F(d time.Duration, start, end time.Time) { "+body+"\n}").Pass
	pass.Report = func(d analysis.Diagnostic) {
		lines = append(lines, d.Message)
		for _, related := range d.Related {
			lines = append(lines, fmt.Sprintf("%d: %s", pass.Fset.Position(related.Pos).Line, related.Message))
		}
	}
	if _, err := a.Run(pass); err != nil {
		t.Fatal(err)
	}
	return lines
}

// expectLines wants as many lines as there are parts, each with its part in it.
func expectLines(t *testing.T, body string, lines []string, parts ...string) {
	t.Helper()
	matches := len(lines) == len(parts)
	for i := range min(len(lines), len(parts)) {
		matches = matches && strings.Contains(lines[i], parts[i])
	}
	if !matches {
		t.Errorf("%s gives\n%s\nwant lines with %q", body, strings.Join(lines, "\n"), parts)
	}
}

// A mismatch belongs to the first check that owns it, and no other takes it when that is off.
func TestEachMistakeBelongsToOneCheck(t *testing.T) {
	for name, body := range map[string]string{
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
		expectLines(t, body, run(t, body), "("+name+")")
		expectLines(t, body, run(t, body, "-disable", name))
	}
}

func TestExplain(t *testing.T) {
	for body, want := range map[string][]string{
		"pod.GraceSeconds = int64(d)": {
			"(duration-as-number)",
			"7: parameter d of F uses the type time.Duration",
			"2: GraceSeconds is in seconds",
		},
		"pod.delay = end.Unix()\npod.delay = start.Unix()\n_ = time.UnixMilli(pod.delay)": {
			"(epoch-unit)",
			"7: delay is set from end.Unix()",
			"9: the result of Unix is a Unix time in seconds",
			"9: parameter msec of time.UnixMilli is a Unix time in milliseconds",
		},
		"time.Sleep(time.Duration(pod.pause) * time.Millisecond)": {
			"[low confidence] (wrong-unit)",
			"3: pause is in seconds, as its comment says",
			"7: the confidence is low because one of the two units is given only by a comment",
		},
	} {
		expectLines(t, body, run(t, body, "-explain", "-confidence=low"), want...)
	}
}

func TestWhyGivesTheUnitsAndThenTheVerdict(t *testing.T) {
	const body = "pod.PollMillis = pod.pause * 1000"
	expectLines(t, body, run(t, body, "-why", bodyLine),
		"pause is in seconds, as its comment at p/p.go:3 says",
		"PollMillis is in milliseconds",
		"not reported, because the units that are known here agree")
	expectLines(t, body, run(t, body, "-why", "other.go:7"))
}

func TestWhyGivesOneVerdict(t *testing.T) {
	for body, want := range map[string]string{
		"pod.GraceSeconds = int64(d)":                                  "reported: d is a time.Duration",
		"time.Sleep(30)":                                               "no automatic fix, because",
		"pod.pause = d.Milliseconds()":                                 "reported only with -confidence=low, because",
		"pod.GraceSeconds = int64(d) //timeunits:ignore meant":         "a //timeunits:ignore or //nolint comment hides it",
		"pod.SeenUnixMs = end.Unix()":                                  "its check is turned off",
		"time.Sleep(time.Duration(pod.delay))":                         "delay states no unit, and is only cast",
		"pod.delay = d.Milliseconds(); pod.delay = end.Unix()":         "its uses do not agree",
		"time.Sleep(d * time.Second)":                                  "is used as a plain count",
		"if d < 0 { pod.GraceSeconds = int64(d) }":                     "is a marker",
		"pod.PollMillis *= 1000; pod.PollMillis = int64(d)":            "converted in place",
		"n := int64(d); var f func(*int64); f(&n); pod.PollMillis = n": "may be changed through a pointer or a closure",
	} {
		lines := run(t, body, "-why", bodyLine, "-disable", "epoch-unit")
		expectLines(t, body, lines[max(len(lines)-1, 0):], want)
	}
}

func TestWhyOnALineWithoutATime(t *testing.T) {
	const body = "time.Sleep(d)\nprintln(1)"
	expectLines(t, body, run(t, body, "-why", "p.go:8"), "nothing on this line is known to be a time")
}

func TestWhyPointsFromTheUseToTheMistake(t *testing.T) {
	const body = "n := int64(d)\npod.GraceSeconds = n"
	expectLines(t, body, run(t, body, "-why", "p.go:8"),
		"GraceSeconds is in seconds", "the mistake that shows here is made at p/p.go:7")
}

func TestWhyTakesAPositionAsFindingsPrintIt(t *testing.T) {
	for _, text := range []string{"a/b.go:21", "./a/b.go:21:13", "a/b.go:21:13:"} {
		var line check.Line
		if err := line.Set(text); err != nil || line.String() != "a/b.go:21" {
			t.Errorf("%s gives %s, %v", text, &line, err)
		}
	}
	for _, text := range []string{"b.go", "b.go:0", ":21", "b.go:x"} {
		if err := new(check.Line).Set(text); err == nil || !strings.Contains(err.Error(), "file.go:LINE") {
			t.Errorf("%s gives %v, want an error that shows the form", text, err)
		}
	}
}

func TestUnitsListsDeclarationsInPlaceOfFindings(t *testing.T) {
	const body = "pod.GraceSeconds = int64(d); pod.delay = d.Microseconds()"
	expectLines(t, body, run(t, body, "-units"),
		"GraceSeconds: seconds",
		"PollMillis: milliseconds",
		"SeenUnixMs: ",
		"delay: microseconds, as it is set from d.Microseconds() at p/p.go:7",
		"pause: seconds, as its comment says",
		"KeepSeconds: seconds")
}
