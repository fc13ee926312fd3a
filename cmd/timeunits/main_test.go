package main

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/fixture"
)

var timeunits string // the binary

var update = flag.Bool("update", false, "rewrite the expected outcomes of the fixed programs")

func TestMain(m *testing.M) {
	fixture.WithFolder(func(dir string) {
		timeunits = fixture.Build(dir, "../timeunits")
		m.Run()
	})
}

func TestFindDiffAndFix(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	p.Run(timeunits, "./...").Expect(3, "lib.go:8:21: "+fixture.Found)
	p.Run(timeunits, "-json", "./...").Expect(0, `"category": "duration-as-number"`, `"suggested_fixes"`)
	p.Run(timeunits, "-diff", "./...").Expect(0, "+\t"+fixture.Fixed)
	p.Run(timeunits, "-fix", "-diff", "./...").Expect(0, "+\t"+fixture.Fixed)
	if p.Read("lib/lib.go") != fixture.Bug("lib") {
		t.Error("-diff changed the file")
	}
	p.Env = []string{"GOFLAGS=-cover"} // Under it, the go command would list instrumented copies of the files.
	p.Run(timeunits, "-fix", "./...").Expect(0)
	p.Run(timeunits, "./...").Expect(0)
	if !strings.Contains(p.Read("lib/lib.go"), fixture.Fixed) {
		t.Errorf("after -fix:\n%s", p.Read("lib/lib.go"))
	}
}

func TestHelpAndVersion(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	p.Run(timeunits, "-version").Expect(0, "timeunits ", "built with go1.")
	help := p.Run(timeunits, "-help").Expect(0, "-enable", "-unit", "-files", "-version", "comma-separated build tags")
	for _, c := range check.All() {
		help.Expect(0, c.Name+" ")
	}
	if help.Stdout != "" {
		t.Errorf("-help printed on standard output:\n%s", help.Stdout)
	}
	for _, dead := range []string{"-V", "-flags", "-records", "-debug", "-cpuprofile", "-memprofile", "-trace"} {
		help.Times(0, "\n  "+dead+"\n").Times(0, "\n  "+dead+"\t").Times(0, "\n  "+dead+" ")
	}
	p.Run(timeunits).Expect(1, "Usage:")
}

func TestHelpOnOneCheck(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	for _, c := range check.All() {
		// The section ends where the next begins, and its example is indented, without Markdown's marks.
		p.Run(timeunits, "-help", c.Name).Expect(0, c.Name+"\n\n", "\n    ", "("+c.Name+")\n").Times(0, "\n## ").Times(0, "```").Times(0, ".md#")
	}
	p.Run(timeunits, "-help", "nope").Expect(2, `there is no check "nope"`)
	p.Run(timeunits, "-help", "./...").Expect(0, "Usage:")
}

func TestALaterGoIsRefusedInTheCallThatVetShows(t *testing.T) {
	t.Parallel()
	p := withMixed(t)
	p.Env = append(p.Env, "GOVERSION=go1.999.0")
	p.Run(timeunits, "-flags").Expect(0)
	p.Run(timeunits, "-V=full").Expect(1, "rebuild it with go1.999", "GOTOOLCHAIN=go1.999.0 go install", "language_version: 1.999.0")
	p.Run(timeunits, "-cache=off", "./...").Expect(3, mixedFound) // Outside go vet, the variable is only the user's.
}

func TestFlagsOfSinglecheckerStillWork(t *testing.T) {
	t.Parallel()
	p := withMixed(t)
	p.Run(timeunits, "-c", "1", "./...").Expect(3, mixedFound+"\n5\tfunc Stop", "\n7\t}\n")
	p.Run(timeunits, "-V=full").Expect(0, "buildID=")
	p.Run(timeunits, "-flags").Expect(0, `"Name": "enable"`).Times(0, `"files"`)
	p.Run(timeunits, "-debug=v", "-cpuprofile=cpu.out", "./...").Expect(3, "building graph", mixedFound)
	if p.Read("cpu.out") == "" {
		t.Error("the profile is empty")
	}
}

// A route is one way to run the binary on the package ./lib.
type route struct {
	name     string
	command  func(flags ...string) []string
	findings int // the exit code for them
}

func frontEnd(mode, operand string) func(flags ...string) []string {
	return func(flags ...string) []string {
		return slices.Concat([]string{timeunits, mode}, flags, []string{operand})
	}
}

var routes = []route{
	{"uncached", frontEnd("-cache=off", "./lib"), 3},
	{"vet", func(flags ...string) []string {
		return append(append([]string{"go", "vet", "-vettool=" + timeunits}, flags...), "./lib")
	}, 1},
	{"cached", frontEnd("-cache=on", "./lib"), 3},
	{"files", frontEnd("-files", "lib/lib.go"), 3},
}

// eachEngine runs a test with -cache=on and with -cache=off.
func eachEngine(t *testing.T, test func(t *testing.T, cache string)) {
	for _, cache := range []string{"-cache=on", "-cache=off"} {
		t.Run(cache, func(t *testing.T) { test(t, cache) })
	}
}

func eachRoute(t *testing.T, test func(*testing.T, route)) {
	for _, r := range routes {
		t.Run(r.name, func(t *testing.T) { test(t, r) })
	}
}

// mixed has a mistake at 6:21, and imports nothing. That makes a run on it several times cheaper
// than one on fixture.Bug, which loads package time and is for the tests that need a fix.
const (
	mixed = "package lib\n\ntype Pod struct{ GraceSeconds int64 }\n\nfunc Stop(pod *Pod, waitMillis int64) {\n\tpod.GraceSeconds = waitMillis\n}\n"
	// mixedFound ends its report.
	mixedFound = "divide it by 1000, or rename GraceSeconds (wrong-unit)"
)

// mixedIn returns mixed as a file of another package.
func mixedIn(pkg string) string { return strings.Replace(mixed, "lib", pkg, 1) }

// withMixed returns a module with mixed in lib/lib.go.
func withMixed(t *testing.T) *fixture.Project {
	t.Helper()
	return fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "lib/lib.go": mixed})
}

func TestSettingsAndDirectives(t *testing.T) {
	t.Parallel()
	eachRoute(t, func(t *testing.T, r route) {
		p := withMixed(t)
		p.Run(r.command()...).Expect(r.findings).Times(1, mixedFound)
		p.Run(r.command("-disable", "wrong-unit")...).Expect(0)
		p.Run(r.command("-disable=all", "-enable=wrong-unit")...).Expect(r.findings, mixedFound)
		p.Run(r.command("-unit", "m/lib.Pod.GraceSeconds=ms", "-unit=m/lib.Other=s")...).Expect(0)
		for _, edit := range [][2]string{
			{"= waitMillis", "= waitMillis //timeunits:ignore the server divides it"},
			{"= waitMillis", "= waitMillis //nolint:timeunits"},
			{"package lib", "//timeunits:ignore the whole file\npackage lib"},
			{"{ GraceSeconds int64 }", "{\n\tGraceSeconds int64 //timeunits:unit milliseconds\n}"},
		} {
			p.Write(fixture.Files{"lib/lib.go": strings.Replace(mixed, edit[0], edit[1], 1)})
			p.Run(r.command()...).Expect(0)
		}
		p.Write(fixture.Files{"lib/lib.go": "package lib\n\n//timeunits:ignor this\nvar X int\n"})
		p.Run(r.command()...).Expect(r.findings, "the forms are //timeunits:ignore REASON")
	})
}

func TestBadSettingsFail(t *testing.T) {
	t.Parallel()
	eachRoute(t, func(t *testing.T, r route) {
		p := withMixed(t)
		for flag, want := range map[string]string{"-enable=nope": "the checks are all, ", "-unit=m/lib.X=weeks": "the units are "} {
			if out := p.Run(r.command(flag)...); out.Code == 0 || !strings.Contains(out.Output, want) {
				t.Errorf("%s gave %d and:\n%s", flag, out.Code, out.Output)
			}
		}
	})
	p := withMixed(t)
	for args, want := range map[string]string{
		"./... -fix":                     "must come before the packages",
		"-nope ./...":                    "not defined: -nope",
		"-all ./...":                     "not defined: -all",
		"-source ./...":                  "not defined: -source",
		"-v ./...":                       "not defined: -v",
		"-cache=yes ./...":               "auto, on or off",
		"-format=xml ./...":              "text, json or sarif",
		"-format=sarif -diff ./...":      "does not go with",
		"-cache=on -trace=out ./...":     "does not go with",
		"-c=many ./...":                  `invalid value "many"`,
		"-files -fix=yes lib/lib.go":     `invalid boolean value "yes"`,
		"-files -enable=nope lib/lib.go": "the checks are all, ",
	} {
		p.Run(append([]string{timeunits}, strings.Fields(args)...)...).Expect(2, want)
	}
}

func TestNothingToCheckFails(t *testing.T) {
	t.Parallel()
	eachEngine(t, func(t *testing.T, cache string) {
		p := withMixed(t)
		p.Write(fixture.Files{"empty/notes.txt": "", "tagged/x.go": "//go:build extra\n\npackage x\n"})
		p.Run(timeunits, cache, "./empty/...").Expect(1, "./empty/... matched no packages")
		p.Run(timeunits, cache, "./empty").Expect(1, "no Go files")
		p.Run(timeunits, cache, "./gone").Expect(1, "gone")
		p.Run(timeunits, cache, "./tagged").Expect(1, "build constraints exclude all Go files")
		p.Run(timeunits, cache, "./empty/...", "./lib").Expect(3, `warning: "./empty/..." matched no packages`)
		p.Write(fixture.Files{"a/a.go": "package a\n\nimport _ \"m/b\"\n", "b/b.go": "package b\n\nimport _ \"m/a\"\n"})
		p.Run(timeunits, cache, "./a").Expect(1, "m/a imports m/b imports m/a: import cycle")
		fixture.NewProject(t, fixture.Files{"x.go": "package x\n"}).Run(timeunits, cache, "./...").Expect(1, "main module")
	})
}

func TestUnitThatNamesNothingWarns(t *testing.T) {
	t.Parallel()
	eachEngine(t, func(t *testing.T, cache string) {
		p, _ := withUser(t)
		p.Write(fixture.Files{"user/user_test.go": "package user\n\nvar Limit int\n", "user/utf8.go": "package user\n\nimport _ \"unicode/utf8\"\n"})
		for range 2 { // the second time from the cache
			p.Run(timeunits, cache,
				"-unit=m/lib.Pod.Grase=s",
				"-unit=m/lib.Pod.GraceSeconds=s, m/lib.Gone=s,m/user.Limit=s",
				"-unit=m/lbi.X=s,unicode/utf8.RuneLen.return=s,unicode/utf8.Gone=s",
				"./user",
			).Expect(0,
				"warning: -unit m/lib.Pod.Grase has no effect",
				"warning: -unit m/lib.Gone has no effect",
				"warning: -unit unicode/utf8.Gone has no effect",
				"warning: -unit m/lbi.X has no effect, because no package",
			).Times(4, "warning")
		}
	})
	withMixed(t).Run(timeunits, "-cache=off", "-unit=m/elsewhere.X=s", "-files", "lib/lib.go").Expect(3).Times(0, "warning")
}

func TestARunThatChecksNothingSaysSo(t *testing.T) {
	t.Parallel()
	const remark = "nothing was checked"
	p := withMixed(t)
	var names []string
	for _, c := range check.All() {
		names = append(names, c.Name)
	}
	p.Run(timeunits, "-cache=off", "-disable=all", "./...").Expect(0, remark+", because every check is disabled")
	p.Run(timeunits, "-cache=off", "-disable="+strings.Join(names, ", "), "./...").Expect(0, remark)
	p.Run(timeunits, "-cache=off", "-disable=all", "-enable=directive", "./...").Expect(0).Times(0, remark)
	p.Write(fixture.Files{"only/only_test.go": mixedIn("only")})
	eachEngine(t, func(t *testing.T, cache string) {
		fixture.At(t, p.Dir).Run(timeunits, cache, "-test=false", "./only").Expect(0, remark, "-test=false")
	})
}

func TestBuildTags(t *testing.T) {
	t.Parallel()
	eachRoute(t, func(t *testing.T, r route) {
		p := fixture.NewProject(t, fixture.Files{
			"go.mod": fixture.GoMod, "lib/lib.go": "package lib\n", "lib/extra.go": "//go:build extra\n\n" + mixed,
		})
		p.Run(r.command()...).Expect(0)
		p.Run(r.command("-tags", "other,extra")...).Expect(r.findings, mixedFound)
	})
}

func TestBrokenCodeFailsAndNothingChanges(t *testing.T) {
	t.Parallel()
	const broken = "package lib\n\nvar _ = missing\n"
	eachRoute(t, func(t *testing.T, r route) {
		p := withMixed(t)
		p.Write(fixture.Files{"lib/broken.go": broken})
		p.Run(r.command()...).Expect(1, "undefined: missing")
		p.Run(r.command("-fix")...).Expect(1, "undefined: missing")
	})
	p := fixture.Buggy(t)
	p.Write(fixture.Files{"other/broken.go": broken})
	p.Run(timeunits, "-fix", "./...").Expect(1, "undefined: missing", "no file was changed")
	p.Run(timeunits, "-files", "-fix", "lib/lib.go", "other/broken.go").Expect(1, "undefined: missing")
	if p.Read("lib/lib.go") != fixture.Bug("lib") {
		t.Error("a package beside the broken one was changed")
	}
}
