package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

// fixed returns source as it should be after the fix of fixture.Bug.
func fixed(source string) string {
	return strings.Replace(source, "pod.GraceSeconds = (*int64)(&d)", fixture.Fixed, 1)
}

func expectFile(t *testing.T, p *fixture.Project, name, want string) {
	t.Helper()
	if got := p.Read(name); got != want {
		t.Errorf("%s holds\n%.500q\nin place of\n%.500q", name, got, want)
	}
}

// ways gives a file as editors and people save it.
func ways(source string) map[string]string {
	crlf := strings.ReplaceAll(source, "\n", "\r\n")
	return map[string]string{
		"plain":       source,
		"crlf":        crlf,
		"bom":         "\uFEFF" + crlf,
		"mixed":       strings.Replace(source, "\n", "\r\n", 1),
		"unformatted": source + "\n\n\nvar   spaced  =  0XFF",
	}
}

func TestFixAndDiffChangeNothingElse(t *testing.T) {
	t.Parallel()
	for name, apply := range map[string]func(p *fixture.Project){
		"fix": func(p *fixture.Project) {
			p.Run(timeunits, "-fix", "./...").Expect(0, "fixed 5 findings in 5 files; 0 remain")
		},
		"diff": func(p *fixture.Project) {
			p.Write(fixture.Files{"fixes.patch": p.Run(timeunits, "-diff", "./...").Expect(0, "the patch fixes 5 of 5 findings").Stdout})
			p.Run("git", "apply", "fixes.patch").Expect(0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			repository := fixture.NewProject(t, fixture.Files{"module/go.mod": fixture.GoMod})
			repository.Env = []string{"GIT_CONFIG_GLOBAL=" + os.DevNull}
			repository.Run("git", "init").Expect(0)
			p := repository.In("module")
			for way, source := range ways(fixture.Bug("lib")) {
				p.Write(fixture.Files{way + "/my lib.go": source})
			}
			apply(p)
			for way, source := range ways(fixture.Bug("lib")) {
				expectFile(t, p, way+"/my lib.go", fixed(source))
			}
		})
	}
}

func TestAnImportIsAddedOnceWithTheFilesLineEnds(t *testing.T) {
	t.Parallel()
	const (
		clock  = "package clock\n\nimport \"time\"\n\ntype Span = time.Duration\n\nfunc Wait(Span) {}\n"
		before = "package lib\n\nimport (\n\t\"m/clock\"\n)\n\n" +
			"func f(aSeconds, bSeconds int) {\n\tclock.Wait(clock.Span(aSeconds))\n\tclock.Wait(clock.Span(bSeconds))\n}\n"
	)
	after := strings.NewReplacer("clock\"", "clock\"\n\t\"time\"", "Seconds))", "Seconds) * time.Second)").Replace(before)
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "clock/clock.go": clock, "lib/lib.go": ways(before)["crlf"]})
	p.Run(timeunits, "-fix", "./...").Expect(0, "fixed 2 findings in 1 file")
	expectFile(t, p, "lib/lib.go", ways(after)["crlf"])
}

func TestFixKeepsModesAndLinks(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "lib/doc.go": "package lib\n", "_shared/lib.go": fixture.Bug("lib")})
	target := filepath.Join(p.Dir, "_shared/lib.go")
	if err := errors.Join(os.Chmod(target, 0o754), os.Symlink(target, filepath.Join(p.Dir, "lib/lib.go"))); err != nil {
		t.Fatal(err)
	}
	p.Write(fixture.Files{"fixes.patch": p.Run(timeunits, "-diff", "./...").Expect(0, "+++ b/_shared/lib.go").Stdout})
	p.Run("git", "apply", "--check", "fixes.patch").Expect(0)
	p.Run(timeunits, "-fix", "./...").Expect(0)
	expectFile(t, p, "_shared/lib.go", fixed(fixture.Bug("lib")))
	p.Run("ls", "-lA", "_shared", "lib").Expect(0, "-rwxr-xr--", "lib.go -> ").Times(0, ".timeunits")
}

func TestFixThatCannotBeWrittenChangesNoFile(t *testing.T) {
	t.Parallel()
	big := fixture.Bug("other") + strings.Repeat("\n// Filler.", 100_000) + "\n"
	p := fixture.Buggy(t)
	p.Write(fixture.Files{"other/other.go": big})
	p.Run(timeunits, "-cache=off", "./...").Expect(3) // the go command writes its index now
	// A limit on the size of files stands in for a full disk.
	p.Run("sh", "-c", `ulimit -f 1000 && exec "$0" -cache=off -fix ./...`, timeunits).Expect(1, "other.go: file too large, so no file was changed")
	expectFile(t, p, "lib/lib.go", fixture.Bug("lib"))
	expectFile(t, p, "other/other.go", big)
	p.Run("ls", "-A", "lib", "other").Expect(0).Times(0, ".timeunits")
}

func TestFixLeavesAFileThatChangedMeanwhile(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	p.WrapGo(`[ "$1" != vet ] || { PATH=${PATH#*:} go "$@"; echo "// Typed." >>lib/lib.go; exit; }`)
	p.Run(timeunits, "-cache=on", "-fix", "./...").Expect(1, "lib.go changed while it was being checked, so no file was changed")
	expectFile(t, p, "lib/lib.go", fixture.Bug("lib")+"// Typed.\n")
}

func TestFixLeavesAFileThatChangedToTheSameLength(t *testing.T) {
	t.Parallel()
	const (
		head   = "package lib\n\nimport \"time\"\n\nvar TimeoutSeconds, ElapsedNanosec int64\n\nfunc f(d time.Duration) {\n"
		wrong  = "\tTimeoutSeconds = int64(d)\n"
		right  = "\tElapsedNanosec = int64(d)\n"
		edited = head + right + wrong + "}\n"
	)
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "lib.go": head + wrong + right + "}\n", "edited.txt": edited})
	p.WrapGo(`[ "$1" != vet ] || { PATH=${PATH#*:} go "$@"; cp edited.txt lib.go; exit; }`)
	p.Run(timeunits, "-cache=on", "-fix", ".").Expect(1, "lib.go changed while it was being checked")
	expectFile(t, p, "lib.go", edited)
}

// unscaled is a file whose own package speaks for the fix of its result.
func unscaled(pkg string) string {
	return "package " + pkg + "\n\nimport \"time\"\n\nfunc Timeout(seconds int) time.Duration { return time.Duration(seconds) }\n"
}

func TestFixIsLeftOutIfAnImporterThenHasAFinding(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{
		"go.mod": fixture.GoMod, "a/a.go": unscaled("a"), "b/b.go": unscaled("b"), "c/c.go": unscaled("c"),
		// This one makes up for the mistake in b. That it uses a and c only as they are meant spares their fixes.
		"user/user.go": "package user\n\nimport (\n\t\"m/a\"\n\t\"m/b\"\n\t\"time\"\n)\n\n" +
			"func f() {\n\ttime.Sleep(a.Timeout(30))\n\ttime.Sleep(b.Timeout(30) * time.Second)\n}\n",
		// A finding that an importer already has is no reason to leave a fix out.
		"old/old.go": strings.Replace(misspelt, "\n\n", "\n\nimport _ \"m/c\"\n\n", 1),
	})
	const leftOut = "left out 1 fix"
	p.Run(timeunits, "-cache=on", "-diff", "./b").Expect(0, "the patch fixes 0 of 1 finding; "+leftOut).Times(0, "@@").
		Expect(0, "timeunits: left out the fix at b/b.go:5:", ", after which there is a finding at user/user.go:11:")
	p.Run(timeunits, "-cache=on", "-fix", "./a", "./b", "./c").Expect(0, "b/b.go:5:", "fixed 2 findings in 2 files; 1 remains; "+leftOut).Times(0, "old.go")
	expectFile(t, p, "b/b.go", unscaled("b"))
}

func TestFixIsLeftOutIfTheCodeThenDoesNotCompile(t *testing.T) {
	t.Parallel()
	eachEngine(t, func(t *testing.T, cache string) {
		p := fixture.Buggy(t)
		p.Write(fixture.Files{"user/user.go": user})
		// The analyzer offers no fix that is known to break a build, so the trial's copy is spoilt from outside.
		p.Env = []string{"TMPDIR=" + t.TempDir()}
		p.WrapGo(`for f in "$TMPDIR"/timeunits-*/*/lib.go; do
			[ ! -f "$f" ] || grep -q missing "$f" || echo "var _ = missing" >>"$f"
		done`)
		p.Run(timeunits, cache, "-fix", "./...").Expect(0, "fixed nothing; 1 finding remains; left out 1 fix",
			"left out the fix at lib/lib.go:8:21, after which the code does not compile: lib/lib.go:10:9: undefined: missing")
		expectFile(t, p, "lib/lib.go", fixture.Bug("lib"))
	})
}

// go vet keys its cache by the contents of the trial's copies, which the fixed files then have.
func TestTheTrialLeavesNoTraceInTheCache(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ tail, remains string }{
		"plain":        {"\n//timeunits:ignor this\nvar X int\n", "lib/lib.go:11:1: "},
		"line comment": {"\n//line lib.tmpl:100\n//timeunits:ignor this\nvar X int\n", "lib/lib.tmpl:100: "},
	} {
		t.Run(name, func(t *testing.T) {
			p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "lib/lib.go": fixture.Bug("lib") + test.tail})
			p.Run(timeunits, "-cache=on", "-diff", "./...").Expect(0, "the patch fixes 1 of 2 findings\n")
			fixing := p.Run(timeunits, "-cache=on", "-fix", "./...").Expect(0, "fixed 1 finding in 1 file; 1 remains\n")
			later := p.Run(timeunits, "-cache=on", "./...").Expect(3)
			if !strings.HasPrefix(fixing.Output, test.remains) || !strings.HasPrefix(later.Output, test.remains) {
				t.Errorf("want a finding at %s, got\n%s\nand later\n%s", test.remains, fixing.Output, later.Output)
			}
		})
	}
}

// go vet's cache does not see the files that build tags exclude.
func TestACachedFixFollowsTheFilesOfOtherPlatforms(t *testing.T) {
	t.Parallel()
	const head = "package lib\n\nimport \"time\"\n\n"
	p := fixture.NewProject(t, fixture.Files{
		"go.mod": fixture.GoMod,
		"a.go":   head + "type Config struct{ WaitMs int64 }\n\nfunc set(c *Config, d time.Duration) { c.WaitMs = int64(d) }\n",
	})
	expectFixes := func(n string) {
		t.Helper()
		p.Run(timeunits, "-cache=on", "-diff", ".").Expect(0, "the patch fixes "+n+" of 1 finding")
	}
	expectFixes("1")
	p.Write(fixture.Files{"a_plan9.go": head + "func wait(c *Config) { time.Sleep(time.Duration(c.WaitMs)) }\n"})
	expectFixes("0")
	p.Write(fixture.Files{"a_plan9.go": "package lib\n"})
	expectFixes("1")
}

func TestFixFollowsNoLinkOutOfTheUsersCode(t *testing.T) {
	t.Parallel()
	outer := fixture.NewProject(t, fixture.Files{"m/go.mod": fixture.GoMod, "m/nested/go.mod": "module nested\n"})
	links := map[string]string{
		"m/a/lib.go": "elsewhere/lib.go",
		"m/b/lib.go": "m/vendor/example.com/dep/lib.go",
		"m/c/lib.go": "m/nested/lib.go",
		"m/d":        "folder",
	}
	targets := []string{"elsewhere/lib.go", "m/vendor/example.com/dep/lib.go", "m/nested/lib.go", "folder/lib.go"}
	for _, file := range targets {
		outer.Write(fixture.Files{file: fixture.Bug("lib")})
	}
	for name, target := range links {
		link := filepath.Join(outer.Dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(link), 0o750), os.Symlink(filepath.Join(outer.Dir, target), link)); err != nil {
			t.Fatal(err)
		}
	}
	p := outer.In("m")
	p.Env = []string{"GOFLAGS=-mod=mod"} // The vendor folder has no list of its modules.
	p.Run(timeunits, "-cache=off", "-fix", "./a", "./b", "./c", "./d").Expect(0, "fixed nothing; 4 findings remain")
	for _, file := range targets {
		expectFile(t, outer, file, fixture.Bug("lib"))
	}
}

func TestFixRemovesTheDraftsOfAKilledRun(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{
		"go.mod": fixture.GoMod, "lib.go": "package lib\n", ".timeunits-2871649": "package l", ".timeunits-notes": "mine",
	})
	p.Run(timeunits, "-cache=off", "-fix", ".").Expect(0)
	p.Run("ls", "-A").Expect(0, ".timeunits-notes").Times(1, ".timeunits")
}

func TestFixLeavesVendoredCodeAlone(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{
		"go.mod":     fixture.GoMod + "require example.com/dep v1.0.0\nreplace example.com/dep => ./dep\n",
		"m.go":       "package m\n\nimport _ \"example.com/dep\"\n",
		"dep/go.mod": "module example.com/dep\n\ngo 1.26\n", "dep/dep.go": fixture.Bug("dep"),
	})
	p.Run("go", "mod", "vendor").Expect(0)
	p.Run(timeunits, "-fix", "example.com/dep").Expect(0, "vendor/example.com/dep/dep.go:8:21: ", "fixed nothing")
}

func TestFixSaysWhatRemains(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	p.Write(fixture.Files{"lib/other.go": misspelt})
	p.Run(timeunits, "-fix", "./...").Expect(0, "lib/other.go:3:1: ", "timeunits: fixed 1 finding in 1 file; 1 remains\n").Times(0, fixture.Found)
	p.Run(timeunits, "-files", "-fix", "lib/lib.go").Expect(3, "lib/other.go:3:1: ", "timeunits: fixed nothing; 1 finding remains\n")
}

func TestDiffOfFilesAboveTheWorkingFolder(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	p.Write(fixture.Files{"user/user.go": user})
	p.Write(fixture.Files{"fixes.patch": p.In("user").Run(timeunits, "-diff", "../...").Expect(0, "apply it in "+p.Dir).Stdout})
	p.Run("git", "apply", "fixes.patch").Expect(0)
	expectFile(t, p, "lib/lib.go", fixed(fixture.Bug("lib")))
}
