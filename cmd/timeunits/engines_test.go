package main

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

// misspelt has a finding and no import, so nothing is compiled for it.
const misspelt = "package lib\n\n//timeunits:ignor this\nvar X int\n"

// blankLines returns n kilobytes of source. Estimates go by size, and this is quick to read.
func blankLines(n int) string { return strings.Repeat(strings.Repeat(" ", 999)+"\n", n) }

// spyOnVet returns a function that tells whether go vet has run since its last call.
func spyOnVet(t *testing.T, p *fixture.Project) (ran func() bool) {
	trace := filepath.Join(t.TempDir(), "ran")
	p.WrapGo(`[ "$1" != vet ] || : >'` + trace + `'`)
	return func() bool { return os.Remove(trace) == nil }
}

func TestEnginesAgree(t *testing.T) {
	call := func(pkg string) string {
		return "package " + pkg + "\n\nimport \"time\"\nimport \"m/api\"\n\nfunc f(d time.Duration) { api.Wait(int(d)) }\n"
	}
	p := fixture.Buggy(t)
	p.Write(fixture.Files{
		"api/api.go":             "package api\n\n// Wait takes n in seconds.\nfunc Wait(n int) {}\n",
		"api/api_test.go":        "package api_test\n\nimport _ \"m/user\"\n",
		"api/own_test.go":        "package api\n",
		"lib/own_test.go":        call("lib"),
		"lib/external_test.go":   call("lib_test"),
		"onlytests/only_test.go": call("onlytests"),
		"user/user.go":           call("user"),
		"cmd/main.go":            call("main") + "\nfunc main() {}\n",
	})
	ran := spyOnVet(t, p)
	agree := func(code, findings int, args ...string) fixture.Outcome {
		t.Helper()
		off := p.Run(append([]string{timeunits, "-cache=off", "-json"}, args...)...).Expect(code).Times(findings, `"posn"`)
		if ran() {
			t.Error("-cache=off ran go vet")
		}
		on := p.Run(append([]string{timeunits, "-cache=on", "-json"}, args...)...).Expect(code)
		if !ran() || on.Stdout != off.Stdout {
			t.Errorf("%s: go vet did not run, or gave\n%s\nin place of\n%s", args, on.Stdout, off.Stdout)
		}
		return on
	}
	agree(0, 6, "./...")
	agree(0, 6, "./...") // from the cache
	agree(0, 1, "./user", "unsafe", "errors")
	agree(0, 1, "cmd/main.go")

	p.Write(fixture.Files{"lib/broken_test.go": "package lib\n\nvar _ = missing\n"})
	agree(0, 3, "-test=false", "./...")
	agree(1, 4, "./...").Expect(1, "lib/broken_test.go:3:9: undefined: missing", `"error": `, "1 package with errors (m/lib)")

	p.Write(fixture.Files{"lib/broken_test.go": "package lib\n\nimport _ \"m/gone\"\n"})
	agree(1, 3, "./...").Expect(1, "lib/broken_test.go:3:8: ", "m/gone")
}

func TestAutoGoesThroughVetOnceDependenciesAreCompiled(t *testing.T) {
	p := fixture.NewProject(t, fixture.Files{
		"go.mod":     fixture.GoMod,
		"lib/lib.go": "package lib\n\nimport _ \"m/big\"\n\n//timeunits:ignor this\nvar X int\n",
		// It outweighs the standard packages that it needs, and is new to the cache.
		"big/big.go": "package big\n\nimport _ \"embed\"\n\n//go:embed id.txt\nvar ID string\n" + blankLines(10_000),
		"big/id.txt": rand.Text(),
	})
	ran := spyOnVet(t, p)
	if p.Run(timeunits, "./lib").Expect(3); ran() {
		t.Error("it ran go vet before the dependency was compiled")
	}
	p.Run("go", "build", "./...").Expect(0)
	p.Write(fixture.Files{"lib/edit.go": "package lib\n"})
	if p.Run(timeunits, "./lib").Expect(3); !ran() {
		t.Error("it did not run go vet after a build and an edit")
	}
}

func TestCacheLosesNoFindingWhenTheLastTestGoes(t *testing.T) {
	p, _ := withUser(t)
	p.Write(fixture.Files{"lib/lib_test.go": "//go:build !quick\n\npackage lib\n"})
	p.Run(timeunits, "-cache=on", "./user").Expect(0)
	p.Run(timeunits, "-cache=on", "-tags=quick", "./lib").Expect(3, fixture.Found)
	if err := os.Remove(filepath.Join(p.Dir, "lib/lib_test.go")); err != nil {
		t.Fatal(err)
	}
	p.Run(timeunits, "-cache=on", "./lib").Expect(3, fixture.Found)
}

func TestCacheThatLacksAPackagesOutputLosesNoFinding(t *testing.T) {
	p, cache := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "lib.go": misspelt}), t.TempDir()
	p.Env = []string{"GOCACHE=" + cache}
	p.Run(timeunits, "-cache=on", ".").Expect(3, "(directive)")
	removed := 0
	err := filepath.WalkDir(cache, func(path string, _ fs.DirEntry, err error) error {
		if text, _ := os.ReadFile(path); strings.Contains(string(text), "(directive)") {
			removed++
			return os.Remove(path)
		}
		return err
	})
	if err != nil || removed == 0 {
		t.Fatalf("removed %d files from the cache: %v", removed, err)
	}
	p.Run(timeunits, "-cache=on", ".").Expect(3, "(directive)")
}

func TestWarningBeforeARunThatNeedsMuchMemory(t *testing.T) {
	const warning = "GB of memory; -cache=on needs far less"
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "lib.go": "package lib\n\nvar X int\n"})
	p.Run(timeunits, "-cache=off", ".").Expect(0).Times(0, warning)
	p.Write(fixture.Files{"lib.go": p.Read("lib.go") + blankLines(150_000)})
	p.Run(timeunits, "-cache=off", ".").Expect(0, warning)
}

func TestAnEngineThatDiesIsAFailure(t *testing.T) {
	p := fixture.Buggy(t)
	p.WrapGo(`[ "$1" != vet ] || kill -KILL $$`)
	p.Run(timeunits, "-cache=on", "./...").Expect(1, "the analysis failed: signal: killed")
	p.WrapGo(`case "$*" in *-compiled=true*) kill -KILL $PPID; exit 1; esac`) // only the worker asks for that
	p.Run(timeunits, "-cache=off", "./...").Expect(1, "if memory ran out, -cache=on")
}

func TestInterruptStopsTheEngine(t *testing.T) {
	p := fixture.Buggy(t)
	p.WrapGo(`[ "$1" != vet ] || { kill -TERM $PPID; exec sleep 3600; }`)
	p.Run(timeunits, "-cache=on", "-fix", "./...").Expect(130, "interrupted")
	expectFile(t, p, "lib/lib.go", fixture.Bug("lib"))
}
