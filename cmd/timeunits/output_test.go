package main

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

func TestPipedOutputIsOneLineAFinding(t *testing.T) {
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

func TestOutputThatCannotBeWrittenFails(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip(err)
	}
	p := fixture.Buggy(t)
	for _, args := range []string{"-diff ./...", "-json ./...", "-format=sarif ./...", "-files -diff lib/lib.go"} {
		p.Run("sh", "-c", `"$0" `+args+" >/dev/full", timeunits).Expect(1, "no space left on device")
	}
}
