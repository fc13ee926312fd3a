package gotool

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// An Overlay is what the go command's -overlay flag gives. It maps the full name of
// a file to the file that is read in its place, or to "" if it is left out.
type Overlay map[string]string

// An overlayFile is the JSON form of an overlay.
type overlayFile struct{ Replace Overlay }

// Read adds the entries of a file, whose relative names start from dir.
func (o Overlay) Read(file, dir string) error {
	var given overlayFile
	err := ReadJSON(Within(dir, file), &given)
	for name, other := range given.Replace {
		if other != "" {
			other = Within(dir, other)
		}
		o[Within(dir, name)] = other
	}
	return err
}

// WriteTemp writes the overlay to a temporary file, which the caller must remove.
func (o Overlay) WriteTemp() (name string, err error) {
	file, err := os.CreateTemp("", "timeunits-*.json")
	if err != nil {
		return "", err
	}
	err = json.NewEncoder(file).Encode(overlayFile{Replace: o})
	if err := errors.Join(err, file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

// Original returns the file in dir that a replacement is read in place of. Any other name stays as it is.
func (o Overlay) Original(replacement, dir string) string {
	for original, other := range o {
		// One file may stand in for files of several packages.
		if other == replacement && filepath.Dir(original) == dir {
			return original
		}
	}
	return replacement
}

// ReadFile reads a file as the go command sees it.
func (o Overlay) ReadFile(name string) ([]byte, error) {
	return os.ReadFile(cmp.Or(o[name], name))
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
