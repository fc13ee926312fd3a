// Package integration runs timeunits through the real tools that deliver it, and holds
// the other tests that need downloaded libraries or whole toolchains.
// It needs git, pre-commit, goreleaser and actionlint on PATH; .ci/run installs them.
package integration

import (
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

const (
	module = "github.com/timeunits/timeunits"
	binary = module + "/cmd/timeunits"
	tag    = "v0.1.0" // of the repositories that the tests make
)

var (
	binaries     string // a folder
	timeunits    = sync.OnceValue(func() string { return fixture.Build(binaries, binary) })
	golangciLint = sync.OnceValue(func() string { return fixture.Build(binaries, "./cmd/golangci-lint") })
)

func TestMain(m *testing.M) {
	fixture.Download(fixture.Dir(".."), fixture.Dir("libraries"))
	fixture.WithFolder(func(dir string) {
		binaries = dir
		m.Run()
	})
}

// initGit makes a project a repository that no configuration of the user's reaches.
func initGit(p *fixture.Project) {
	p.Env = append(p.Env, "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_SYSTEM="+os.DevNull)
	p.Run("git", "init", "--quiet").Expect(0)
	p.Run("git", "config", "user.name", "test").Expect(0)
	p.Run("git", "config", "user.email", "test@example.invalid").Expect(0)
}

func commit(p *fixture.Project) fixture.Outcome {
	p.Run("git", "add", "--all").Expect(0)
	return p.Run("git", "commit", "--message=change")
}

// published returns a repository that holds the working tree as its one tagged commit.
func published(t *testing.T) *fixture.Project {
	checkout, repository := fixture.At(t, fixture.Dir("..")), fixture.At(t, t.TempDir())
	list := checkout.Run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").Expect(0).Output
	for name := range strings.SplitSeq(strings.TrimSuffix(list, "\x00"), "\x00") {
		if _, err := os.Stat(fixture.Dir("..", name)); err == nil { // not deleted
			repository.Write(fixture.Files{name: checkout.Read(name)})
		}
	}
	initGit(repository)
	commit(repository).Expect(0)
	repository.Run("git", "tag", tag).Expect(0)
	return repository
}

func goEnv(t *testing.T, name string) string {
	return strings.TrimSpace(fixture.At(t, fixture.Dir("..")).Run("go", "env", name).Expect(0).Output)
}

// doesTheMainJob runs a command on the CoPilot bug: it must report it and fix it.
func doesTheMainJob(t *testing.T, p *fixture.Project, command ...string) {
	t.Helper()
	p.Run(append(command, "./...")...).Expect(3, fixture.Found)
	p.Run(append(command, "-fix", "./...")...).Expect(0)
	expectFixed(t, p, "lib/lib.go")
}

func expectFixed(t *testing.T, p *fixture.Project, file string) {
	t.Helper()
	if text := p.Read(file); !strings.Contains(text, fixture.Fixed) {
		t.Fatalf("%s is not fixed:\n%s", file, text)
	}
}
