package patch

import (
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// Diff returns the change for git apply or patch -p1. The file's name is relative
// to the folder where that will be run.
func (c Change) Diff(name string) string {
	if name = filepath.ToSlash(name); strings.Contains(name, " ") {
		name += "\t" // The tab marks the end of the name.
	}
	_, text, _ := strings.Cut(string(diff.Diff("a/"+name, []byte(c.Old), "b/"+name, []byte(c.New))), "\n") // The first line only repeats the names.
	return text
}
