package driver

import (
	"context"
	"fmt"
	"slices"

	"github.com/timeunits/timeunits/internal/driver/engine"
	"github.com/timeunits/timeunits/internal/driver/finding"
	"github.com/timeunits/timeunits/internal/driver/output"
	"github.com/timeunits/timeunits/internal/driver/patch"
)

// makePatch merges the fixes that hold up in a trial. Under -files it takes only
// those that stay within the named files. Withheld words the fixes that failed.
func (in *invocation) makePatch(ctx context.Context, result *engine.Result) (p *patch.Patch, withheld string, err error) {
	fixable := slices.DeleteFunc(slices.Clone(result.Findings), func(f finding.Finding) bool {
		return f.Fix == nil || in.files && slices.ContainsFunc(f.Fix.Edits, func(e finding.Edit) bool { return !in.plan.Given[e.File] })
	})
	passed, err := in.try(ctx, result, fixable)
	if err != nil {
		return nil, "", err
	}
	if n := len(fixable) - len(passed); n > 0 {
		withheld = "; left out " + output.Count(n, "fix", "fixes") + " after which the code does not compile or has a new finding"
	}
	p, err = in.snapshot.Patch(passed)
	return p, withheld, err
}

func (in *invocation) printDiff(ctx context.Context, result *engine.Result) (tally string, err error) {
	p, withheld, err := in.makePatch(ctx, result)
	if err != nil || len(result.Findings) == 0 {
		return "", err
	}
	base := in.here
	for _, c := range p.Changes {
		base = base.Around(c.Target)
	}
	for _, c := range p.Changes {
		if _, err := fmt.Print(c.Diff(base.Short(c.Target))); err != nil {
			return "", fmt.Errorf("printing the diff: %w", err)
		}
	}
	tally = fmt.Sprintf("the patch fixes %d of %s", p.Fixes, output.Count(len(result.Findings), "finding", "findings")) + withheld
	if base.Dir() != in.here.Dir() {
		tally += "; apply it in " + base.Dir()
	}
	return tally, nil
}

// applyFixes changes the files and checks them again, so that what remains is
// reported at its new place.
func (in *invocation) applyFixes(ctx context.Context, before *engine.Result) (after *engine.Result, tally string, err error) {
	if !before.Complete() {
		return before, "the code does not compile, so no file was changed", nil
	}
	p, withheld, err := in.makePatch(ctx, before)
	switch {
	case err != nil:
		return nil, "", fmt.Errorf("%w, so no file was changed", err)
	case len(before.Findings) == 0:
		return before, "", nil
	case p.Fixes == 0:
		return before, "fixed nothing; " + output.Count(len(before.Findings), "finding remains", "findings remain") + withheld, nil
	}
	if err := p.Write(); err != nil {
		return nil, "", err
	}
	in.written = fmt.Sprintf("fixed %s in %s", output.Count(p.Fixes, "finding", "findings"), output.Count(len(p.Changes), "file", "files"))
	if after, err = in.check(ctx, in.plan); err != nil {
		return nil, "", fmt.Errorf("%s; %w", in.written, err)
	}
	return after, in.written + "; " + output.Count(len(after.Findings), "remains", "remain") + withheld, nil
}
