package driver

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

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

	plan    *target.Plan
	engines []engine.Kind // for each job of the plan
}

func (in *invocation) run(ctx context.Context) (code int, err error) {
	if err := in.makePlan(ctx); err != nil {
		return exitFailure, err
	}
	in.chooseEngines()
	result, err := in.check(ctx)
	if err != nil {
		return exitFailure, err
	}
	tally := "" // what became of the findings
	switch {
	case in.diff:
		tally, err = in.printDiff(result)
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
	opts := target.Options{Tags: in.tags, Tests: in.tests, Staleness: in.cache == "auto"}
	why := in.value("why")
	colon := strings.LastIndexByte(why, ':')
	file := why[:max(colon, 0)]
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
	if err != nil || why == "" {
		return err
	}
	line, _ := strconv.Atoi(why[colon+1:]) // the analyzer has checked it
	if in.plan, file, err = in.plan.Focus(ctx, file, line, opts); err != nil {
		return fmt.Errorf("-why: %w", err)
	}
	in.settings = append(in.settings, setting{"why", file + why[colon:]})
	return nil
}

// muchMemory is the bytes from which a run may not fit on a laptop or a CI machine.
const muchMemory = 4e9

func (in *invocation) chooseEngines() {
	most := 0.0
	for _, job := range in.plan.Jobs {
		kind := engine.Direct
		if in.cache == "on" || in.cache == "auto" && engine.Choose(job) == engine.Cached {
			kind = engine.Cached
		} else {
			most = max(most, engine.DirectMemory(job))
		}
		in.engines = append(in.engines, kind)
	}
	if most > muchMemory {
		in.console.Say("reading every dependency from source will need about %.0f GB of memory; "+
			"-cache=on needs far less, but compiles them first", most/1e9)
	}
}

// check runs the analyzer on the whole plan.
func (in *invocation) check(ctx context.Context) (*engine.Result, error) {
	defer in.console.Status("")
	opts := engine.Options{Progress: func(done, total int) {
		if done == 0 {
			in.console.Status("loading " + output.Count(total, "package", "packages"))
		} else {
			in.console.Status(fmt.Sprintf("analysed %d of %d packages", done, total))
		}
	}}
	for _, s := range slices.Concat(in.settings, in.probes) {
		opts.Flags = append(opts.Flags, s.String())
	}
	result := &engine.Result{}
	for _, err := range in.plan.Errors {
		result.Problems = append(result.Problems, err.Error())
	}
	for i, job := range in.plan.Jobs {
		if err := result.Check(ctx, job, in.engines[i], opts); err != nil {
			return nil, err
		}
	}
	return result, nil
}

func (in *invocation) printDiff(result *engine.Result) (tally string, err error) {
	p, err := patch.New(result.Findings)
	if err != nil || len(result.Findings) == 0 {
		return "", err
	}
	base := in.here
	for _, c := range p.Changes {
		base = base.Around(c.File)
	}
	tally = fmt.Sprintf("the patch fixes %d of %s", p.Fixes, output.Count(len(result.Findings), "finding", "findings"))
	if base.Dir() != in.here.Dir() {
		tally += "; apply it in " + base.Dir()
	}
	return tally, p.WriteDiff(os.Stdout, base.Short)
}

// applyFixes changes the files and checks them again, so that what remains is
// reported at its new place.
func (in *invocation) applyFixes(ctx context.Context, before *engine.Result) (after *engine.Result, tally string, err error) {
	if failed(before) {
		return before, "the code does not compile, so no file was changed", nil
	}
	p, err := patch.New(before.Findings)
	if err != nil {
		return nil, "", fmt.Errorf("%w, so no file was changed", err)
	}
	if len(before.Findings) == 0 {
		return before, "", nil
	} else if p.Fixes == 0 {
		return before, "fixed nothing; " + output.Count(len(before.Findings), "finding remains", "findings remain"), nil
	}
	if err := p.Write(); err != nil {
		return nil, "", err
	}
	tally = fmt.Sprintf("fixed %s in %s", output.Count(p.Fixes, "finding", "findings"), output.Count(len(p.Changes), "file", "files"))
	if after, err = in.check(ctx); err != nil {
		return nil, "", errors.Join(errors.New(tally), err)
	} else if failed(after) {
		return after, tally + ", and the code no longer compiles", nil
	}
	return after, tally + "; " + output.Count(len(after.Findings), "remains", "remain"), nil
}
