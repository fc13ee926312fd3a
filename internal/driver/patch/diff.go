package patch

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// WriteDiff prints the patch for git apply or patch -p1. The function gives the
// name of each file, relative to the folder where that will be run.
func (p *Patch) WriteDiff(out io.Writer, name func(file string) string) error {
	for _, c := range p.Changes {
		file := filepath.ToSlash(name(c.File))
		if strings.Contains(file, " ") {
			file += "\t" // which marks the end of the name
		}
		text := diff.Diff("a/"+file, []byte(c.Old), "b/"+file, []byte(c.New))
		_, text, _ = bytes.Cut(text, []byte("\n")) // the first line only repeats the names
		if _, err := out.Write(text); err != nil {
			return fmt.Errorf("printing the diff: %w", err)
		}
	}
	return nil
}
