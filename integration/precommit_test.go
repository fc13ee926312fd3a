package integration

import (
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

func TestHookOnRealCommits(t *testing.T) {
	t.Parallel()
	source := "file://" + published(t).Dir
	config := func(args string) fixture.Files {
		return fixture.Files{".pre-commit-config.yaml": "repos:\n- {repo: '" + source + "', rev: " + tag + ", hooks: [{id: timeunits, args: [" + args + "]}]}\n"}
	}
	p := fixture.NewProject(t, config("")) // with no go.mod at its root
	p.Env = []string{"PRE_COMMIT_HOME=" + t.TempDir(), "GOMODCACHE=" + goEnv(t, "GOMODCACHE")}
	initGit(p)
	p.Run("pre-commit", "install", "--install-hooks").Expect(0)

	bug := fixture.Bug("lib")
	another := strings.NewReplacer("Pod", "Job", "Grace", "Drain", "Stop", "End").Replace(bug) // A hidden file with the same names would forbid the fix.
	p.Write(fixture.Files{
		"outer/go.mod": fixture.GoMod, "outer/lib/lib.go": "package lib\n",
		"outer/my module/go.mod": fixture.GoMod, "outer/my module/lib/lib.go": "package lib\n",
		"outer/testdata/lib/lib.go": bug, "outer/third/vendor/lib/lib.go": bug, "outer/_old/lib.go": bug,
		"outer/lib/tagged.go":   "//go:build extra\n\n" + another,
		"outer/excluded/lib.go": "//go:build extra\n\n" + bug,
		"script.go":             "package main\n",
	})
	commit(p).Expect(0, "Passed")

	p.Write(fixture.Files{"outer/lib/lib.go": bug, "outer/my module/lib/lib.go": bug})
	commit(p).Expect(1, "\nouter/lib/lib.go:8:21: "+fixture.Found, "\nouter/my module/lib/lib.go:8:21: "+fixture.Found).Times(2, fixture.Found)

	p.Write(config("-disable, duration-as-number"))
	p.Run("git", "add", "--all").Expect(0)
	p.Run("pre-commit", "run", "--all-files").Expect(0, "Passed")

	p.Write(config("-fix"))
	commit(p).Expect(1, "files were modified by this hook")
	expectFixed(t, p, "outer/lib/lib.go")
	expectFixed(t, p, "outer/my module/lib/lib.go")
	commit(p).Expect(0, "Passed")

	broken := strings.Replace(bug, "pod *Pod", "pod *Missing", 1)
	p.Write(fixture.Files{"outer/lib/lib.go": broken})
	commit(p).Expect(1, "undefined: Missing")
	p.Run("git", "reset", "--hard").Expect(0)

	p.Write(config("-tags=extra"))
	p.Write(fixture.Files{"outer/excluded/more.go": "//go:build extra\n\npackage lib\n"})
	commit(p).Expect(1).Times(1, "outer/excluded/lib.go:10:21: "+fixture.Found)
}
