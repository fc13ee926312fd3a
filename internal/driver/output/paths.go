package output

import (
	"cmp"
	"go/token"
	"os"
	"path/filepath"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/gotool"
)

// A Base is a folder that paths are given from, under each of its names: the
// one that the user reached it by, and the one without symbolic links.
type Base []string

// Here returns the working folder. If that is gone, paths stay whole.
func Here() Base {
	dir, err := os.Getwd()
	if err != nil {
		return nil
	}
	return baseAt(dir)
}

func baseAt(dir string) Base {
	resolved, _ := filepath.EvalSymlinks(dir) // On failure the folder has only one name.
	return Base{dir, cmp.Or(resolved, dir)}
}

// Dir returns the folder's real name.
func (b Base) Dir() string {
	if len(b) == 0 {
		return ""
	}
	return b[len(b)-1]
}

// Short returns a path relative to the base if it lies below it, or else whole.
// A path with ".." would lead elsewhere from a folder that is a link.
func (b Base) Short(path string) string {
	for _, dir := range b {
		if relative, ok := gotool.Inside(dir, path); ok {
			return relative
		}
	}
	return path
}

// Position returns a position as file:line:column, with the short path of its file.
func (b Base) Position(at token.Position) string {
	at.Filename = b.Short(at.Filename)
	return at.String()
}

// ShortenStart shortens the path with which a line may start, as a compiler's error does.
func (b Base) ShortenStart(line string) string {
	for _, dir := range b {
		line = strings.TrimPrefix(line, dir+string(filepath.Separator))
	}
	return line
}

// Repository returns the top of the git checkout around the base, or the base.
func (b Base) Repository() Base {
	for _, dir := range b {
		if top := gotool.Enclosing(dir, ".git"); top != "" {
			return baseAt(top)
		}
	}
	return b
}

// Around returns the nearest folder, from the base upwards, that a file lies below.
func (b Base) Around(file string) Base {
	for filepath.IsAbs(b.Short(file)) && filepath.Dir(b.Dir()) != b.Dir() {
		b = baseAt(filepath.Dir(b.Dir()))
	}
	return b
}
