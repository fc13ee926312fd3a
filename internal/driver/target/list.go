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
	Standard              bool
	Stale                 bool // not in the go command's cache of compiled packages

	GoFiles, CgoFiles, TestGoFiles, XTestGoFiles []string

	// Build tags exclude these.
	IgnoredGoFiles, IgnoredOtherFiles []string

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
	if where := cmp.Or(e.Pos, strings.Join(e.ImportStack, " imports ")); where != "" {
		return where + ": " + e.Err
	}
	return e.Err
}

// fields lists what go list is always asked for. It saves the work for the other fields.
const fields = "ImportPath,Name,Dir,ForTest,Match,Imports,Module,Standard,Error,DepsErrors," +
	"GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,IgnoredGoFiles,IgnoredOtherFiles"

// list adds a job for the packages that patterns match.
func (plan *Plan) list(ctx context.Context, config gotool.Config, patterns []string, opts Options) (*Job, error) {
	wanted := fields
	if opts.Staleness {
		// Unless it lists the embedded files, go list calls every package that has one stale.
		wanted += ",Stale,EmbedFiles"
	}
	testFlag := "-test=" + strconv.FormatBool(opts.Tests)
	args := []string{"list", "-e", "-deps", "-buildvcs=false", testFlag, "-json=" + wanted, "--"}
	out, messages, err := config.Go(ctx, append(args, patterns...)...)
	if err != nil {
		return nil, err
	}
	job := &Job{Config: config, Tests: opts.Tests, patterns: patterns}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		p := &Package{}
		if err := decoder.Decode(p); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
		job.Loaded = append(job.Loaded, p)
		if len(p.Match) > 0 && p.ForTest == "" {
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
func (j *Job) Loadable() (pkgs []*Package, errors []string) {
	broken := map[string]bool{}
	for _, p := range j.Loaded {
		if p.Error != nil {
			errors = append(errors, p.Error.String())
		}
		if p.Error != nil || p.DepsErrors != nil {
			broken[p.ImportPath], broken[p.ForTest] = true, true
		}
	}
	return slices.DeleteFunc(slices.Clone(j.Named), func(p *Package) bool {
		return broken[p.ImportPath] || broken[p.ImportPath+".test"]
	}), errors
}

// Files returns the full names of the package's files in the given lists.
func (p *Package) Files(lists ...[]string) []string {
	files := slices.Concat(lists...)
	for i, name := range files {
		files[i] = filepath.Join(p.Dir, name)
	}
	return files
}

// sources returns the full names of the files of a named package that are checked.
func (j *Job) sources(p *Package) []string {
	if j.Tests {
		return p.Files(p.GoFiles, p.CgoFiles, p.TestGoFiles, p.XTestGoFiles)
	}
	return p.Files(p.GoFiles, p.CgoFiles)
}
