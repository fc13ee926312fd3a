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
		// "ignore ./web" holds only at the root, and "ignore web" at any depth.
		if strings.HasPrefix(ignore.Path, "./") {
			return strings.HasPrefix(inside, folder)
		}
		return strings.Contains(inside, folder)
	})
}

// hasSkippedName reports whether ./... stops at some element of a path.
func hasSkippedName(dir string) bool {
	return slices.ContainsFunc(strings.Split(filepath.ToSlash(dir), "/"), func(name string) bool {
		return isHidden(name) || name == "vendor" || name == "testdata"
	})
}

// isHidden reports whether the go command ignores a file or folder for its name.
func isHidden(name string) bool {
	if name == "." || name == ".." {
		return false
	}
	return strings.HasPrefix(name, "_") || strings.HasPrefix(name, ".")
}
