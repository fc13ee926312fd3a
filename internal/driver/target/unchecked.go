package target

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/gotool"
)

// Unchecked is the code that a user could think was checked, and that is not.
// All names are full paths.
type Unchecked struct {
	Modules  []string // nested in a folder that ./... names, or left out by go.work
	Excluded []string // files that build tags leave out
	Skipped  []string // files given to -files that ./... would not reach
	NoModule []string // files given to -files that have no go.mod above them
}

// survey looks for what the patterns of a job pass over in silence.
func (u *Unchecked) survey(job *Job, workFile string) {
	packageDirs, moduleRoots := map[string]bool{}, map[string]bool{}
	for _, p := range job.Named {
		packageDirs[p.Dir] = true
		moduleRoots[gotool.ModuleRoot(p.Dir)] = true
		for _, file := range p.Files(p.IgnoredGoFiles) {
			u.exclude(file)
		}
	}
	for _, pattern := range job.patterns {
		if top := treeOf(pattern, job.Dir, workFile); top != "" {
			u.walk(top, packageDirs, moduleRoots)
		}
	}
}

// treeOf returns the folder whose whole tree a pattern seems to cover, or "".
func treeOf(pattern, workingDir, workFile string) string {
	dir, isTree := strings.CutSuffix(filepath.ToSlash(pattern), "/...")
	switch {
	case isTree && filepath.IsAbs(dir):
		return filepath.Clean(dir)
	case isTree && build.IsLocalImport(dir):
		return filepath.Join(workingDir, dir)
	case pattern == "work" && filepath.IsAbs(workFile):
		return filepath.Dir(workFile)
	}
	return ""
}

// walk finds what go list does not mention: other modules, and folders in which
// build tags exclude every file. It is given the folders of the named packages
// and of their modules.
func (u *Unchecked) walk(top string, packageDirs, moduleRoots map[string]bool) {
	skips := skipRules{}
	rootOf := map[string]string{top: gotool.ModuleRoot(top)} // for each folder so far, the root of its module, or ""
	visit := func(path string, entry fs.DirEntry, err error) error {
		path = filepath.Clean(path)
		if err != nil || path == top {
			return nil // What cannot be read is passed over.
		}
		parent := filepath.Dir(path)
		root := rootOf[parent]
		if !entry.IsDir() {
			isGoFile := filepath.Ext(path) == ".go" && !isHidden(entry.Name())
			if isGoFile && moduleRoots[root] && !packageDirs[parent] {
				u.exclude(path)
			}
			return nil
		}
		isIgnoredByModule := root != "" && skips.cover(root, path)
		if hasSkippedName(entry.Name()) || isIgnoredByModule {
			return fs.SkipDir
		}
		rootOf[path] = gotool.ModuleRoot(path)
		if rootOf[path] == path && !moduleRoots[path] {
			u.Modules = append(u.Modules, path)
		}
		return nil
	}
	// The separator makes the walk follow top if that is a link. The visitor returns no errors.
	_ = filepath.WalkDir(top+string(filepath.Separator), visit)
}

// neverBuilt matches the mark of a script for go run, which no build includes.
var neverBuilt = regexp.MustCompile(`(?m)^\x{FEFF}?//go:build ignore\s*$`)

// exclude notes a file that build tags leave out, unless they always do.
func (u *Unchecked) exclude(file string) {
	if text, err := os.ReadFile(file); err != nil || !neverBuilt.Match(text) {
		u.Excluded = append(u.Excluded, file)
	}
}
