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
	"github.com/timeunits/timeunits/internal/driver/finding"
	"github.com/timeunits/timeunits/internal/driver/gotool"
	"github.com/timeunits/timeunits/internal/driver/target"
)

// The analyzer judges a fix within its package. The binary can see the importers
// too, so it tries the fixes on copies of the files before it writes any.

// A trial checks the packages that some fixes bear on, with and without those fixes.
type trial struct {
	*invocation
	plan    *target.Plan
	depends map[string]map[string]bool // the folders with fixes that each package depends on
	before  *engine.Result
	extra   []string // flags
}

// try returns those of the findings after whose fixes the code compiles and nothing new is reported.
func (in *invocation) try(ctx context.Context, found *engine.Result, fixable []finding.Finding) ([]finding.Finding, error) {
	if len(fixable) == 0 {
		return nil, nil
	}
	folders := map[string]bool{}
	t := &trial{invocation: in, before: found}
	for _, f := range fixable {
		folders[folderOf(f)] = true
		if f.Check == "unstated-unit" { // A stated unit must suit the default checks too, even under -disable all.
			t.extra = []string{"-enable=all"}
		}
	}
	t.plan, t.depends = in.plan.Dependents(ctx, folders, in.listing)
	troubled, err := t.troubles(ctx, fixable)
	if troubled == nil {
		return fixable, err
	}
	// The trouble may be an old finding in an importer that the user did not name.
	if t.before, err = t.checkWith(ctx, gotool.Overlay{}); err != nil {
		return nil, err
	}
	return t.sift(ctx, nil, fixable)
}

func (t *trial) checkWith(ctx context.Context, overlay gotool.Overlay) (*engine.Result, error) {
	for _, job := range t.plan.Jobs {
		job.Overlay = overlay
	}
	return t.check(ctx, t.plan, t.extra...)
}

func folderOf(f finding.Finding) string { return filepath.Dir(f.Fix.Edits[0].File) }

// sift returns the fixes that have passed, and with them as many of the others as
// pass too. After a failure it halves those that the troubled packages depend on.
func (t *trial) sift(ctx context.Context, passed, others []finding.Finding) ([]finding.Finding, error) {
	if len(others) == 0 {
		return passed, nil
	}
	all := slices.Concat(passed, others)
	troubled, err := t.troubles(ctx, all)
	if err != nil || troubled == nil {
		return all, err
	}
	var suspects, cleared []finding.Finding
	for _, f := range others {
		if slices.ContainsFunc(troubled, func(pkg string) bool { return t.depends[pkg][folderOf(f)] }) {
			suspects = append(suspects, f)
		} else {
			cleared = append(cleared, f)
		}
	}
	groups := [][]finding.Finding{cleared}
	if len(suspects) == 0 {
		return passed, nil
	} else if len(suspects) > 1 {
		groups = append(groups, suspects[:len(suspects)/2], suspects[len(suspects)/2:])
	}
	for _, group := range groups {
		if passed, err = t.sift(ctx, passed, group); err != nil {
			return nil, err
		}
	}
	return passed, nil
}

// troubles applies some fixes to copies of their files, and returns the packages
// that then no longer compile, or have a finding or a fix that they did not have.
func (t *trial) troubles(ctx context.Context, fixed []finding.Finding) (pkgs []string, err error) {
	p, err := t.snapshot.Patch(fixed)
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
		if err := errors.Join(os.Mkdir(filepath.Dir(copies[c.File]), 0o700), os.WriteFile(copies[c.File], []byte(c.New), 0o600)); err != nil {
			return nil, fmt.Errorf("cannot try the fix of %s: %w", c.File, err)
		}
	}
	after, err := t.checkWith(ctx, copies)
	if err != nil {
		return nil, err
	}
	type kind struct {
		pkg, file, check string
		fixable          bool
	}
	added := map[kind]int{}
	for step, findings := range map[int][]finding.Finding{1: slices.Concat(after.Findings, fixed), -1: t.before.Findings} {
		for _, f := range findings {
			k := kind{pkg: strings.TrimSuffix(f.Package, "_test"), file: f.Start.Filename, check: f.Check}
			if added[k] += step; f.Fix != nil {
				k.fixable = true
				added[k] += step
			}
		}
	}
	for k, n := range added {
		if n > 0 {
			pkgs = append(pkgs, k.pkg)
		}
	}
	return append(pkgs, slices.DeleteFunc(after.Failed, func(pkg string) bool { return slices.Contains(t.before.Failed, pkg) })...), nil
}
