package integration

import (
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

// The vet of Go 1.25 prints on standard error, and caches only dependencies.
func TestAnOlderGoInUse(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	p.Env = []string{"GOTOOLCHAIN=go1.25.5"}
	p.Write(fixture.Files{"go.mod": "module m\n\ngo 1.25\n", "user/user.go": "package user\n\nimport _ \"m/lib\"\n"})
	for _, cache := range []string{"-cache=on", "-cache=off"} {
		p.Run(timeunits(), cache, "-files", "user/user.go").Expect(0)
		if out := p.Run(timeunits(), cache, "-files", "lib/lib.go").Expect(3); out.Output != "lib/lib.go:8:21: "+fixture.Found+"\n" {
			t.Errorf("%s printed:\n%s", cache, out.Output)
		}
	}
	p.Run("go", "vet", "-vettool="+timeunits(), "./...").Expect(1).Times(1, fixture.Found)
	p.Run(timeunits(), "-cache=on", "-fix", "./...").Expect(0, "fixed 1 finding in 1 file; 0 remain")
	p.Write(fixture.Files{"user/broken.go": "package user\n\nvar _ = missing\n"})
	p.Run(timeunits(), "-cache=on", "./...").Expect(1, "user/broken.go:3:9: undefined: missing")
}

func TestEachGoRelease(t *testing.T) {
	t.Parallel()
	releases := []string{"go1.26.8", "go1.27.3"}
	for i, builder := range releases {
		tool := fixture.Build(t.TempDir(), binary, "GOTOOLCHAIN="+builder)
		for j, inUse := range releases {
			t.Run("built with "+builder+", run with "+inUse, func(t *testing.T) {
				p := fixture.Buggy(t)
				p.Env = []string{"GOTOOLCHAIN=" + inUse}
				p.Write(fixture.Files{"user/user.go": "package user\n\nimport _ \"m/lib\"\n"})
				vet := func(pattern string) fixture.Outcome { return p.Run("go", "vet", "-vettool="+tool, pattern) }
				if i < j {
					const hint = "rebuild it with go1.27"
					p.Run(tool, "./...").Expect(1, hint)
					p.Run(tool, "-files", "lib/lib.go").Expect(1, hint)
					if out := vet("./..."); out.Expect(out.Code, hint).Code == 0 {
						t.Error("go vet passed")
					}
					return
				}
				vet("./user")
				vet("./lib").Expect(1).Times(1, fixture.Found)
				for _, cache := range []string{"-cache=on", "-cache=off"} {
					p.Run(tool, cache, "-files", "user/user.go").Expect(0)
					p.Run(tool, cache, "-files", "lib/lib.go").Expect(3).Times(1, fixture.Found)
				}
				doesTheMainJob(t, p, tool)
				// A type checker of an older release fails on net/http or on what that imports.
				p.Write(fixture.Files{"web/web.go": "package web\n\nimport _ \"net/http\"\n"})
				p.Run(tool, "-cache=off", "./web").Expect(0)
			})
		}
	}
}

// With -trimpath, checkouts share their entries in vet's cache. It also has the standard library compiled again.
func TestFilesIsNotMisledByASecondCheckout(t *testing.T) {
	t.Parallel()
	for _, p := range []*fixture.Project{fixture.Buggy(t), fixture.Buggy(t)} {
		p.Env = []string{"GOFLAGS=-trimpath"}
		p.Run(timeunits(), "-files", "-cache=on", "lib/lib.go").Expect(3).Times(0, "..").Times(1, "lib/lib.go:8:21: "+fixture.Found)
		p.Run(timeunits(), "-files", "-cache=on", "-fix", "lib/lib.go").Expect(0)
		if got := p.Read("lib/lib.go"); got != strings.Replace(fixture.Bug("lib"), "pod.GraceSeconds = (*int64)(&d)", fixture.Fixed, 1) {
			t.Errorf("after -fix:\n%s", got)
		}
	}
}
