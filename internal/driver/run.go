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
	*options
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
	if in.fix || in.diff {
		if slices.ContainsFunc(in.plan.Jobs, func(job *target.Job) bool { return len(job.Overlay) > 0 }) {
			return exitUsage, errors.New("-fix and -diff do not go with -overlay in GOFLAGS")
		}
		in.snapshot = patch.Take(in.plan.Sources())
	}
	result, err := in.check(ctx, in.plan, in.probes...)
	tally := "" // what became of the findings
	switch {
	case err != nil:
	case in.diff:
		tally, err = in.printDiff(ctx, result)
	case in.fix:
		result, tally, err = in.applyFixes(ctx, result)
	}
	if err == nil {
		err = in.report(result, tally)
	}
	switch {
	case err != nil || !result.Complete():
		return exitFailure, err
	// A hook must stop the commit for what -fix has left.
	case len(result.Findings) > 0 && in.format == "text" && !in.query && !in.diff && (!in.fix || in.files):
		return exitFindings, nil
	}
	return exitClean, nil
}

func (in *invocation) makePlan(ctx context.Context) (err error) {
	in.console.Status("listing the packages")
	file, makePlan := filepath.FromSlash(in.why.File), target.Patterns
	if in.files {
		makePlan = target.Files
	} else if len(in.operands) == 0 { // -why needs no operand.
		in.operands = []string{"./..."}
		if _, err := os.Stat(file); err == nil {
			in.operands[0], _ = filepath.Abs(filepath.Dir(file)) // Patterns fails too if there is no working folder.
		}
	}
	if in.plan, err = makePlan(ctx, in.operands, in.listing); err != nil || file == "" {
		return err
	}
	if in.plan, in.why.File, err = in.plan.Focus(ctx, file, in.why.Number, in.listing); err != nil {
		return fmt.Errorf("-why: %w", err)
	}
	in.settings = append(in.settings, "-why="+in.why.String())
	return nil
}

// check runs the analyzer on a plan.
func (in *invocation) check(ctx context.Context, plan *target.Plan, moreFlags ...string) (*engine.Result, error) {
	defer in.console.Status("")
	return engine.Check(ctx, plan, engine.Options{Cache: in.cache, Flags: slices.Concat(in.settings, moreFlags), Progress: in.console.Status})
}
