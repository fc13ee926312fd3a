// Package engine has the analyzer run on the packages of a job, from source
// or by go vet. Either way the work is done by this same binary, started again
// as a worker, and comes back as one record for each package.
package engine

import (
	"cmp"
	"context"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/finding"
	"github.com/timeunits/timeunits/internal/driver/gotool"
	"github.com/timeunits/timeunits/internal/driver/target"
	"github.com/timeunits/timeunits/internal/driver/worker"
)

// Options is what all jobs of a run have in common.
type Options struct {
	Flags    []string              // for the worker
	Copies   map[string]string     // the files that are read in place of others
	Progress func(done, total int) // is told how many packages are analysed
}

// A Result is what the jobs of a run have found.
type Result struct {
	Findings []finding.Finding // in the named packages, with full paths
	Failed   []string          // the import paths of named packages that could not be checked
	Problems []string          // why not, in the words of the go command or the type checker
	Notes    []string          // other lines of the worker's, as from -debug
	Units    map[string]bool   // whether each -unit name exists, if its package was loaded
}

// A run is one job at work.
type run struct {
	Options
	job       *target.Job
	result    *Result
	folders   map[string]string // of all loaded packages, by import path
	originals map[string]string // of the files that an overlay puts in their place
	records   map[worker.Variant][]finding.Finding
}

// Check adds the outcome of one job to the result. An error means that an engine
// could not be run; code that does not compile is among the result's problems.
func (result *Result) Check(ctx context.Context, job *target.Job, kind Kind, opts Options) error {
	r := &run{opts, job, result, map[string]string{}, map[string]string{}, map[worker.Variant][]finding.Finding{}}
	for _, replace := range [...]map[string]string{job.Overlay.Replace, opts.Copies} {
		for file, other := range replace {
			r.originals[other] = file
		}
	}
	for _, p := range job.Loaded {
		if p.ImportPath != "unsafe" && !strings.HasSuffix(p.ImportPath, ".test") {
			r.folders[p.Path()] = p.Dir
		}
	}
	pkgs, problems := job.Loadable()
	r.complain(problems)
	ok, err := r.start(ctx, kind, pkgs)
	// go vet stores a package's facts and then its output. If it was stopped in
	// between, its cache has no record of that package until the code changes.
	if err == nil && ok && kind == Cached {
		_, err = r.start(ctx, Direct, slices.DeleteFunc(pkgs, r.isChecked))
	}
	if err != nil {
		return err
	}
	for _, p := range job.Named {
		r.collect(p)
	}
	slices.SortStableFunc(result.Findings, finding.Compare)
	return nil
}

// variants returns those that hold each file of a named package exactly once.
// They are the ones that go vet reports on.
func (r *run) variants(p *target.Package) []worker.Variant {
	var all []worker.Variant
	if tests := r.job.Tests && len(p.TestGoFiles) > 0; tests || len(p.GoFiles)+len(p.CgoFiles) > 0 && p.ImportPath != "unsafe" {
		all = append(all, worker.Variant{Path: p.ImportPath, Tests: tests})
	}
	if r.job.Tests && len(p.XTestGoFiles) > 0 {
		all = append(all, worker.Variant{Path: p.ImportPath + "_test", Tests: true})
	}
	return all
}

func (r *run) isChecked(p *target.Package) bool {
	return !slices.ContainsFunc(r.variants(p), func(v worker.Variant) bool {
		_, ok := r.records[v]
		return !ok
	})
}

// receive files a record. That of a dependency is kept too, and never used.
func (r *run) receive(record worker.Record) {
	r.records[record.Variant] = record.Findings
	for name, exists := range record.Units {
		r.result.Units[name] = r.result.Units[name] || exists // it may be in a test file only
	}
	r.Progress(min(len(r.records), len(r.folders)), len(r.folders))
}

// collect adds the findings of a named package to the result.
func (r *run) collect(p *target.Package) {
	if p.Error != nil || !r.isChecked(p) {
		r.result.Failed = append(r.result.Failed, p.ImportPath)
	}
	for _, v := range r.variants(p) {
		for _, f := range r.records[v] {
			f.RenameFiles(func(file string) string {
				file = gotool.Within(p.Dir, file)
				return cmp.Or(r.originals[file], file)
			})
			f.Message = finding.RenamePlaces(f.Message, func(place string) string { return r.locate(place, p) })
			if p.Downloaded() {
				f.Fix = nil
			}
			if !f.OnImport || !slices.ContainsFunc(r.result.Findings, func(other finding.Finding) bool { return other.Message == f.Message }) {
				r.result.Findings = append(r.result.Findings, f)
			}
		}
	}
}

// locate returns the full path of a file that a message of p names, if it can.
// The analyzer gives it by its import path, or from the root of its own module.
func (r *run) locate(place string, p *target.Package) string {
	if dir := r.folders[path.Dir(place)]; dir != "" {
		return filepath.Join(dir, path.Base(place))
	} else if root := gotool.ModuleRoot(p.Dir); root != "" && gotool.Enclosing(root, place) == root {
		return filepath.Join(root, place)
	}
	return place
}
