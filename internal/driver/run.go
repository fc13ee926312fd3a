package driver

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/timeunits/timeunits/internal/driver/engine"
	"github.com/timeunits/timeunits/internal/driver/output"
	"github.com/timeunits/timeunits/internal/driver/patch"
	"github.com/timeunits/timeunits/internal/driver/target"
)

// An invocation is one run of the front end.
type invocation struct {
	opts    *options
	console *output.Console
	here    output.Base // the working folder

	plan *target.Plan

	// These are set only under -fix and -diff.
	snapshot patch.Snapshot // the plan's files as they were before the analysis
	rejected []rejection    // the fixes that failed the trial
	written  string         // what -fix has done to the files so far, as "fixed 2 findings in 1 file"
}

// run checks the packages, deals with the fixes, prints the outcome and returns the exit code.
func (in *invocation) run(ctx context.Context) (int, error) {
	if err := in.makePlan(ctx); err != nil {
		return exitFailure, err
	}
	if in.opts.wantsFixes() {
		if in.plan.HasOverlay() {
			return exitUsage, errors.New("-fix and -diff do not go with -overlay in GOFLAGS")
		}
		in.snapshot = patch.Take(in.plan.Sources())
	}
	result, err := in.check(ctx, in.plan, in.opts.debugFlags...)
	if err != nil {
		return exitFailure, err
	}
	var summary string
	switch {
	case in.opts.diff:
		summary, err = in.printDiff(ctx, result)
	case in.opts.fix:
		result, summary, err = in.applyFixes(ctx, result)
	default:
		summary = in.summarize(result)
	}
	if err != nil {
		return exitFailure, err
	}
	if err := in.report(result, summary); err != nil {
		return exitFailure, err
	}
	return in.exitCode(result), nil
}

// exitCode returns the exit code of a run that has printed its result.
func (in *invocation) exitCode(result *engine.Result) int {
	switch {
	case !result.Complete():
		return exitFailure
	case len(result.Findings) == 0:
		return exitClean
	case in.opts.format != "text" || in.opts.isQuery || in.opts.diff:
		// The output is what was asked for, and another program or a person goes on from there.
		return exitClean
	case in.opts.fix && !in.opts.files:
		// So does singlechecker. A hook, in contrast, must stop the commit for what -fix has left.
		return exitClean
	}
	return exitFindings
}

// makePlan finds the packages to check.
func (in *invocation) makePlan(ctx context.Context) (err error) {
	in.console.Status("listing the packages")
	opts := in.opts
	whyFile := filepath.FromSlash(opts.why.File)
	switch {
	case opts.files:
		in.plan, err = target.Files(ctx, opts.operands, opts.listing)
	case len(opts.operands) == 0:
		in.plan, err = target.Patterns(ctx, []string{patternAround(whyFile)}, opts.listing)
	default:
		in.plan, err = target.Patterns(ctx, opts.operands, opts.listing)
	}
	if err != nil || whyFile == "" {
		return err
	}
	in.plan, opts.why.File, err = in.plan.Focus(ctx, whyFile, opts.why.Number, opts.listing)
	if err != nil {
		return fmt.Errorf("-why: %w", err)
	}
	opts.analyzerFlags = append(opts.analyzerFlags, "-why="+opts.why.String())
	return nil
}

// patternAround returns a pattern that covers the file of -why. If there is no
// such file, the name may be the end of a path anywhere below the working folder.
func patternAround(file string) string {
	if _, err := os.Stat(file); err != nil {
		return "./..."
	}
	dir, _ := filepath.Abs(filepath.Dir(file)) // Without a working folder, listing the packages fails too.
	return dir
}

// check runs the analyzer on a plan.
func (in *invocation) check(ctx context.Context, plan *target.Plan, moreFlags ...string) (*engine.Result, error) {
	defer in.console.Status("")
	return engine.Check(ctx, plan, engine.Options{
		Cache:    in.opts.cache,
		Flags:    slices.Concat(in.opts.analyzerFlags, moreFlags),
		Progress: in.console.Status,
	})
}
