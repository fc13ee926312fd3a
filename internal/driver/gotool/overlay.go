package gotool

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// An Overlay is what the go command's -overlay flag gives. It maps the full name of
// a file to the file that is read in its place, or to "" if it is left out.
type Overlay map[string]string

// An OverlayFile is the JSON form of an overlay.
type OverlayFile struct{ Replace Overlay }

// Read adds the entries of a file, whose relative names start from dir.
func (o Overlay) Read(file, dir string) error {
	var given OverlayFile
	err := ReadJSON(Within(dir, file), &given)
	for name, other := range given.Replace {
		if other != "" {
			other = Within(dir, other)
		}
		o[Within(dir, name)] = other
	}
	return err
}

// ReadFile reads a file as the go command sees it.
func (o Overlay) ReadFile(name string) ([]byte, error) {
	return os.ReadFile(cmp.Or(o[name], name))
}

// Within returns the full name of a file that may be relative to dir.
func Within(dir, file string) string {
	if filepath.IsAbs(file) {
		return file
	}
	return filepath.Join(dir, file)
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
