package integration

import (
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

// For each set of flags, go vet analyses the standard library again.
func TestVetFixesOnlyWhatIsNamed(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	p.Write(fixture.Files{"user/user.go": "package user\n\nimport _ \"m/lib\"\n"})
	vet := func(args ...string) fixture.Outcome {
		return p.Run(append([]string{"go", "vet", "-vettool=" + timeunits()}, args...)...)
	}
	vet("-fix", "./user").Expect(0)
	if p.Read("lib/lib.go") != fixture.Bug("lib") {
		t.Fatal("a dependency was changed")
	}
	vet("-fix", "-diff", "./lib").Expect(1, fixture.Fixed)
	vet("-fix", "./lib").Expect(0)
	expectFixed(t, p, "lib/lib.go")
}
