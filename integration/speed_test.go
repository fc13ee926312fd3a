package integration

import (
	"regexp"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

// This shows that the benchmark works, not how fast anything is.
func TestSpeedBenchmarkRunsAndRestores(t *testing.T) {
	t.Parallel()
	p, here := fixture.Buggy(t), fixture.At(t, fixture.Dir("..", "integration"))
	out := here.Run("go", "run", "./cmd/speed", "-C", p.Dir, "-edit", "lib/lib.go", "-more", "-runs", "1").Expect(0).Stdout
	for _, name := range []string{"timeunits -cache=off", "edit, timeunits", "edit, hook", "staticcheck, first run", "vet timeunits, first run"} {
		if !regexp.MustCompile(`(?m)^` + name + `( +[\d.]+){4} `).MatchString(out) {
			t.Errorf("no figures for %q in:\n%s", name, out)
		}
	}
	if p.Read("lib/lib.go") != fixture.Bug("lib") {
		t.Error("the edited file was not restored")
	}
	p.Write(fixture.Files{"lib/broken.go": "package lib\n\nvar _ = missing\n"})
	here.Run("go", "run", "./cmd/speed", "-C", p.Dir, "-edit", "lib/lib.go").Expect(1, "undefined: missing")
}
