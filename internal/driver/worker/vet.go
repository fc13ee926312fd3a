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

// A vetConfig is part of what go vet says about the package to analyse.
type vetConfig struct {
	ID, Dir      string
	IgnoredFiles []string // left out by build tags
	VetxOnly     bool     // it is only a dependency: give facts, and report nothing
}

// mayBeReplayed reports whether the vet of Go 1.26.0 to 1.26.8 could lose this package's
// findings. It caches the silent run that a package gets as a dependency, and
// replays it when that package is named. A package with tests is safe: it is
// named as its test variant, which has its own cache entry.
func (c *vetConfig) mayBeReplayed() bool {
	inUse := gotool.Release(os.Getenv("GOVERSION"))
	return version.Lang(inUse) == "go1.26" && version.Compare(inUse, "go1.26.9") < 0 &&
		c.VetxOnly && !strings.Contains(c.ID, " [") && isUsersOwn(c.Dir) && !c.hasOwnTests()
}

// makeReport rewrites go vet's description, so that a dependency reports too.
func makeReport(file string) error {
	var config map[string]json.RawMessage
	if err := gotool.ReadJSON(file, &config); err != nil {
		return err
	}
	delete(config, "VetxOnly")
	text, _ := json.Marshal(config) // What was just decoded can be encoded.
	return os.WriteFile(file, text, 0o600)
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
	entries, _ := os.ReadDir(c.Dir) // on failure the package reports, which is the safe side
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		name, path := entry.Name(), filepath.Join(c.Dir, entry.Name())
		if !strings.HasSuffix(name, "_test.go") || name[0] == '_' || name[0] == '.' || slices.Contains(c.IgnoredFiles, path) {
			return false
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.PackageClauseOnly)
		return err == nil && !strings.HasSuffix(file.Name.Name, "_test")
	})
}
