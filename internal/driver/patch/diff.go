package patch

import (
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// Diff returns the change for git apply or patch -p1. The file's name is relative
// to the folder where that will be run.
func (c Change) Diff(name string) string {
	name = filepath.ToSlash(name)
	if strings.Contains(name, " ") {
		name += "\t" // The tab marks the end of the name.
	}
	unified := diff.Diff("a/"+name, []byte(c.Old), "b/"+name, []byte(c.New))
	_, text, _ := strings.Cut(string(unified), "\n") // The first line only repeats the names.
	return text
}
