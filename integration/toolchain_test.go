package integration

import (
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

func TestEachGoRelease(t *testing.T) {
	releases := []string{"go1.26.8", "go1.27.3"}
	for i, builder := range releases {
		tool := fixture.Build(t.TempDir(), binary, "GOTOOLCHAIN="+builder)
		for j, inUse := range releases {
			t.Run("built with "+builder+", run with "+inUse, func(t *testing.T) {
				p := fixture.Buggy(t)
				p.Env = []string{"GOTOOLCHAIN=" + inUse}
				p.Write(fixture.Files{"user/user.go": "package user\n\nimport (\n\t_ \"m/lib\"\n\t_ \"net/http\"\n)\n"})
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
				p.Run(tool, "-files", "user/user.go").Expect(0)
				p.Run(tool, "-files", "lib/lib.go").Expect(3).Times(1, fixture.Found)
				doesTheMainJob(t, p, tool)
			})
		}
	}
}
