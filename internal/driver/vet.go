package driver

import (
	"encoding/json"
	"fmt"
	"go/build"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// reportDependency keeps Go 1.26's vet from losing findings. It caches the
// silent run that a package gets as a dependency, and replays it when that
// package is named. So the user's own packages are never run silently.
func reportDependency(configFile string, line *commandLine) error {
	if vetRelease() != "go1.26" || line.on("fix") && !line.on("diff") { // -fix must not touch what nobody named
		return nil
	}
	text, err := os.ReadFile(configFile)
	if err != nil {
		return err
	}
	var unit struct {
		ID, Dir  string
		VetxOnly bool
	}
	if err := json.Unmarshal(text, &unit); err != nil {
		return fmt.Errorf("%s: %w", configFile, err)
	}
	// A package with tests is named as its test variant, which has its own cache entry.
	if !unit.VetxOnly || strings.Contains(unit.ID, " [") || !isUsersOwn(unit.Dir) || hasOwnTests(unit.Dir) {
		return nil
	}
	var config map[string]json.RawMessage
	if err := json.Unmarshal(text, &config); err != nil {
		return fmt.Errorf("%s: %w", configFile, err)
	}
	delete(config, "VetxOnly")
	if text, err = json.Marshal(config); err != nil {
		return err
	}
	return os.WriteFile(configFile, text, 0o600)
}

// isUsersOwn reports whether dir is outside the standard library, the module
// cache and vendor folders.
func isUsersOwn(dir string) bool {
	for _, name := range [...]string{"GOROOT", "GOMODCACHE"} {
		if root := os.Getenv(name); root != "" && strings.HasPrefix(dir, filepath.Clean(root)+string(filepath.Separator)) {
			return false
		}
	}
	root := moduleRoot(dir)
	inside, err := filepath.Rel(root, dir)
	if root == "" || err != nil {
		inside = dir
	}
	return !slices.Contains(strings.Split(filepath.ToSlash(inside), "/"), "vendor")
}

func hasOwnTests(dir string) bool {
	pkg, err := build.ImportDir(dir, 0)
	return err == nil && len(pkg.TestGoFiles) > 0
}
