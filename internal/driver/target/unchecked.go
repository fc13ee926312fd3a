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
	named, modules := map[string]bool{}, map[string]bool{}
	for _, p := range job.Named {
		named[p.Dir], modules[gotool.ModuleRoot(p.Dir)] = true, true
		u.exclude(p.Files(p.IgnoredGoFiles))
	}
	for _, pattern := range job.patterns {
		if dir, ok := strings.CutSuffix(filepath.ToSlash(pattern), "/..."); ok && filepath.IsAbs(dir) {
			u.walk(filepath.Clean(dir), named, modules)
		} else if ok && build.IsLocalImport(dir) {
			u.walk(filepath.Join(job.Dir, dir), named, modules)
		} else if pattern == "work" && filepath.IsAbs(workFile) {
			u.walk(filepath.Dir(workFile), named, modules)
		}
	}
}

// walk finds what go list does not mention: other modules, and folders in which
// build tags exclude every file. It is given the folders of the named packages
// and of their modules.
func (u *Unchecked) walk(top string, named, modules map[string]bool) {
	skips, roots := skipRules{}, map[string]string{top: gotool.ModuleRoot(top)}
	// The separator makes the walk follow top if that is a link. What cannot be read is passed over.
	_ = filepath.WalkDir(top+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		path = filepath.Clean(path)
		dir := filepath.Dir(path)
		switch {
		case err != nil || path == top:
		case entry.IsDir():
			if hasSkippedName(entry.Name()) || roots[dir] != "" && skips.cover(roots[dir], path) {
				return fs.SkipDir
			}
			if roots[path] = roots[dir]; gotool.ModuleRoot(path) == path {
				if roots[path] = path; !modules[path] {
					u.Modules = append(u.Modules, path)
				}
			}
		case !named[dir] && modules[roots[dir]] && filepath.Ext(path) == ".go" && !isHidden(entry.Name()):
			u.exclude([]string{path})
		}
		return nil
	})
}

// neverBuilt matches the mark of a script for go run, which no build includes.
var neverBuilt = regexp.MustCompile(`(?m)^\x{FEFF}?//go:build ignore\s*$`)

func (u *Unchecked) exclude(files []string) {
	for _, file := range files {
		if text, err := os.ReadFile(file); err != nil || !neverBuilt.Match(text) {
			u.Excluded = append(u.Excluded, file)
		}
	}
}
