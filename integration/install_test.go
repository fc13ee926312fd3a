package integration

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

// fromGit returns an environment in which the go command gets this module from
// a local repository, and all others from the module cache.
func fromGit(t *testing.T) []string {
	return []string{
		"GOPRIVATE=" + module, "GOSUMDB=off", "GOFLAGS=-modcacherw -trimpath", // The build cache then serves a new module cache too.

		"GOMODCACHE=" + t.TempDir(), "GOPROXY=file://" + filepath.Join(goEnv(t, "GOMODCACHE"), "cache", "download") + "," + goEnv(t, "GOPROXY"),
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://" + published(t).Dir + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
	}
}

func TestInstallWithTheGoCommand(t *testing.T) {
	t.Parallel()
	env := fromGit(t)
	t.Run("go install", func(t *testing.T) {
		p, bin := fixture.Buggy(t), t.TempDir()
		p.Env = append([]string{"GOBIN=" + bin}, env...)
		p.Run("go", "install", binary+"@"+tag).Expect(0)
		p.Run(filepath.Join(bin, "timeunits"), "-version").Expect(0, "timeunits "+tag)
		doesTheMainJob(t, p, filepath.Join(bin, "timeunits"))
	})
	t.Run("tool directive", func(t *testing.T) {
		p := fixture.Buggy(t)
		p.Env = env
		p.Run("go", "get", "-tool", binary+"@"+tag).Expect(0)
		path := strings.TrimSpace(p.Run("go", "tool", "-n", "timeunits").Expect(0).Stdout)
		p.Run("go", "vet", "-vettool="+path, "./...").Expect(1, fixture.Found)
		doesTheMainJob(t, p, "go", "tool", "timeunits")
	})
	t.Run("second module file", func(t *testing.T) {
		p := fixture.Buggy(t)
		p.Env = env
		p.Run("go", "mod", "init", "-modfile=tools.mod", "tools").Expect(0)
		p.Run("go", "get", "-modfile=tools.mod", "-tool", binary+"@"+tag).Expect(0)
		doesTheMainJob(t, p, "go", "tool", "-modfile=tools.mod", "timeunits")
		if got := p.Read("go.mod"); got != fixture.GoMod {
			t.Errorf("go.mod became:\n%s", got)
		}
	})
}

func TestReleaseArchives(t *testing.T) {
	t.Parallel()
	repository := published(t)
	repository.Run("goreleaser", "release", "--snapshot").Expect(0)
	for _, platform := range []string{"linux_%.tar.gz", "darwin_%.tar.gz", "windows_%.zip"} {
		for _, arch := range []string{"amd64", "arm64"} {
			if _, err := os.Stat(filepath.Join(repository.Dir, "dist", "timeunits_"+strings.Replace(platform, "%", arch, 1))); err != nil {
				t.Error(err)
			}
		}
	}
	unpacked := fixture.At(t, t.TempDir())
	archive := filepath.Join(repository.Dir, "dist", "timeunits_"+runtime.GOOS+"_"+runtime.GOARCH+".tar.gz")
	unpacked.Run("tar", "-xvzf", archive).Expect(0, "LICENSE", "README.md", "docs/checks.md")
	unpacked.Run("./timeunits", "-version").Expect(0, "timeunits "+tag)
	doesTheMainJob(t, fixture.Buggy(t), filepath.Join(unpacked.Dir, "timeunits"))
}
