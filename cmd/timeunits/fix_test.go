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
	const (
		clock  = "package clock\n\nimport \"time\"\n\ntype Span = time.Duration\n\nfunc Wait(Span) {}\n"
		before = "package lib\n\nimport (\n\t\"m/clock\"\n)\n\nfunc f(aSeconds, bSeconds int) {\n\tclock.Wait(clock.Span(aSeconds))\n\tclock.Wait(clock.Span(bSeconds))\n}\n"
	)
	after := strings.NewReplacer("clock\"", "clock\"\n\t\"time\"", "Seconds))", "Seconds) * time.Second)").Replace(before)
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "clock/clock.go": clock, "lib/lib.go": ways(before)["crlf"]})
	p.Run(timeunits, "-fix", "./...").Expect(0, "fixed 2 findings in 1 file")
	expectFile(t, p, "lib/lib.go", ways(after)["crlf"])
}

func TestFixKeepsModesAndLinks(t *testing.T) {
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "lib/doc.go": "package lib\n", "_shared/lib.go": fixture.Bug("lib")})
	target := filepath.Join(p.Dir, "_shared/lib.go")
	if err := errors.Join(os.Chmod(target, 0o754), os.Symlink(target, filepath.Join(p.Dir, "lib/lib.go"))); err != nil {
		t.Fatal(err)
	}
	p.Run(timeunits, "-fix", "./...").Expect(0)
	expectFile(t, p, "_shared/lib.go", fixed(fixture.Bug("lib")))
	p.Run("ls", "-lA", "_shared", "lib").Expect(0, "-rwxr-xr--", "lib.go -> ").Times(0, ".timeunits")
}

func TestFixThatCannotBeWrittenChangesNoFile(t *testing.T) {
	big := fixture.Bug("other") + strings.Repeat("\n// Filler.", 100_000) + "\n"
	p := fixture.Buggy(t)
	p.Write(fixture.Files{"other/other.go": big})
	p.Run(timeunits, "-cache=off", "./...").Expect(3) // the go command writes its index now
	// A limit on the size of files stands in for a full disk.
	p.Run("sh", "-c", `ulimit -f 1000 && exec "$0" -cache=off -fix ./...`, timeunits).Expect(1, "other.go, so no file was changed", "file too large")
	expectFile(t, p, "lib/lib.go", fixture.Bug("lib"))
	expectFile(t, p, "other/other.go", big)
	p.Run("ls", "-A", "lib", "other").Expect(0).Times(0, ".timeunits")
}

func TestFixLeavesAFileThatChangedMeanwhile(t *testing.T) {
	p := fixture.Buggy(t)
	p.WrapGo(`[ "$1" != vet ] || { PATH=${PATH#*:} go "$@"; echo "// Typed." >>lib/lib.go; exit; }`)
	p.Run(timeunits, "-cache=on", "-fix", "./...").Expect(1, "lib.go changed while it was being checked, so no file was changed")
	expectFile(t, p, "lib/lib.go", fixture.Bug("lib")+"// Typed.\n")
}

func TestFixLeavesVendoredCodeAlone(t *testing.T) {
	p := fixture.NewProject(t, fixture.Files{
		"go.mod":     fixture.GoMod + "require example.com/dep v1.0.0\nreplace example.com/dep => ./dep\n",
		"m.go":       "package m\n\nimport _ \"example.com/dep\"\n",
		"dep/go.mod": "module example.com/dep\n\ngo 1.26\n", "dep/dep.go": fixture.Bug("dep"),
	})
	p.Run("go", "mod", "vendor").Expect(0)
	p.Run(timeunits, "-fix", "example.com/dep").Expect(0, "vendor/example.com/dep/dep.go:8:21: ", "fixed nothing")
}

func TestFixSaysWhatRemains(t *testing.T) {
	p := fixture.Buggy(t)
	p.Write(fixture.Files{"lib/other.go": misspelt})
	p.Run(timeunits, "-fix", "./...").Expect(0, "lib/other.go:3:1: ", "timeunits: fixed 1 finding in 1 file; 1 remains\n").Times(0, fixture.Found)
	p.Run(timeunits, "-files", "-fix", "lib/lib.go").Expect(3, "lib/other.go:3:1: ", "timeunits: fixed nothing; 1 finding remains\n")
}

func TestDiffOfFilesAboveTheWorkingFolder(t *testing.T) {
	p, _ := withUser(t)
	p.Write(fixture.Files{"fixes.patch": p.In("user").Run(timeunits, "-diff", "../...").Expect(0, "apply it in "+p.Dir).Stdout})
	p.Run("git", "apply", "fixes.patch").Expect(0)
	expectFile(t, p, "lib/lib.go", fixed(fixture.Bug("lib")))
}
