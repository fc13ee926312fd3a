package main

import (
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

const user = "package user\n\nimport \"m/lib\"\n\nvar Pod lib.Pod\n"

func withUser(t *testing.T) (p *fixture.Project, vet func(args ...string) fixture.Outcome) {
	p = fixture.Buggy(t)
	p.Write(fixture.Files{"user/user.go": user})
	return p, func(args ...string) fixture.Outcome {
		t.Helper()
		return p.Run(append([]string{"go", "vet", "-vettool=" + timeunits}, args...)...)
	}
}

func TestVetCacheLosesNoFinding(t *testing.T) {
	for name, tests := range map[string]fixture.Files{
		"no tests":       nil,
		"own tests":      {"lib/lib_test.go": "package lib\n"},
		"external tests": {"lib/lib_test.go": "package lib_test\n\nimport _ \"m/lib\"\n"},
	} {
		t.Run(name, func(t *testing.T) {
			p, vet := withUser(t)
			p.Write(tests)
			vet("./user")
			vet("./lib").Expect(1).Times(1, fixture.Found)
			vet("./...").Expect(1).Times(1, fixture.Found)
		})
	}
}

func TestVetFixesOnlyWhatIsNamed(t *testing.T) {
	p, vet := withUser(t)
	vet("-fix", "./user").Expect(0)
	if p.Read("lib/lib.go") != fixture.Bug("lib") {
		t.Fatal("a dependency was changed")
	}
	vet("-fix", "-diff", "./lib").Expect(1, fixture.Fixed)
	vet("-fix", "./lib").Expect(0)
	if !strings.Contains(p.Read("lib/lib.go"), fixture.Fixed) {
		t.Errorf("after -fix:\n%s", p.Read("lib/lib.go"))
	}
}

func TestFilesShowsOnlyTheirPackages(t *testing.T) {
	p, _ := withUser(t)
	p.Write(fixture.Files{"lib/other.go": "package lib\n", "notes.txt": ""})
	p.Run(timeunits, "-files", "user/user.go", "notes.txt").Expect(0).Times(0, "lib.go")
	p.Run(timeunits, "-files").Expect(0)
	p.Run(timeunits, "-files", "lib/other.go", "user/user.go").Expect(3).Times(1, "lib/lib.go:8:21: "+fixture.Found)
	p.Run(timeunits, "-files", "-json", "lib/other.go").Expect(0, `"category":"duration-as-number"`)
	p.Run(timeunits, "-files", "-diff", "lib/other.go").Expect(0, fixture.Fixed)
	p.Run(timeunits, "-files", "lib/gone.go").Expect(1, "lib/gone.go")
	p.Run(timeunits, "-files", "-test=false", "lib/lib.go").Expect(2, "-files does not take -test")
	p.Run(timeunits, "-files", "-fix", "lib/other.go").Expect(0)
	p.Run(timeunits, "./...").Expect(0)
}

func TestFilesIsNotMisledByASecondCheckout(t *testing.T) {
	for _, p := range []*fixture.Project{fixture.Buggy(t), fixture.Buggy(t)} {
		p.Env = []string{"GOFLAGS=-trimpath"}
		p.Run(timeunits, "-files", "lib/lib.go").Expect(3).Times(0, "..").Times(1, "lib/lib.go:8:21: "+fixture.Found)
	}
}
