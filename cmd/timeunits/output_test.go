package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

func TestPipedOutputIsOneLineAFinding(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	if out := p.Run(timeunits, "./...").Expect(3); out.Stdout != "" || out.Stderr != "lib/lib.go:8:21: "+fixture.Found+"\n" {
		t.Errorf("got %q and %q", out.Stdout, out.Stderr)
	}
	p.Write(fixture.Files{"lib/lib.go": fixed(fixture.Bug("lib"))})
	if out := p.Run(timeunits, "./...").Expect(0); out.Output != "" {
		t.Errorf("a clean run printed %q", out.Output)
	}
}

func TestTerminalShowsProgressAndSource(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("script"); err != nil || runtime.GOOS != "linux" {
		t.Skip("needs the script command of Linux, for a terminal")
	}
	p := fixture.Buggy(t)
	p.Env = []string{"TERM=xterm", "SHELL=/bin/sh", "TOOL=" + timeunits}
	p.WrapGo(`[ "$1" != vet ] || sleep 2`)
	out := p.Run("script", "--quiet", "--return", "--command", `"$TOOL" -cache=on ./...`, os.DevNull)
	out.Expect(3, "\rtimeunits: loading ", " \rlib/lib.go:8:21: "+fixture.Found+"\r\n", // the progress is wiped first
		"\n8\t\tpod.GraceSeconds = (*int64)(&d)\r\n\t\t"+strings.Repeat(" ", len("pod.GraceSeconds = "))+"^\r\n",
		"timeunits: 1 finding, 1 with a fix")
}

func TestClosingLineNamesWhatWasNotChecked(t *testing.T) {
	t.Parallel()
	const tagged = "//go:build extra\n\npackage lib\n"
	p := fixture.NewProject(t, fixture.Files{
		"go.mod": fixture.GoMod + "\nignore ./web\n", "lib/lib.go": "package lib\n", "lib/extra.go": tagged, "whole/extra.go": tagged,
		"lib/gen.go": "//go:build ignore\n\npackage main\n", "web/extra.go": tagged, "testdata/go.mod": "module data\n",
		"tools/go.mod": "module m/tools\n", "tools/tools.go": "package tools\n",
	})
	p.Run(timeunits, "./...").
		Expect(0, "timeunits: not checked: 1 nested module (tools), 2 files that build tags exclude (lib/extra.go, whole/extra.go)\n")
	p.Run(timeunits, "./lib").Expect(0, "timeunits: not checked: 1 file that build tags exclude (lib/extra.go)\n")
	p.Run(timeunits, "-tags=extra", "./...").Expect(0, "timeunits: not checked: 1 nested module (tools)\n")
	p.Write(fixture.Files{"go.work": "go 1.26\n\nuse .\nuse ./tools\n"})
	p.Run(timeunits, "-tags=extra", "./...", "./tools/...").Expect(0).Times(0, "not checked")
}

func TestWorkspaces(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{
		"go.work":   "go 1.26\n\nuse ./in\n",
		"in/go.mod": fixture.GoMod, "in/lib.go": fixture.Bug("lib"),
		"out/go.mod": "module other\n", "out/lib.go": fixture.Bug("lib"),
	})
	p.Run(timeunits, "work").Expect(3, "in/lib.go:8:21: ", "not checked: 1 nested module (out)")
	p.Run(timeunits, "./...").Expect(1, `the pattern "work" checks all the modules`)
}

func TestAFindingBetweenSiblingsIsPrintedOnce(t *testing.T) {
	t.Parallel()
	const program = "package main\n\nimport _ \"m/apply\"\nimport _ \"m/load\"\n\nfunc main() {}\n"
	eachEngine(t, func(t *testing.T, cache string) {
		p := fixture.NewProject(t, fixture.Files{
			"go.mod":         fixture.GoMod,
			"conf/conf.go":   "package conf\n\ntype Config struct{ Grace int64 }\n",
			"load/load.go":   "package load\n\nimport \"m/conf\"\nimport \"time\"\n\nfunc Load(c *conf.Config, d time.Duration) { c.Grace = int64(d) }\n",
			"apply/apply.go": "package apply\n\nimport \"m/conf\"\n\nvar GraceSeconds int64\n\nfunc Apply(c *conf.Config) { GraceSeconds = c.Grace }\n",
			"one/main.go":    program, "two/main.go": program,
		})
		p.Run(timeunits, cache, "./...").Expect(3, "one/main.go:", " load/load.go:6", " apply/apply.go:7").Times(1, "\n")
		p.Run(timeunits, cache, "./two").Expect(3, "two/main.go:")
	})
}

func TestPathsInAMessageOpenFromTheWorkingFolder(t *testing.T) {
	t.Parallel()
	eachEngine(t, func(t *testing.T, cache string) {
		p := fixture.NewProject(t, fixture.Files{
			"m/go.mod":         "module example.com/m/v2\n\ngo 1.26\n",
			"m/store/store.go": "package store\n\nimport \"time\"\n\nvar Term int64\n\nfunc Wait() { time.Sleep(time.Duration(Term) * time.Second) }\n",
			"m/app/app.go":     "package app\n\nimport \"example.com/m/v2/store\"\nimport \"time\"\n\nfunc f(d time.Duration) { store.Term = int64(d) }\n",
		})
		p.In("m").Run(timeunits, cache, "./app").Expect(3, " at store/store.go:7")
		p.Run(timeunits, cache, "-files", "m/app/app.go").Expect(3, " at m/store/store.go:7")
	})
}

func TestProblemMatcherOfTheManual(t *testing.T) {
	t.Parallel()
	_, rest, _ := strings.Cut(fixture.At(t, fixture.Dir("..")).Read("docs/ci.md"), "```json\n")
	var file struct {
		ProblemMatcher []struct{ Pattern []struct{ Regexp string } }
	}
	if err := json.NewDecoder(strings.NewReader(rest)).Decode(&file); err != nil {
		t.Fatal(err)
	}
	line := strings.TrimSpace(fixture.Buggy(t).Run(timeunits, "./...").Expect(3).Stderr)
	got := regexp.MustCompile(file.ProblemMatcher[0].Pattern[0].Regexp).FindStringSubmatch(line)
	if want := []string{line, "lib/lib.go", "8", "21", strings.TrimSuffix(fixture.Found, " (duration-as-number)"), "duration-as-number"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOutputThatCannotBeWrittenFails(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip(err)
	}
	p := fixture.Buggy(t)
	for _, args := range []string{"-diff ./...", "-json ./...", "-format=sarif ./...", "-files -diff lib/lib.go"} {
		p.Run("sh", "-c", `"$0" `+args+" >/dev/full", timeunits).Expect(1, "no space left on device")
	}
}
