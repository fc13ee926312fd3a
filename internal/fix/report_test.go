package fix_test

import (
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/analyzer"
	"github.com/timeunits/timeunits/internal/fixture/stages"
)

// reports returns what the analyzer reports for a package.
func reports(t *testing.T, p stages.Package) (diagnostics []analysis.Diagnostic) {
	t.Helper()
	p.Report = func(d analysis.Diagnostic) { diagnostics = append(diagnostics, d) }
	if _, err := analyzer.Analyzer.Run(p.Pass); err != nil {
		t.Fatal(err)
	}
	return diagnostics
}

// golangci-lint applies //nolint itself, by dropping a finding and keeping the fixes of all others.
func TestNoFixEditsTheLineOfAnotherFinding(t *testing.T) {
	const config = `package config; import "time"
		var A, B = 5 * time.Second, time.Minute
		type Pod struct{ GraceSeconds, LimitSeconds *int64 }
		func Use(d time.Duration) { time.Sleep(d) }`
	for _, test := range []struct {
		name, text string
		fixes      int
	}{
		{"the last two uses of package time", `package p; import ("config"; "time")
			func _() {
				config.Use(config.A * time.Second)
				config.Use(config.B * time.Second)
			}`, 0},
		{"two pointers in one statement", `package p; import ("config"; "time")
			func _(a, b time.Duration) config.Pod {
				return config.Pod{
					GraceSeconds: (*int64)(&a),
					LimitSeconds: (*int64)(&b),
				}
			}`, 1},
	} {
		p := stages.Last(t, config, test.text)
		p.TypesInfo.FileVersions[p.Files[0]] = "go1.25" // Before new(expr), a pointer needs a variable.
		found, fixes := reports(t, p), 0
		if len(found) != 2 {
			t.Fatalf("%s: got %d findings, want 2", test.name, len(found))
		}
		for i, d := range found {
			otherLine := p.Fset.Position(found[1-i].Pos).Line
			for _, fix := range d.SuggestedFixes {
				fixes++
				for _, edit := range fix.TextEdits {
					if p.Fset.Position(edit.Pos).Line <= otherLine && otherLine <= p.Fset.Position(edit.End).Line {
						t.Errorf("%s: the fix of finding %d edits line %d", test.name, i, otherLine)
					}
				}
			}
		}
		if fixes != test.fixes {
			t.Errorf("%s: got %d fixes, want %d", test.name, fixes, test.fixes)
		}
	}
}

func TestMessageWithoutAFixSaysWhatToWrite(t *testing.T) {
	for body, want := range map[string]string{
		"n := int64(d); own.graceSeconds = n; _ = n & 0xff":              "; write int64(d.Seconds())",
		"own.graceSeconds = int64(d); own.raw = own.graceSeconds/1e9":    "; write int64(d.Seconds())",
		"own.graceSeconds = int64(d)\nown.raw = own.graceSeconds/1e9":    "; write int64(d.Seconds()), and adapt its use at p/p.go:21",
		"own.graceSeconds = int64(500 * time.Millisecond)":               "; convert it with Seconds() and round up, since it can be short enough to become 0",
		"if w := time.Duration(own.pollMillis); w != -1 {time.Sleep(w)}": "; multiply it by time.Millisecond, unless it is a marker such as -1",
		"time.Sleep(5)": "; multiply it by a unit, such as time.Second",
		"own.lagSeconds = float64(time.Since(time.Now()) * time.Second)": "; divide instead of multiplying",
		"own.graceSeconds = d.Milliseconds()":                            "; use Seconds(), or rename graceSeconds",
		"own.graceSeconds = own.pollMillis":                              "; divide it by 1000, or rename graceSeconds",
		"time.Sleep(time.Duration(own.pollMillis) * time.Second)":        "; multiply by time.Millisecond instead, or rename pollMillis",
		"own.pollMillis = time.Now().Unix()":                             "; use UnixMilli(), or rename pollMillis",

		// A library's name cannot be changed, and a finding that has a fix needs no advice.
		"pod.PeriodSeconds = int32(d.Milliseconds())": "; use Seconds()",
		"pod.PeriodSeconds = int32(d)":                " takes seconds",
	} {
		found := reports(t, stages.Last(t, library, declarations+inFunction(body)))
		if len(found) == 0 {
			t.Errorf("%s: no finding", body)
		} else if !strings.HasSuffix(found[0].Message, want+" ("+found[0].Category+")") {
			t.Errorf("%s: got %q, want it to end in %q", body, found[0].Message, want)
		}
	}
}
