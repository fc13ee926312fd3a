package target

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// skipRules knows the folders that ./... does not enter. It holds the ignore
// lines of each go.mod that it has read, by the module's root.
type skipRules map[string][]*modfile.Ignore

// cover reports whether dir, in the module at root, is skipped.
func (rules skipRules) cover(root, dir string) bool {
	if _, ok := rules[root]; !ok {
		text, _ := os.ReadFile(filepath.Join(root, "go.mod")) // The go command reports one that is broken.
		if file, err := modfile.ParseLax("go.mod", text, nil); err == nil {
			rules[root] = file.Ignore
		}
	}
	inside := filepath.ToSlash(dir[len(root):]) + "/"
	return hasSkippedName(inside) || slices.ContainsFunc(rules[root], func(ignore *modfile.Ignore) bool {
		folder := path.Clean("/"+ignore.Path) + "/"
		if strings.HasPrefix(ignore.Path, "./") { // only at the root; otherwise at any depth
			return strings.HasPrefix(inside, folder)
		}
		return strings.Contains(inside, folder)
	})
}

func hasSkippedName(dir string) bool {
	return slices.ContainsFunc(strings.Split(filepath.ToSlash(dir), "/"), func(name string) bool {
		return isHidden(name) || name == "vendor" || name == "testdata"
	})
}

func isHidden(name string) bool {
	return strings.HasPrefix(name, "_") || strings.HasPrefix(name, ".") && name != "." && name != ".."
}
