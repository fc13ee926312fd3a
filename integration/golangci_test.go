package integration

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

// configure turns on the plugin alone, with its settings in YAML's flow style.
func configure(t *testing.T, p *fixture.Project, settings string) (lint func(args ...string) fixture.Outcome) {
	p.Env = append(p.Env, "GOLANGCI_LINT_CACHE="+t.TempDir())
	p.Write(fixture.Files{".golangci.yml": `version: "2"
linters:
  default: none
  enable: [timeunits]
  settings: {custom: {timeunits: {type: module, settings: {` + settings + `}}}}
issues: {max-issues-per-linter: 0, max-same-issues: 0, uniq-by-line: false}
output: {formats: {text: {print-issued-lines: false, print-linter-name: false}}}
`})
	return func(args ...string) fixture.Outcome {
		t.Helper()
		return p.Run(append([]string{golangciLint(), "run", "--allow-parallel-runners"}, args...)...)
	}
}

func TestPluginFindsAndFixes(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	lint := configure(t, p, "")
	lint().Expect(1).Times(1, "lib/lib.go:8:21: "+fixture.Found)
	lint("--output.sarif.path=stdout").Expect(1, `"ruleId":"timeunits"`)
	lint("--fix").Expect(0)
	expectFixed(t, p, "lib/lib.go")
	lint().Expect(0)
}

func TestPluginDirectives(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	lint := configure(t, p, "")
	for _, edit := range [][2]string{
		{"(&d)", "(&d) //nolint:timeunits"},
		{"(&d)", "(&d) //timeunits:ignore the server divides it"},
		{"{ GraceSeconds *int64 }", "{\n\tGraceSeconds *int64 //timeunits:unit nanoseconds\n}"},
	} {
		p.Write(fixture.Files{"lib/lib.go": strings.Replace(fixture.Bug("lib"), edit[0], edit[1], 1)})
		lint().Expect(0)
	}
	p.Write(fixture.Files{"lib/lib.go": "package lib\n\n//timeunits:ignor this\nvar X int\n"})
	lint().Expect(1, "the forms are //timeunits:ignore REASON")
}

func TestNolintlintSeesOurNolintAsUsed(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	source := strings.Replace(fixture.Bug("lib"), "(&d)", "(&d) //nolint:timeunits", 1)
	p.Write(fixture.Files{"lib/lib.go": source})
	lint := configure(t, p, "")
	lint("--enable=nolintlint", "--fix").Expect(0)
	if got := p.Read("lib/lib.go"); got != source {
		t.Errorf("--fix left:\n%s", got)
	}
	p.Write(fixture.Files{"lib/lib.go": "package lib\n\nvar X int //nolint:timeunits\n"})
	lint("--enable=nolintlint").Expect(1, "is unused")
}

func TestPluginSettings(t *testing.T) {
	t.Parallel()
	for settings, want := range map[string]struct {
		code int
		text string
	}{
		"disable: [duration-as-number]":                    {0, ""},
		"disable: [all], enable: [duration-as-number]":     {1, fixture.Found},
		"unit: [{name: m/lib.Pod.GraceSeconds, unit: ns}]": {0, ""},
		"unit: [{name: m/lib.Pod.GraceSeconds, unit: ms}]": {1, "takes milliseconds"},
		"enable: [nope]":                       {3, "the checks are all, "},
		"unit: [{name: m/lib.X, unit: weeks}]": {3, "the units are "},
		"units: []":                            {3, "the settings are enable and disable"},
	} {
		t.Run(settings, func(t *testing.T) { configure(t, fixture.Buggy(t), settings)().Expect(want.code, want.text) })
	}
}

func TestPluginLeavesBrokenCodeAlone(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	p.Write(fixture.Files{"lib/broken.go": "package lib\n\nvar _ = missing\n"})
	configure(t, p, "")("--fix").Expect(1, "undefined: missing")
	if p.Read("lib/lib.go") != fixture.Bug("lib") {
		t.Error("the file was changed")
	}
}

func sorted(out fixture.Outcome) []fixture.Report {
	all := out.Reports()
	slices.SortFunc(all, func(a, b fixture.Report) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
	return all
}

func TestDriversAgreeColdAndCached(t *testing.T) {
	t.Parallel()
	p := fixture.CopyOf(t, "drivers", fixture.Dir())
	lint := configure(t, p, "")
	want := sorted(p.Run(timeunits(), "-cache=off", "./...").Expect(3))
	compare := func(when string) {
		for driver, out := range map[string]fixture.Outcome{
			"-cache=on":     p.Run(timeunits(), "-cache=on", "./...").Expect(3),
			"go vet":        p.Run("go", "vet", "-vettool="+timeunits(), "./...").Expect(1),
			"golangci-lint": lint().Expect(1),
		} {
			if got := sorted(out); !slices.Equal(got, want) {
				shared := func(r fixture.Report) bool { return slices.Contains(got, r) && slices.Contains(want, r) }
				t.Errorf("%s, %s, has %d findings for %d and differs in %v", driver, when, len(got), len(want), slices.DeleteFunc(slices.Concat(got, want), shared))
			}
		}
	}
	compare("cold")
	compare("cached")
	for _, r := range want { // packages that are analysed anew, on cached facts
		p.Write(fixture.Files{r.File: p.Read(r.File) + "\n// Edited.\n"})
	}
	compare("after an edit")

	// The plugin sees one package at a time, so a fix may make way for another in an importer.
	// But it must apply all that it offers, and the code must then compile.
	offered := withFixes(t, p)
	lint("--fix")
	for _, finding := range withFixes(t, p) {
		if slices.Contains(offered, finding) {
			t.Errorf("--fix has left %s", finding)
		}
	}
	if t.Logf("%d findings, %d with a fix", len(want), len(offered)); len(offered) == 0 {
		t.Error("there was nothing to fix")
	}
}

// withFixes returns the file and the message of each finding that has a fix.
func withFixes(t *testing.T, p *fixture.Project) (findings []string) {
	var packages map[string]struct {
		Timeunits []struct {
			Posn, Message string
			Fixes         []any `json:"suggested_fixes"`
		}
	}
	if err := json.Unmarshal([]byte(p.Run(timeunits(), "-json", "./...").Expect(0).Stdout), &packages); err != nil {
		t.Fatal(err)
	}
	for _, pkg := range packages {
		for _, f := range pkg.Timeunits {
			if file, _, _ := strings.Cut(f.Posn, ".go:"); f.Fixes != nil {
				findings = append(findings, file+".go: "+f.Message)
			}
		}
	}
	return findings
}
