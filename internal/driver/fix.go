package driver

import (
	"context"
	"fmt"

	"github.com/timeunits/timeunits/internal/driver/engine"
	"github.com/timeunits/timeunits/internal/driver/finding"
	"github.com/timeunits/timeunits/internal/driver/output"
	"github.com/timeunits/timeunits/internal/driver/patch"
)

// makePatch merges the fixes that pass the trial, and notes the others in in.rejected.
// Under -files it takes only the fixes that stay within the named files.
func (in *invocation) makePatch(ctx context.Context, result *engine.Result) (*patch.Patch, error) {
	mayEdit := func(file string) bool { return !in.opts.files || in.plan.Given[file] }
	var fixable []finding.Finding
	for _, f := range result.Findings {
		if f.FixStaysWithin(mayEdit) {
			fixable = append(fixable, f)
		}
	}
	passed, rejected, err := in.try(ctx, result, fixable)
	if err != nil {
		return nil, err
	}
	in.rejected = rejected
	return in.snapshot.Patch(passed)
}

// leftOut returns the clause of the summary that counts the rejected fixes, or "".
func (in *invocation) leftOut() string {
	if len(in.rejected) == 0 {
		return ""
	}
	return "left out " + output.Count(len(in.rejected), "fix", "fixes")
}

// printDiff prints the fixes as a patch, and returns a summary.
func (in *invocation) printDiff(ctx context.Context, result *engine.Result) (summary string, err error) {
	if len(result.Findings) == 0 {
		return in.summarize(result), nil
	}
	p, err := in.makePatch(ctx, result)
	if err != nil {
		return "", err
	}
	// git apply refuses a path with "..", so the paths start from a folder above all the files.
	base := in.here
	for _, c := range p.Changes {
		base = base.Around(c.Target)
	}
	for _, c := range p.Changes {
		if err := output.PrintPatch(c.Diff(base.Short(c.Target))); err != nil {
			return "", fmt.Errorf("printing the diff: %w", err)
		}
	}
	fixes := fmt.Sprintf("the patch fixes %d of %s", p.Fixes, output.Count(len(result.Findings), "finding", "findings"))
	if base.Dir() != in.here.Dir() {
		return joinClauses(fixes, in.leftOut(), "apply it in "+base.Dir()), nil
	}
	return joinClauses(fixes, in.leftOut()), nil
}

// applyFixes changes the files and checks them again, so that what remains is
// reported at its new position. It returns that result and a summary.
func (in *invocation) applyFixes(ctx context.Context, before *engine.Result) (*engine.Result, string, error) {
	patch.RemoveDrafts(in.plan.Sources())
	if !before.Complete() {
		return before, "the code does not compile, so no file was changed", nil
	}
	if len(before.Findings) == 0 {
		return before, in.summarize(before), nil
	}
	p, err := in.makePatch(ctx, before)
	if err != nil {
		return nil, "", fmt.Errorf("%w, so no file was changed", err)
	}
	if p.Fixes == 0 {
		remaining := output.Count(len(before.Findings), "finding remains", "findings remain")
		return before, joinClauses("fixed nothing", remaining, in.leftOut()), nil
	}
	if err := p.Write(); err != nil {
		return nil, "", err
	}
	in.written = fmt.Sprintf("fixed %s in %s",
		output.Count(p.Fixes, "finding", "findings"), output.Count(len(p.Changes), "file", "files"))
	after, err := in.check(ctx, in.plan)
	if err != nil {
		return nil, "", fmt.Errorf("%s; %w", in.written, err)
	}
	remaining := output.Count(len(after.Findings), "remains", "remain")
	return after, joinClauses(in.written, remaining, in.leftOut()), nil
}
