// Package engine has the analyzer run on the packages of a plan, by one of two engines.
// The cached one is go vet, which first has the dependencies compiled, and then runs one
// small process for each package that has changed. The uncached one needs nothing compiled,
// but reads all dependencies from source on every run. Either way the work is done by this
// same binary, started again as a worker, and comes back as one record for each package.
package engine

import (
	"cmp"
	"context"
	"fmt"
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
	Cache    string       // "on", "off" or "auto"
	Flags    []string     // for the worker
	Progress func(string) // is told how far the work is
}

// A Result is what the jobs of a run have found.
type Result struct {
	Findings []finding.Finding // in the named packages, with full paths
	Failed   []string          // the import paths of named packages that could not be checked
	Problems []string          // why not, in the words of the go command or the type checker
	Notes    []string          // other lines of the worker's, as from -debug
	Units    map[string]bool   // whether each -unit name exists, if its package was loaded
}

// Complete reports whether every package could be checked.
func (result *Result) Complete() bool { return result.Problems == nil && result.Failed == nil }

// A run is one job at work.
type run struct {
	Options
	*Result
	job       *target.Job
	folders   map[string]string // of all loaded packages, by import path
	originals map[string]string // of the files that an overlay puts in their place
	records   map[worker.Variant][]finding.Finding
}

// Check runs the jobs of a plan. An error means that an engine could not be run;
// code that does not compile is among the result's problems.
func Check(ctx context.Context, plan *target.Plan, opts Options) (*Result, error) {
	result := &Result{Problems: slices.Clone(plan.Problems), Units: map[string]bool{}}
	for _, job := range plan.Jobs {
		r := &run{opts, result, job, map[string]string{}, map[string]string{}, map[worker.Variant][]finding.Finding{}}
		if err := r.check(ctx); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(result.Findings, finding.Compare)
	return result, nil
}

func (r *run) check(ctx context.Context) error {
	for file, other := range r.job.Overlay {
		r.originals[other] = file
	}
	for _, p := range r.job.Loaded {
		if path, _, _ := strings.Cut(p.ImportPath, " ["); path != "unsafe" && !strings.HasSuffix(path, ".test") {
			r.folders[path] = p.Dir
		}
	}
	pkgs, problems := r.job.Loadable()
	r.complain(problems)
	cached := r.Cache == "on" || r.Cache == "auto" && isMostlyCompiled(r.job)
	ok, err := r.start(ctx, cached, pkgs)
	// go vet stores a package's facts and then its output. If it was stopped in
	// between, its cache has no record of that package until the code changes.
	if ok && cached {
		_, err = r.start(ctx, false, slices.DeleteFunc(pkgs, r.isChecked))
	}
	for _, p := range r.job.Named {
		r.collect(p)
	}
	return err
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
	if r.records[record.Variant] == nil { // A package may come again, as a mere dependency of another's tests.
		r.records[record.Variant] = record.Findings
	}
	for name, exists := range record.Units {
		r.Units[name] = r.Units[name] || exists // it may be in a test file only
	}
	r.Progress(fmt.Sprintf("analysed %d of %d packages", min(len(r.records), len(r.folders)), len(r.folders)))
}

// collect adds the findings of a named package to the result.
func (r *run) collect(p *target.Package) {
	if p.Error != nil || !r.isChecked(p) {
		r.Failed = append(r.Failed, p.ImportPath)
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
			if !f.OnImport || !slices.ContainsFunc(r.Findings, func(other finding.Finding) bool { return other.Message == f.Message }) {
				r.Findings = append(r.Findings, f)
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
