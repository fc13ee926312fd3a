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
		rules[root] = readIgnores(filepath.Join(root, "go.mod"))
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

// readIgnores leaves it to the go command to report a go.mod that is broken.
func readIgnores(goMod string) []*modfile.Ignore {
	text, err := os.ReadFile(goMod)
	if err != nil {
		return nil
	}
	file, err := modfile.ParseLax(goMod, text, nil)
	if err != nil {
		return nil
	}
	return file.Ignore
}

func hasSkippedName(dir string) bool {
	return slices.ContainsFunc(strings.Split(filepath.ToSlash(dir), "/"), func(name string) bool {
		return isHidden(name) || name == "vendor" || name == "testdata"
	})
}

func isHidden(name string) bool {
	return strings.HasPrefix(name, "_") || strings.HasPrefix(name, ".") && name != "." && name != ".."
}
