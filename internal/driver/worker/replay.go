package worker

import (
	"encoding/json"
	"go/parser"
	"go/token"
	"go/version"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/gotool"
)

// A vetConfig is part of what a user's own go vet says about the package to analyse.
type vetConfig struct {
	ID, Dir      string
	IgnoredFiles []string // left out by build tags
	VetxOnly     bool     // it is only a dependency: give facts, and report nothing
}

// guardAgainstSilentReplay works around a fault of the vet of Go 1.26.0 to 1.26.8,
// which caches the silent run that a package gets as a dependency, and replays it
// when that package is named:
//
//	go vet ./user # analyses ./lib too, but only for its facts
//	go vet ./lib  # prints nothing
//
// Where that could lose findings, it rewrites go vet's description of the package,
// so that the package reports even as a dependency.
func guardAgainstSilentReplay(configFile string) error {
	var config vetConfig
	if err := gotool.ReadJSON(configFile, &config); err != nil {
		return err
	}
	if !config.mayBeReplayed() {
		return nil
	}
	var fields map[string]json.RawMessage
	if err := gotool.ReadJSON(configFile, &fields); err != nil {
		return err
	}
	delete(fields, "VetxOnly")
	text, _ := json.Marshal(fields) // What was just decoded can be encoded.
	return os.WriteFile(configFile, text, 0o600)
}

// mayBeReplayed reports whether this is a silent run that go vet may replay when the user names the package.
func (c *vetConfig) mayBeReplayed() bool {
	inUse := gotool.Release(os.Getenv("GOVERSION"))
	hasFault := version.Lang(inUse) == "go1.26" && version.Compare(inUse, "go1.26.9") < 0
	if !hasFault || !c.VetxOnly {
		return false
	}
	// A variant such as "lib [user.test]" is built for another package's tests, and cannot be named.
	if strings.Contains(c.ID, " [") {
		return false
	}
	// A package with tests is named as its test variant, which has a cache entry of its own.
	return isUsersOwn(c.Dir) && !c.hasOwnTests()
}

// isUsersOwn reports whether dir is outside the standard library, the module
// cache and vendor folders.
func isUsersOwn(dir string) bool {
	for _, name := range [...]string{"GOROOT", "GOMODCACHE"} {
		if _, inside := gotool.Inside(os.Getenv(name), dir); inside {
			return false
		}
	}
	if relative, inside := gotool.Inside(gotool.ModuleRoot(dir), dir); inside {
		dir = relative
	}
	return !slices.Contains(strings.Split(filepath.ToSlash(dir), "/"), "vendor")
}

// hasOwnTests reports whether this build has a test file in the package itself,
// as opposed to its external test package.
func (c *vetConfig) hasOwnTests() bool {
	entries, _ := os.ReadDir(c.Dir) // On failure the package reports, which is the safe side.
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		name, path := entry.Name(), filepath.Join(c.Dir, entry.Name())
		isLeftOut := name[0] == '_' || name[0] == '.' || slices.Contains(c.IgnoredFiles, path)
		if isLeftOut || !strings.HasSuffix(name, "_test.go") {
			return false
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.PackageClauseOnly)
		return err == nil && !strings.HasSuffix(file.Name.Name, "_test")
	})
}
