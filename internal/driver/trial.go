package driver

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/engine"
	"github.com/timeunits/timeunits/internal/driver/finding"
	"github.com/timeunits/timeunits/internal/driver/gotool"
	"github.com/timeunits/timeunits/internal/driver/target"
)

// A trial tries fixes on copies of their files, before any file is written.
//
// The analyzer judges a fix within its package, but the binary can see the
// importers too. Here, the fix that multiplies by time.Second in Timeout would
// break the caller, which makes up for the mistake:
//
//	func Timeout(seconds int) time.Duration { return time.Duration(seconds) }
//
//	time.Sleep(conf.Timeout(30) * time.Second) // in another package
//
// With that fix the caller has a new finding, so the trial rejects it.
type trial struct {
	in       *invocation
	plan     *target.Plan   // the packages with fixes, and those that depend on them
	reach    target.Reach   // which of the folders with fixes each package depends on
	baseline *engine.Result // what is reported without any fix

	passed   []finding.Finding
	rejected []rejection
}

// try returns the findings after whose fixes the code compiles and nothing new is
// reported, and the reasons against the others.
func (in *invocation) try(
	ctx context.Context, found *engine.Result, fixable []finding.Finding,
) (passed []finding.Finding, rejected []rejection, err error) {
	if len(fixable) == 0 {
		return nil, nil, nil
	}
	folders := map[string]bool{}
	for _, f := range fixable {
		folders[folderOfFix(f)] = true
	}
	t := &trial{in: in, baseline: found}
	t.plan, t.reach = in.plan.Dependents(ctx, folders, in.opts.listing)
	regressions, err := t.regressionsWith(ctx, fixable)
	if err != nil {
		return nil, nil, err
	}
	if len(regressions) == 0 {
		return fixable, nil, nil
	}
	// What seems new may be an old finding in an importer that the user did not name.
	t.baseline, err = t.checkWith(ctx, gotool.Overlay{})
	if err != nil {
		return nil, nil, err
	}
	if err := t.bisect(ctx, fixable); err != nil {
		return nil, nil, err
	}
	slices.SortStableFunc(t.rejected, func(a, b rejection) int { return finding.Compare(a.fixed, b.fixed) })
	return t.passed, t.rejected, nil
}

func folderOfFix(f finding.Finding) string { return filepath.Dir(f.Fix.Edits[0].File) }

// bisect tries some fixes on top of those that have passed, and adds each to
// t.passed or t.rejected. If they cause regressions, it halves the suspects, which
// are the fixes that a package with a regression depends on.
func (t *trial) bisect(ctx context.Context, candidates []finding.Finding) error {
	if len(candidates) == 0 {
		return nil
	}
	regressions, err := t.regressionsWith(ctx, slices.Concat(t.passed, candidates))
	if err != nil {
		return err
	}
	if len(regressions) == 0 {
		t.passed = append(t.passed, candidates...)
		return nil
	}
	var suspects, others []finding.Finding
	var cause regression // one that the last suspect can have caused
	for _, f := range candidates {
		i := slices.IndexFunc(regressions, func(r regression) bool { return t.mayCause(f, r) })
		if i < 0 {
			others = append(others, f)
			continue
		}
		suspects, cause = append(suspects, f), regressions[i]
	}
	switch len(suspects) {
	case 0:
		// No import explains the regression, so none of the fixes can be trusted.
		for _, f := range candidates {
			t.rejected = append(t.rejected, rejection{f, regressions[0]})
		}
		return nil
	case 1:
		t.rejected = append(t.rejected, rejection{suspects[0], cause})
		return t.bisect(ctx, others)
	}
	half := len(suspects) / 2
	for _, group := range [][]finding.Finding{others, suspects[:half], suspects[half:]} {
		if err := t.bisect(ctx, group); err != nil {
			return err
		}
	}
	return nil
}

// mayCause reports whether the package of a regression depends on the file of a fix.
func (t *trial) mayCause(f finding.Finding, r regression) bool {
	// An external test counts with the package that it tests.
	return t.reach[strings.TrimSuffix(r.pkg, "_test")][folderOfFix(f)]
}

// regressionsWith applies some fixes to copies of their files, and returns what is then worse.
func (t *trial) regressionsWith(ctx context.Context, fixed []finding.Finding) ([]regression, error) {
	p, err := t.in.snapshot.Patch(fixed)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "timeunits-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // It holds only temporary files.
	copies := gotool.Overlay{}
	for i, c := range p.Changes {
		copies[c.File] = filepath.Join(dir, strconv.Itoa(i), filepath.Base(c.File))
		if err := writeCopy(copies[c.File], c.New); err != nil {
			return nil, fmt.Errorf("cannot try the fix of %s: %w", c.File, err)
		}
	}
	after, err := t.checkWith(ctx, copies)
	if err != nil {
		return nil, err
	}
	return slices.Concat(newErrors(t.baseline, after), newFindings(t.baseline, after, fixed)), nil
}

func writeCopy(file, text string) error {
	if err := os.Mkdir(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	return os.WriteFile(file, []byte(text), 0o600)
}

// checkWith checks the packages of the trial, with some files in place of others.
func (t *trial) checkWith(ctx context.Context, overlay gotool.Overlay) (*engine.Result, error) {
	for _, job := range t.plan.Jobs {
		job.Overlay = overlay
	}
	return t.in.check(ctx, t.plan)
}
