package target

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/gotool"
)

// A Package is what go list says of a package, or of a variant of it that is
// built for some tests.
type Package struct {
	ImportPath, Name, Dir string
	ForTest               string   // in a variant, the package under test
	Match                 []string // the patterns that name it
	Imports               []string
	Module                *module
	Stale                 bool // not in the go command's cache of compiled packages

	GoFiles, CgoFiles, TestGoFiles, XTestGoFiles, IgnoredGoFiles []string

	Error      *loadError
	DepsErrors []*loadError
}

type module struct {
	Dir, Version string
	Replace      *module
}

type loadError struct {
	Pos, Err    string
	ImportStack []string
}

// String gives the error's place, or else the chain of imports that leads to it.
func (e *loadError) String() string {
	if place := cmp.Or(e.Pos, strings.Join(e.ImportStack, " imports ")); place != "" {
		return place + ": " + e.Err
	}
	return e.Err
}

const fields = "ImportPath,Name,Dir,ForTest,Match,Imports,Module,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,IgnoredGoFiles,Error,DepsErrors"

// list adds a job for the packages that patterns match.
func (plan *Plan) list(ctx context.Context, place gotool.Place, patterns []string, opts Options) (*Job, error) {
	wanted := fields
	if opts.Staleness {
		wanted += ",Stale,EmbedFiles" // unless it lists those files, go list calls every package that embeds one stale
	}
	args := []string{"list", "-e", "-deps", "-buildvcs=false", "-test=" + strconv.FormatBool(opts.Tests), "-json=" + wanted, "--"}
	out, messages, err := place.Go(ctx, append(args, patterns...)...)
	if err != nil {
		return nil, err
	}
	job := &Job{Place: place, Tests: opts.Tests, patterns: patterns}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		p := &Package{}
		if err := decoder.Decode(p); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
		if job.Loaded = append(job.Loaded, p); len(p.Match) > 0 && p.ForTest == "" {
			job.Named = append(job.Named, p)
		}
	}
	if len(job.Loaded) == 0 {
		return nil, fmt.Errorf("%s matched no packages", strings.Join(patterns, " "))
	}
	for line := range strings.Lines(messages) {
		if warning, ok := strings.CutPrefix(line, "go: warning: "); ok {
			plan.Warnings = append(plan.Warnings, strings.TrimSpace(warning))
		}
	}
	plan.Jobs = append(plan.Jobs, job)
	return job, nil
}

// Loadable returns the named packages that the go command can load, tests
// included, and what is wrong with the others. Given one of those, go vet would
// check nothing at all.
func (j *Job) Loadable() (pkgs []*Package, problems []string) {
	broken := map[string]bool{}
	for _, p := range j.Loaded {
		if p.Error != nil {
			problems = append(problems, p.Error.String())
		}
		if p.Error != nil || p.DepsErrors != nil {
			broken[p.ImportPath], broken[p.ForTest] = true, true
		}
	}
	return slices.DeleteFunc(slices.Clone(j.Named), func(p *Package) bool {
		return broken[p.ImportPath] || broken[p.ImportPath+".test"]
	}), problems
}

// Files returns the full names of the package's files in the given lists.
func (p *Package) Files(lists ...[]string) []string {
	files := slices.Concat(lists...)
	for i, name := range files {
		files[i] = filepath.Join(p.Dir, name)
	}
	return files
}

// Downloaded reports whether the package is a copy of somebody else's, in the
// module cache or a vendor folder.
func (p *Package) Downloaded() bool {
	m := p.Module
	if m != nil && m.Replace != nil {
		m = m.Replace
	}
	return m != nil && m.Version != "" || strings.HasSuffix(filepath.ToSlash(p.Dir), "/vendor/"+p.ImportPath)
}

// sources returns the full names of the files of a named package that are checked.
func (j *Job) sources(p *Package) []string {
	if j.Tests {
		return p.Files(p.GoFiles, p.CgoFiles, p.TestGoFiles, p.XTestGoFiles)
	}
	return p.Files(p.GoFiles, p.CgoFiles)
}
