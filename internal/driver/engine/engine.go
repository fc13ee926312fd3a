// Package engine has the analyzer run on the packages of a plan, by one of two engines.
//
// The cached engine is go vet, which first has the dependencies compiled, and then runs
// one small process for each package that has changed. The uncached engine needs nothing
// compiled, but reads all dependencies from source on every run. Either way the work is
// done by this same binary, started again as a worker, and comes back as one record for
// each package.
package engine

import (
	"context"
	"fmt"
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
	Failed   []string          // the import paths of named packages, or of their external tests, that were not checked
	Errors   []string          // why not, in the words of the go command or the type checker
	Notes    []string          // other lines of the worker's, as from -debug
	Units    map[string]bool   // whether each -unit name exists, if its package was loaded
}

// Complete reports whether every package could be checked.
func (result *Result) Complete() bool { return result.Errors == nil && result.Failed == nil }

// Check runs the jobs of a plan. An error means that an engine could not be run;
// code that does not compile is among the result's errors.
func Check(ctx context.Context, plan *target.Plan, opts Options) (*Result, error) {
	result := &Result{Errors: slices.Clone(plan.Errors), Units: map[string]bool{}}
	for _, job := range plan.Jobs {
		r := &run{
			opts: opts, job: job, result: result,
			records: map[worker.Variant]worker.Record{}, total: countPackages(job),
		}
		if err := r.check(ctx); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(result.Findings, finding.Compare)
	return result, nil
}

// A run is one job at work.
type run struct {
	opts    Options
	job     *target.Job
	result  *Result
	records map[worker.Variant]worker.Record
	total   int // about how many records to expect
}

// countPackages counts the packages that a job analyses, each once for all its variants.
func countPackages(job *target.Job) int {
	paths := map[string]bool{}
	for _, p := range job.Loaded {
		path, _, _ := strings.Cut(p.ImportPath, " [")
		isStandardDependency := p.Standard && len(p.Match) == 0
		if !isStandardDependency && !strings.HasSuffix(path, ".test") {
			paths[path] = true
		}
	}
	return len(paths)
}

func (r *run) check(ctx context.Context) error {
	pkgs, errors := r.job.Loadable()
	r.addErrors(errors)
	if r.usesCache() {
		var err error
		pkgs, err = r.checkCached(ctx, pkgs)
		if err != nil {
			return err
		}
	}
	if err := r.runUncached(ctx, pkgs); err != nil {
		return err
	}
	for _, p := range r.job.Named {
		r.collect(p)
	}
	return nil
}

// checkCached runs the cached engine, and returns the packages for which its
// cache has no record that can be trusted.
func (r *run) checkCached(ctx context.Context, pkgs []*target.Package) (remaining []*target.Package, err error) {
	compiles, err := r.runVet(ctx, pkgs)
	if err != nil {
		return nil, err
	}
	for _, p := range pkgs {
		switch {
		case r.isOutdated(p):
			for _, v := range r.variants(p) {
				delete(r.records, v)
			}
			remaining = append(remaining, p)
		case compiles && len(r.missing(p)) > 0:
			// go vet has replayed a run without a record. It may have been stopped between storing a
			// package's facts and its output, or the worker skipped the package as a dependency.
			remaining = append(remaining, p)
		}
	}
	return remaining, nil
}

// isOutdated reports whether go vet has replayed findings that may no longer hold.
// The analyzer refuses a fix to something that a file for another platform uses,
// but such files are not in the key of vet's cache.
func (r *run) isOutdated(p *target.Package) bool {
	// The go command gives such files to the package itself, and none to its external test.
	record := r.records[r.ownVariant(p)]
	if len(record.Findings) == 0 {
		return false
	}
	excluded := p.Files(p.IgnoredGoFiles, p.IgnoredOtherFiles)
	return record.ExcludedDigest != worker.Digest(excluded, r.job.Overlay)
}

// ownVariant returns the variant that go vet reports on when a package is named.
func (r *run) ownVariant(p *target.Package) worker.Variant {
	return worker.Variant{Path: p.ImportPath, Tests: r.job.Tests && len(p.TestGoFiles) > 0}
}

// variants returns the variants that together hold each file of a named package exactly once.
func (r *run) variants(p *target.Package) (variants []worker.Variant) {
	hasCode := len(p.GoFiles)+len(p.CgoFiles) > 0 && p.ImportPath != "unsafe"
	if own := r.ownVariant(p); own.Tests || hasCode {
		variants = append(variants, own)
	}
	if r.job.Tests && len(p.XTestGoFiles) > 0 {
		variants = append(variants, worker.Variant{Path: p.ImportPath + "_test", Tests: true})
	}
	return variants
}

// missing returns the variants of a named package that have no record.
func (r *run) missing(p *target.Package) []worker.Variant {
	return slices.DeleteFunc(r.variants(p), func(v worker.Variant) bool {
		_, ok := r.records[v]
		return ok
	})
}

// receive keeps a record. That of a dependency is kept too, and only counted.
func (r *run) receive(record worker.Record) {
	// A package may come again, as a mere dependency of another's tests.
	if len(r.records[record.Variant].Findings) == 0 {
		r.records[record.Variant] = record
	}
	// A member may be declared in a test file, and so in one variant only.
	for name, exists := range record.Units {
		r.result.Units[name] = r.result.Units[name] || exists
	}
	r.opts.Progress(fmt.Sprintf("analysed %d of %d packages", min(len(r.records), r.total), r.total))
}

// collect adds the findings of a named package to the result, and its failure if it has one.
func (r *run) collect(p *target.Package) {
	missing := r.missing(p)
	switch {
	case p.Error != nil:
		r.result.Failed = append(r.result.Failed, p.ImportPath)
	case len(missing) > 0:
		// If the package itself fails, its external test need not be named as well.
		r.result.Failed = append(r.result.Failed, missing[0].Path)
	}
	for _, v := range r.variants(p) {
		for _, f := range r.records[v].Findings {
			f.RenameFiles(func(file string) string { return gotool.Within(p.Dir, file) })
			if !f.FixStaysWithin(p.MayEdit) {
				f.Fix = nil
			}
			r.result.Findings = append(r.result.Findings, f)
		}
	}
}
