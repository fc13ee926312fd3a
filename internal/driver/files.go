package driver

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A module is the folders to check within one Go module.
type module struct {
	root string
	dirs []string // absolute
}

// modulesOf groups the folders of Go files by their nearest go.mod. It leaves
// out what ./... would: vendor, testdata, and names that start with . or _.
func modulesOf(files []string) ([]module, error) {
	dirs := map[string]map[string]bool{}
	for _, file := range files {
		if info, err := os.Stat(file); err != nil {
			return nil, err
		} else if info.IsDir() {
			return nil, fmt.Errorf("%s is a folder; -files takes Go files, and without it packages", file)
		}
		absolute, err := filepath.Abs(file)
		if err != nil {
			return nil, err
		}
		dir, err := filepath.EvalSymlinks(filepath.Dir(absolute))
		if err != nil {
			return nil, err
		}
		root := moduleRoot(dir)
		if filepath.Ext(file) != ".go" || !filepath.IsAbs(file) && isSkipped(filepath.Dir(file)) || root != "" && isSkipped(dir[len(root):]) {
			continue
		}
		if root == "" {
			fmt.Fprintf(os.Stderr, "timeunits: %s is in no Go module, so it is not checked\n", file)
			continue
		}
		if dirs[root] == nil {
			dirs[root] = map[string]bool{}
		}
		dirs[root][dir] = true
	}
	var modules []module
	for _, root := range slices.Sorted(maps.Keys(dirs)) {
		modules = append(modules, module{root, slices.Sorted(maps.Keys(dirs[root]))})
	}
	return modules, nil
}

func isSkipped(dir string) bool {
	return slices.ContainsFunc(strings.Split(filepath.ToSlash(dir), "/"), func(name string) bool {
		hidden := strings.HasPrefix(name, "_") || strings.HasPrefix(name, ".") && name != "." && name != ".."
		return hidden || name == "vendor" || name == "testdata"
	})
}

// moduleRoot returns the nearest folder at or above dir that has a go.mod, or "".
func moduleRoot(dir string) string {
	for ; ; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// patterns returns the module's packages that build tags do not exclude whole.
func (m module) patterns() ([]string, error) {
	args := []string{"list", "-e", "-find", "-json=Dir,Error,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,InvalidGoFiles"}
	for _, dir := range m.dirs {
		args = append(args, "."+dir[len(m.root):])
	}
	out, err := goCommand(m.root, args...)
	if err != nil {
		return nil, err
	}
	type listed struct {
		Dir                                                          string
		Error                                                        *struct{ Err string }
		GoFiles, CgoFiles, TestGoFiles, XTestGoFiles, InvalidGoFiles []string
	}
	var patterns []string
	err = decodeAll(out, func(p listed) error {
		switch {
		case slices.Concat(p.GoFiles, p.CgoFiles, p.TestGoFiles, p.XTestGoFiles, p.InvalidGoFiles) != nil:
			patterns = append(patterns, p.Dir)
		case p.Error != nil && !strings.Contains(p.Error.Err, "build constraints exclude") && !strings.Contains(p.Error.Err, "no Go files"):
			return errors.New(p.Error.Err)
		}
		return nil
	})
	return patterns, err
}

// decodeAll reads a stream of JSON values.
func decodeAll[T any](text []byte, each func(T) error) error {
	for decoder := json.NewDecoder(bytes.NewReader(text)); ; {
		var value T
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("reading the go command's output: %w", err)
		}
		if err := each(value); err != nil {
			return err
		}
	}
}
