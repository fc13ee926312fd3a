package gotool

import (
	"os"
	"path/filepath"
)

// ModuleRoot returns the nearest folder at or above dir that has a go.mod, or "".
func ModuleRoot(dir string) string { return Enclosing(dir, "go.mod") }

// Enclosing returns the nearest folder at or above dir that holds name, or "".
func Enclosing(dir, name string) string {
	for ; ; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// Inside returns path relative to dir, if it is dir or lies below it.
func Inside(dir, path string) (string, bool) {
	relative, err := filepath.Rel(dir, path)
	return relative, err == nil && filepath.IsLocal(relative)
}

// Within returns the full name of a file that may be relative to dir.
func Within(dir, file string) string {
	if filepath.IsAbs(file) {
		return file
	}
	return filepath.Join(dir, file)
}
