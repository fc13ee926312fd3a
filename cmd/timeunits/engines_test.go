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
	t.Parallel()
	call := func(pkg string) string {
		return "package " + pkg + "\n\nimport \"m/api\"\n\nfunc f(pauseMillis int) { api.Wait(pauseMillis) }\n"
	}
	p := withMixed(t)
	p.Write(fixture.Files{
		"api/api.go":             "package api\n\n//timeunits:unit n=seconds\nfunc Wait(n int) {}\n",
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
		off := p.Run(append([]string{timeunits, "-cache=off", "-json", "-confidence=low"}, args...)...).Expect(code).Times(findings, `"posn"`)
		if ran() {
			t.Error("-cache=off ran go vet")
		}
		on := p.Run(append([]string{timeunits, "-cache=on", "-json", "-confidence=low"}, args...)...).Expect(code)
		if !ran() || on.Stdout != off.Stdout {
			t.Errorf("%s: go vet did not run, or gave\n%s\nin place of\n%s", args, on.Stdout, off.Stdout)
		}
		return on
	}
	agree(0, 6, "./...")
	agree(0, 6, "./...") // from the cache
	agree(0, 1, "./user", "unsafe", "unicode/utf8")
	agree(0, 1, "cmd/main.go")

	p.Write(fixture.Files{"lib/broken_test.go": "package lib\n\nvar _ = missing\n"})
	agree(0, 3, "-test=false", "./...")
	agree(1, 4, "./...").Expect(1, "lib/broken_test.go:3:9: undefined: missing", `"error": `, "1 package with errors (m/lib)")

	p.Write(fixture.Files{"lib/broken_test.go": "package lib\n\nimport _ \"m/gone\"\n"})
	agree(1, 3, "./...").Expect(1, "lib/broken_test.go:3:8: ", "m/gone")
}

func TestAutoGoesThroughVetOnceDependenciesAreCompiled(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	p, _ := withUser(t)
	p.Write(fixture.Files{"lib/lib_test.go": "//go:build !quick\n\npackage lib\n"})
	p.Run(timeunits, "-cache=on", "./user").Expect(0)
	p.Run(timeunits, "-cache=on", "-tags=quick", "./lib").Expect(3, mixedFound)
	if err := os.Remove(filepath.Join(p.Dir, "lib/lib_test.go")); err != nil {
		t.Fatal(err)
	}
	p.Run(timeunits, "-cache=on", "./lib").Expect(3, mixedFound)
}

func TestCacheThatLacksAPackagesOutputLosesNoFinding(t *testing.T) {
	t.Parallel()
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

// The uncached engine skips the long functions in the generated files of other modules.
func TestEnginesAgreeOnAGeneratedDependency(t *testing.T) {
	t.Parallel()
	long := "func Encode() (text string) {\n" + strings.Repeat("\ttext += string(rune(utf8.RuneLen(1)))\n", 30) + "\treturn text\n}\n"
	eachEngine(t, func(t *testing.T, cache string) {
		p := fixture.NewProject(t, fixture.Files{
			"go.mod":     fixture.GoMod + "require example.com/dep v1.0.0\nreplace example.com/dep => ./dep\n",
			"dep/go.mod": "module example.com/dep\n\ngo 1.26\n",
			"dep/dep.go": "// Code generated by a tool. DO NOT EDIT.\n\npackage dep\n\nimport \"unicode/utf8\"\n\n" + long +
				"\ntype Job struct{ WaitSeconds int }\n\nfunc (j *Job) Set(n int) { j.WaitSeconds = n }\n",
			"m.go": "package m\n\nimport \"example.com/dep\"\n\nfunc f(j *dep.Job, pauseMillis int) { j.Set(pauseMillis) }\n",
		})
		p.Run(timeunits, cache, ".").Expect(3, "m.go:5:").Times(1, "\n")
	})
}

// Singlechecker, which -debug brings in, shows how go/packages words each error.
func TestUncachedEngineWordsErrorsAsGoPackagesDoes(t *testing.T) {
	t.Parallel()
	p := withMixed(t)
	p.Write(fixture.Files{
		"typed/a.go":  "package typed\n\nimport \"cmp\"\n\nfunc f(int) { f(); var unused int }\n",
		"syntax/a.go": "package syntax\n\nfunc f( {\n",
		"user/a.go":   "package user\n\nimport _ \"m/typed\"\n\nvar _ = missing\n",
	})
	got := p.Run(timeunits, "-cache=off", "./...").
		Expect(1, `typed/a.go:3:8: "cmp" imported and not used`, "\n\twant (int)\n", "syntax/a.go:3:9: ", "user/a.go:5:9: undefined: missing", mixedFound).
		Times(0, "analysis skipped").Output
	if want := p.Run(timeunits, "-debug=", "./...").Expect(1).Output; got != want {
		t.Errorf("got\n%s\nin place of\n%s", got, want)
	}
}

func TestEnginesAgreeUnderGOFLAGS(t *testing.T) {
	t.Parallel()
	eachEngine(t, func(t *testing.T, cache string) {
		p := withMixed(t)
		for _, flags := range []string{"-cover", "-json", "-covermode=count -coverpkg=./..."} {
			p.Env = []string{"GOFLAGS=" + flags}
			p.Run(timeunits, cache, "./...").Expect(3, "lib/lib.go:6:21: ").Times(1, "\n")
		}

		p.Write(fixture.Files{"lib/lib.go": "package lib\n", "overlay.json": `{"Replace": {"lib/lib.go": "_other/lib.go"}}`, "_other/lib.go": mixed})
		p.Env = []string{"GOFLAGS=-overlay=overlay.json"}
		for _, tests := range []string{"-test=true", "-test=false"} {
			p.Run(timeunits, cache, tests, "./...").Expect(3, "lib/lib.go:6:21: ").Times(1, "\n")
		}
		p.Run(timeunits, cache, "-fix", "./...").Expect(2, "do not go with -overlay")
		p.Write(fixture.Files{"my overlay.json": p.Read("overlay.json")})
		p.Env = []string{"GOFLAGS='-overlay=my overlay.json'"}
		p.Run(timeunits, cache, "./...").Expect(3, "lib/lib.go:6:21: ")
		p.Env = []string{"GOFLAGS=-overlay=gone.json"}
		p.Run(timeunits, cache, "./...").Expect(1, "-overlay in GOFLAGS", "gone.json")
	})
}

func TestAnEngineThatDiesIsAFailure(t *testing.T) {
	t.Parallel()
	p := withMixed(t)
	p.WrapGo(`[ "$1" != vet ] || kill -KILL $$`)
	p.Run(timeunits, "-cache=on", "./...").Expect(1, "the analysis failed: signal: killed")
	p.WrapGo(`case "$*" in *-compiled=true*) kill -KILL $PPID; exit 1; esac`) // only the worker asks for that
	p.Run(timeunits, "-cache=off", "./...").Expect(1, "if memory ran out, -cache=on")
}

func TestInterruptStopsTheEngine(t *testing.T) {
	t.Parallel()
	for _, signal := range []string{"TERM", "HUP"} {
		p := fixture.Buggy(t)
		p.WrapGo(`[ "$1" != vet ] || { kill -` + signal + ` $PPID; exec sleep 3600; }`)
		p.Run(timeunits, "-cache=on", "-fix", "./...").Expect(130, "timeunits: interrupted\n")
		expectFile(t, p, "lib/lib.go", fixture.Bug("lib"))
	}
}

func TestInterruptAfterTheWritingSaysWhatWasFixed(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	p.WrapGo(`if grep -q 'Seconds()' lib/lib.go; then kill -HUP $PPID; exec sleep 3600; fi`)
	p.Run(timeunits, "-cache=on", "-fix", "./...").Expect(130, "timeunits: interrupted; fixed 1 finding in 1 file\n")
	expectFile(t, p, "lib/lib.go", fixed(fixture.Bug("lib")))
	p.Run("ls", "-A", "lib").Expect(0).Times(0, ".timeunits")
}

// go vet gives a package only the facts files of its direct imports.
func TestEnginesAgreeOnFactsFromAnIndirectImport(t *testing.T) {
	t.Parallel()
	eachEngine(t, func(t *testing.T, cache string) {
		p := fixture.NewProject(t, fixture.Files{
			"go.mod": fixture.GoMod,
			"api/api.go": jobInSeconds + "\nfunc (Job) Start() {}\n\n// Pause takes n in seconds.\nfunc (Job) Pause(n int) {}\n" +
				"\nfunc (Job) Abort(n int) {}\n",
			"near/near.go": "package near\n\nimport \"m/api\"\n\ntype Queue struct{ Next *api.Job }\n",
			"far/far.go":   "package far\n\nimport \"m/near\"\n\nvar Queue near.Queue\n",
			"use.go": "package m\n\nimport \"m/far\"\n\n\nfunc f(aMillis, bMillis, cMillis int) {\n" +
				"\tfar.Queue.Next.Wait = aMillis\n\tfar.Queue.Next.Pause(bMillis)\n\tfar.Queue.Next.Abort(cMillis)\n}\n",
		})
		p.Run(timeunits, cache, "-confidence=low", ".").Expect(3, "use.go:7:", "use.go:8:").Times(2, "\n")
	})
}

// The cached engine passes over the standard library as a dependency, and go vet may replay that run.
func TestAStandardPackageIsCheckedWhenItIsNamed(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "m.go": "package m\n\nimport _ \"unicode/utf16\"\n"})
	p.Run(timeunits, "-cache=on", ".").Expect(0)
	p.Run(timeunits, "-cache=on", "-test=false", "unicode/utf16").Expect(0).Times(0, "not checked")
}
