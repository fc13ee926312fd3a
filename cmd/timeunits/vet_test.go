package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

const user = "package user\n\nimport \"m/lib\"\n\nvar Pod lib.Pod\n"

func withUser(t *testing.T) (p *fixture.Project, vet func(args ...string) fixture.Outcome) {
	p = withMixed(t)
	p.Write(fixture.Files{"user/user.go": user})
	return p, func(args ...string) fixture.Outcome {
		t.Helper()
		return p.Run(append([]string{"go", "vet", "-vettool=" + timeunits}, args...)...)
	}
}

func TestVetCacheLosesNoFinding(t *testing.T) {
	t.Parallel()
	for name, tests := range map[string]fixture.Files{
		"no tests":       nil,
		"own tests":      {"lib/lib_test.go": "package lib\n"},
		"external tests": {"lib/lib_test.go": "package lib_test\n\nimport _ \"m/lib\"\n"},
	} {
		t.Run(name, func(t *testing.T) {
			p, vet := withUser(t)
			p.Write(tests)
			vet("./user")
			vet("./lib").Expect(1).Times(1, mixedFound)
			vet("./...").Expect(1).Times(1, mixedFound)
		})
	}
}

func TestVetCacheLosesNoFindingWhenTagsExcludeTheTests(t *testing.T) {
	t.Parallel()
	p, vet := withUser(t)
	p.Write(fixture.Files{"lib/lib_test.go": "//go:build !quick\n\npackage lib\n"})
	vet("-tags=quick", "./user")
	vet("-tags=quick", "./lib").Expect(1).Times(1, mixedFound)
}

func TestVetNeedsNoGoOnThePath(t *testing.T) {
	t.Parallel()
	p := withMixed(t)
	root := strings.TrimSpace(p.Run("go", "env", "GOROOT").Expect(0).Stdout)
	p.Env = []string{"PATH=" + t.TempDir()}
	p.Run(filepath.Join(root, "bin", "go"), "vet", "-vettool="+timeunits, "./...").Expect(1, mixedFound)
	p.Run(timeunits, "./...").Expect(1, `"go": executable file not found`)
}

// go vet hands some of its own flags on to the tool.
func TestVetTakesItsOwnFlags(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "lib.go": mixed})
	p.Run("go", "vet", "-vettool="+timeunits, "-v", "-c=0", ".").Expect(1, mixedFound, "pod.GraceSeconds = waitMillis")
	p.Env = []string{"GOFLAGS=-v -tags=extra"}
	p.Run(timeunits, "-cache=on", ".").Expect(3, mixedFound)
}
