package driver

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/driver/engine"
	"github.com/timeunits/timeunits/internal/driver/output"
	"github.com/timeunits/timeunits/internal/driver/patch"
	"github.com/timeunits/timeunits/internal/driver/target"
)

// An invocation is one run of the front end.
type invocation struct {
	*options
	name    string // the analyzer's
	console *output.Console
	here    output.Base

	plan     *target.Plan
	snapshot patch.Snapshot // of the plan's files before the analysis, if fixes are wanted
	written  string         // what -fix has done to the files so far
}

func (in *invocation) run(ctx context.Context) (code int, err error) {
	if err := in.makePlan(ctx); err != nil {
		return exitFailure, err
	}
	for _, job := range in.plan.Jobs {
		if job.Overlay.Replace != nil && (in.fix || in.diff) {
			return exitUsage, errors.New("-fix and -diff do not go with -overlay in GOFLAGS")
		}
	}
	if in.fix || in.diff {
		in.snapshot = patch.Take(in.plan.Sources())
	}
	result, err := in.check(ctx, in.plan, nil)
	if err != nil {
		return exitFailure, err
	}
	tally := "" // what became of the findings
	switch {
	case in.diff:
		tally, err = in.printDiff(ctx, result)
	case in.fix:
		result, tally, err = in.applyFixes(ctx, result)
	}
	if err == nil {
		err = in.report(result, tally)
	}
	switch {
	case err != nil || failed(result):
		return exitFailure, err
	// A hook must stop the commit for what -fix has left.
	case len(result.Findings) > 0 && in.format == "text" && !in.isQuery() && !in.diff && (!in.fix || in.files):
		return exitFindings, nil
	}
	return exitClean, nil
}

func failed(result *engine.Result) bool { return result.Problems != nil || result.Failed != nil }

func (in *invocation) makePlan(ctx context.Context) (err error) {
	in.console.Status("listing the packages")
	opts := in.listing()
	var why check.Line
	_ = why.Set(in.value("why")) // The analyzer has checked it, if it is given.
	file := filepath.FromSlash(why.File)
	_, missing := os.Stat(file)
	switch {
	case in.files:
		in.plan, err = target.Files(ctx, in.operands, opts)
	case len(in.operands) > 0:
		in.plan, err = target.Patterns(ctx, in.operands, opts)
	case missing == nil: // -why needs no operand
		if file, err = filepath.Abs(file); err == nil {
			in.plan, err = target.Patterns(ctx, []string{filepath.Dir(file)}, opts)
		}
	default:
		in.plan, err = target.Patterns(ctx, []string{"./..."}, opts)
	}
	if err != nil || file == "" {
		return err
	}
	if in.plan, why.File, err = in.plan.Focus(ctx, file, why.Number, opts); err != nil {
		return fmt.Errorf("-why: %w", err)
	}
	in.settings = append(in.settings, setting{"why", why.String()})
	return nil
}

// listing returns the options with which packages are listed.
func (in *invocation) listing() target.Options {
	return target.Options{Tags: in.tags, Tests: in.tests, Staleness: in.cache == "auto"}
}

// check runs the analyzer on a plan. Copies maps files to those that are read in their place.
func (in *invocation) check(ctx context.Context, plan *target.Plan, copies map[string]string) (*engine.Result, error) {
	defer in.console.Status("")
	opts := engine.Options{Copies: copies, Progress: func(done, total int) {
		if done == 0 {
			in.console.Status("loading " + output.Count(total, "package", "packages"))
		} else {
			in.console.Status(fmt.Sprintf("analysed %d of %d packages", done, total))
		}
	}}
	settings := in.settings
	if plan == in.plan { // A trial of fixes is not profiled.
		settings = slices.Concat(settings, in.probes)
	}
	for _, s := range settings {
		opts.Flags = append(opts.Flags, s.String())
	}
	result := &engine.Result{Units: map[string]bool{}}
	for _, err := range plan.Errors {
		result.Problems = append(result.Problems, err.Error())
	}
	for _, job := range plan.Jobs {
		kind := engine.Direct
		if in.cache == "on" || in.cache == "auto" && engine.Choose(job) == engine.Cached {
			kind = engine.Cached
		}
		if err := result.Check(ctx, job, kind, opts); err != nil {
			return nil, err
		}
	}
	return result, nil
}
