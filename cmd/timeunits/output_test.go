package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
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

// inTerminal runs the binary with a terminal for its output.
func inTerminal(t *testing.T, p *fixture.Project, args string) fixture.Outcome {
	t.Helper()
	if _, err := exec.LookPath("script"); err != nil || runtime.GOOS != "linux" {
		t.Skip("needs the script command of Linux, for a terminal")
	}
	p.Env = append(p.Env, "TERM=xterm", "SHELL=/bin/sh", "TOOL="+timeunits)
	return p.Run("script", "--quiet", "--return", "--command", `"$TOOL" `+args, os.DevNull)
}

func TestTerminalShowsProgressAndSource(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	p.WrapGo(`[ "$1" != vet ] || sleep 2`)
	out := inTerminal(t, p, "-cache=on ./...")
	out.Expect(3, "\rtimeunits: loading ", " \rlib/lib.go:8:21: "+fixture.Found+"\r\n", // the progress is wiped first
		"\n8\t\tpod.GraceSeconds = (*int64)(&d)\r\n\t\t"+strings.Repeat(" ", len("pod.GraceSeconds = "))+"^\r\n",
		"timeunits: 1 finding, 1 with a fix")
}

func TestAPatchIsExactUnlessItGoesToATerminal(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	p.Write(fixture.Files{"lib/lib.go": fixture.Bug("lib") + "\n// \x1b[2J\n"})
	p.Run(timeunits, "-cache=on", "-diff", "./...").Expect(0, "// \x1b[2J")
	inTerminal(t, p, "-cache=on -diff ./...").Expect(0, `// \x1b[2J`).Times(0, "\x1b")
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
		"in/go.mod": fixture.GoMod, "in/lib.go": mixed,
		"out/go.mod": "module other\n", "out/lib.go": mixed,
	})
	p.Run(timeunits, "work").Expect(3, "in/lib.go:6:21: ", "not checked: 1 nested module (out)")
	p.Run(timeunits, "./...").Expect(1, `the pattern "work" checks all the modules`)
}

// hostile has an escape sequence and U+202E in a comment, in the code that the
// message quotes, and in the file name of a //line comment.
const hostile = "package lib\n\nvar GraceSeconds int64\n\n" +
	"func f(waitMillis map[string]int64) {\n" +
	"\tGraceSeconds = waitMillis[\"\u202e\"] // \x1b[2J\u202e\n" +
	"//line \x1b[2J\u202e.go:1\n" +
	"\tGraceSeconds = waitMillis[\"\x1b\"]\n}\n"

func TestNoOutputCommandsTheTerminal(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "lib.go": hostile})
	for _, flags := range []string{"-c=1 -explain", "-json -explain", "-format=sarif", "-why=lib.go:6"} {
		out := p.Run(slices.Concat([]string{timeunits, "-cache=off"}, strings.Fields(flags), []string{"."})...)
		out.Expect(out.Code, "lib.go").Times(0, "\x1b").Times(0, "\u202e")
	}
	p.Run(timeunits, "-cache=off", "-c=0", ".").Expect(3, `// \x1b[2J\u202e`, `\x1b[2J\u202e.go:1: `)

	p.Write(fixture.Files{"lib.go": strings.Replace(hostile, `waitMillis["`+"\x1b"+`"]`, "missing", 1)})
	p.Run(timeunits, "-cache=off", ".").Expect(1, "undefined: missing").Times(0, "\x1b").Times(0, "\u202e")
}

func TestAnExcerptComesOnlyFromCheckedCode(t *testing.T) {
	t.Parallel()
	outer := fixture.NewProject(t, fixture.Files{"notes.txt": "private\n", "m/go.mod": fixture.GoMod})
	notes := filepath.Join(outer.Dir, "notes.txt")
	p := outer.In("m")
	p.Write(fixture.Files{"lib.go": strings.Replace(mixed, "\tpod.Grace", "//line "+notes+":1\n\tpod.Grace", 1)})
	p.Run(timeunits, "-cache=off", "-c=1", ".").Expect(3, notes+":1: ").Times(0, "private")
}

func TestJSONKeepsAnErrorBesideFindings(t *testing.T) {
	t.Parallel()
	const broken = "\n\nvar _ = missing\n"
	eachEngine(t, func(t *testing.T, cache string) {
		p := fixture.NewProject(t, fixture.Files{
			"a/go.mod": fixture.GoMod, "a/lib.go": mixed, "a/lib_test.go": "package lib_test" + broken,
			"b/go.mod": fixture.GoMod, "b/lib.go": "package lib" + broken,
		})
		p.In("a").Run(timeunits, cache, "-json", ".").Expect(1, `"m_test": {`).Times(1, `"error": `).Times(1, `"posn"`)
		// Both packages have the import path m.
		p.Run(timeunits, cache, "-json", "-test=false", "-files", "a/lib.go", "b/lib.go").
			Expect(1).Times(1, `"error": `).Times(1, `"posn"`)
	})
}

func TestAModuleMayBeNamedLikeTheStandardLibrary(t *testing.T) {
	t.Parallel()
	eachEngine(t, func(t *testing.T, cache string) {
		const user = "package user\n\nimport api %q\nimport \"time\"\n\n" +
			"func f(j *api.Job, d time.Duration) { j.Wait = int(d) }\n"
		p := fixture.NewProject(t, fixture.Files{
			"go.mod":      "module image\n\ngo 1.26\n\nrequire internal/conf v0.0.0\nreplace internal/conf => ./conf\n",
			"conf/go.mod": "module internal/conf\n\ngo 1.26\n",
			"conf/api.go": jobInSeconds, "api/api.go": jobInSeconds,
			"own/own.go":     fmt.Sprintf(user, "image/api"),
			"other/other.go": fmt.Sprintf(user, "internal/conf"),
		})
		p.Run(timeunits, cache, "./...").Expect(3, "own/own.go:6:", "other/other.go:6:")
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
	message := strings.TrimSuffix(fixture.Found, " (duration-as-number)")
	if want := []string{line, "lib/lib.go", "8", "21", message, "duration-as-number"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOutputThatCannotBeWrittenFails(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip(err)
	}
	p := fixture.Buggy(t)
	for _, args := range []string{"-diff ./...", "-json ./...", "-format=sarif ./..."} {
		p.Run("sh", "-c", `"$0" `+args+" >/dev/full", timeunits).Expect(1, "no space left on device")
	}
}
