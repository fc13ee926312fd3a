package tables

import (
	"bytes"
	"encoding/json"
	"errors"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

// A module is a folder of source, with the import path of that folder.
type module struct{ Path, Dir, Error string }

// pinnedModules returns the standard library, the modules that the fixtures
// require, and those in testdata/modules.txt.
func pinnedModules(t *testing.T) []module {
	t.Helper()
	list, err := os.ReadFile(filepath.Join("testdata", "modules.txt"))
	if err != nil {
		t.Fatal(err)
	}
	var versions []string
	for line := range strings.Lines(string(list)) {
		version, _, _ := strings.Cut(line, "#")
		versions = append(versions, strings.Fields(version)...)
	}
	standardLibrary := module{Dir: filepath.Join(build.Default.GOROOT, "src")}
	// Outside any module, the go command has no go.sum to add the versions to.
	return slices.Concat([]module{standardLibrary}, download(t, fixture.Dir("libraries")), download(t, t.TempDir(), versions...))
}

// download fetches modules, or with no versions those that dir's go.mod requires.
func download(t *testing.T, dir string, versions ...string) []module {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command("go", append([]string{"mod", "download", "-json"}, versions...)...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, failure := cmd.Output()
	var modules []module
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var m module
		if err := decoder.Decode(&m); err != nil {
			t.Fatal(err)
		}
		if m.Error != "" {
			t.Error(m.Error)
		}
		modules = append(modules, m)
	}
	if failure != nil {
		t.Fatalf("go mod download: %v\n%s", failure, &stderr)
	}
	return modules
}

// pinnedPackages returns every version of each package whose import path is wanted.
func pinnedPackages(t *testing.T, wanted func(importPath string) bool) []*types.Package {
	t.Helper()
	var found []*types.Package
	for _, m := range pinnedModules(t) {
		err := fs.WalkDir(os.DirFS(m.Dir), ".", func(name string, entry fs.DirEntry, err error) error {
			switch importPath := path.Join(m.Path, name); {
			case err != nil || !entry.IsDir():
				return err
			case entry.Name() == "vendor" || entry.Name() == "testdata":
				return fs.SkipDir
			case wanted(importPath):
				found = append(found, load(t, importPath, filepath.Join(m.Dir, name))...)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return found
}

// load returns the package in dir as Linux sees it and, if that differs, as Windows does.
func load(t *testing.T, importPath, dir string) []*types.Package {
	t.Helper()
	var found []*types.Package
	var previous []string
	for _, system := range []string{"linux", "windows"} {
		context := build.Default
		context.GOOS, context.GOARCH, context.CgoEnabled = system, "amd64", true
		listed, err := context.ImportDir(dir, 0)
		if _, empty := errors.AsType[*build.NoGoError](err); err != nil && !empty {
			t.Fatal(err)
		}
		if names := slices.Concat(listed.GoFiles, listed.CgoFiles); len(names) > 0 && !slices.Equal(names, previous) {
			found, previous = append(found, declarations(t, importPath, dir, names)), names
		}
	}
	return found
}

// declarations type-checks files without their function bodies and without
// their imports, which keeps the test cheap. Whatever needs an import gets an
// invalid type, so a row for a member of an imported type fails as no number.
func declarations(t *testing.T, importPath, dir string, names []string) *types.Package {
	t.Helper()
	fset := token.NewFileSet()
	var files []*ast.File
	for _, name := range names {
		file, err := parser.ParseFile(fset, filepath.Join(dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	config := types.Config{IgnoreFuncBodies: true, FakeImportC: true, Error: func(error) {}}
	pkg, _ := config.Check(importPath, fset, files, nil) // the missing imports are errors
	return pkg
}
