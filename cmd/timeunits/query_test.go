package main

import (
	"regexp"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

// jobInSeconds declares a field whose unit only its comment tells.
const jobInSeconds = "package api\n\ntype Job struct {\n\tWait int // in seconds\n}\n"

// withClue returns a module in which the finding on line 6 of user/use.go rests
// on a comment in another package.
func withClue(t *testing.T) *fixture.Project {
	return fixture.NewProject(t, fixture.Files{
		"go.mod":       fixture.GoMod,
		"api/api.go":   jobInSeconds,
		"user/use.go":  "package user\n\nimport \"time\"\nimport \"m/api\"\n\nfunc f(j *api.Job, d time.Duration) { j.Wait = int(d) }\n",
		"user/skip.go": "//go:build extra\n\npackage user\n",
		"other/use.go": "package other\n",
	})
}

func TestReasonsComeOnlyUnderExplain(t *testing.T) {
	t.Parallel()
	findingWithReasons := regexp.MustCompile(`^user/use.go:6:\d+: .*\n(\tuser/use.go:\d+:\d+: .+\n)+timeunits: not checked`)
	eachEngine(t, func(t *testing.T, cache string) {
		p := withClue(t)
		if got := p.Run(timeunits, cache, "-explain", "./user").Expect(3).Output; !findingWithReasons.MatchString(got) {
			t.Errorf("want a finding with its reasons indented below it, got\n%s", got)
		}
		p.Run(timeunits, cache, "-explain", "-json", "./user").Expect(0, `"related": [`).Times(0, `\n`)
		p.Run(timeunits, cache, "-json", "./user").Expect(0, `"posn"`).Times(0, `"related"`)
	})
}

func TestQueriesPrintRowsAndPass(t *testing.T) {
	t.Parallel()
	eachEngine(t, func(t *testing.T, cache string) {
		p := withClue(t)
		rows := func(args ...string) fixture.Outcome {
			t.Helper()
			out := p.Run(append([]string{timeunits, cache}, args...)...)
			out.Output = out.Stdout
			return out
		}
		rows("-units", "./api").Expect(0, "api/api.go:4:", "seconds")
		rows("-units", "./user").Expect(0).Times(0, "api/api.go:4:")
		rows("-units", "-json", "-files", "api/api.go").Expect(0, `"category": "units"`)
		rows("-why=user/use.go:6", "./...").Expect(0, "user/use.go:6:", "(duration-as-number)")
		rows("-why=user/use.go:6", "-json").Expect(0, `"category": "why"`) // with no package named
	})
}

func TestWhyFindsItsFileOrFails(t *testing.T) {
	t.Parallel()
	p := withClue(t)
	p.Run(timeunits, "-why=api.go:4").Expect(0, "api/api.go:4:")
	p.Run(timeunits, "-why", "user/use.go:6:48:").Expect(0, "(duration-as-number)") // as a finding prints it
	p.In("user").Run(timeunits, "-why=use.go:6", "../...").Expect(0, "(duration-as-number)")
	p.Run(timeunits, "-why=use.go:1", "./...").Expect(1, "use.go could be ")
	p.Run(timeunits, "-why=user/use.go:6", "./api").Expect(1, "user/use.go is not among the files that are checked")
	p.Run(timeunits, "-why=user/skip.go:3", "./...").Expect(1, "user/skip.go is not among the files that are checked")
	p.Run(timeunits, "-why=user/use.go:7", "./...").Expect(1, "user/use.go ends at line 6")
	p.Run(timeunits, "-why=user/use.go", "./...").Expect(2, "file.go:LINE")
	p.Run(timeunits, "-why=user/use.go:6", "-fix", "./...").Expect(2, "do not go with -fix")
}

func TestRowsOfUnitsNameTheTypeOfAFieldOrMethod(t *testing.T) {
	t.Parallel()
	const source = `package p

type Config struct {
	WaitMs int
	Retry  struct{ WaitMs int }
	OnIdle func(waitMs int)
}

type Queue[T any] struct{ WaitMs int }

func (*Queue[T]) Pop(waitMs int) {}
func (Config) AgeSeconds() int   { return 0 }

type Poller interface{ Pop(waitMs int) }

func Pop(waitMs int) {}

func idle(c Config, n int) { c.OnIdle(n) }

var defaults struct{ WaitMs int }
`
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "p.go": source})
	p.Run(timeunits, "-cache=off", "-units", ".").Expect(0,
		": Config.WaitMs: milliseconds",
		": Config.Retry.WaitMs: milliseconds",
		": parameter waitMs of Config.OnIdle: milliseconds",
		": Queue.WaitMs: milliseconds",
		": parameter waitMs of Queue.Pop: milliseconds",
		": the result of Config.AgeSeconds: seconds",
		": parameter waitMs of Poller.Pop: milliseconds",
		": parameter waitMs of Pop: milliseconds",
		": defaults.WaitMs: milliseconds")
}
