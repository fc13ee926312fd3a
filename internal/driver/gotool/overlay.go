package gotool

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// An Overlay is the contents of the file that the go command's -overlay flag names.
type Overlay struct {
	// Replace maps the full name of a file to the file that is read in its place, or to "" if it is left out.
	Replace map[string]string
}

// ReadOverlay reads an overlay whose relative names start from dir.
func ReadOverlay(file, dir string) (Overlay, error) {
	var given Overlay
	err := ReadJSON(Within(dir, file), &given)
	full := Overlay{map[string]string{}}
	for name, other := range given.Replace {
		if other != "" {
			other = Within(dir, other)
		}
		full.Replace[Within(dir, name)] = other
	}
	return full, err
}

// Within returns the full name of a file that may be relative to dir.
func Within(dir, file string) string {
	if filepath.IsAbs(file) {
		return file
	}
	return filepath.Join(dir, file)
}

// ReadFile reads a file as the go command sees it.
func (o Overlay) ReadFile(name string) ([]byte, error) {
	return os.ReadFile(cmp.Or(o.Replace[name], name))
}

// ReadJSON decodes a file into value.
func ReadJSON(file string, value any) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, value); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
}
