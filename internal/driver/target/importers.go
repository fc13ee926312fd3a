package target

import (
	"context"
	"maps"
	"slices"
)

// A Reach tells, by the import path of a package, which of some folders hold that
// package or one that it imports, directly or not.
type Reach map[string]map[string]bool

// Dependents plans to check the packages in some folders, and all that import
// them in the same module or workspace, named or not.
func (plan *Plan) Dependents(ctx context.Context, folders map[string]bool, opts Options) (*Plan, Reach) {
	wider, reach := &Plan{}, Reach{}
	for i, narrow := range plan.Jobs {
		// A module with very many named folders has several jobs in a row.
		if i > 0 && plan.Jobs[i-1].Dir == narrow.Dir {
			continue
		}
		job := widen(ctx, narrow, folders, opts)
		reach.add(job, folders)
		job.keep(func(p *Package) bool { return len(reach[p.ImportPath]) > 0 })
		wider.Jobs = append(wider.Jobs, job)
	}
	return wider, reach
}

// widen returns a job for the whole module or workspace around another job. Outside
// a module, or if one of the folders is skipped by ./..., only what was named can be
// checked, and it returns a copy of the job.
func widen(ctx context.Context, narrow *Job, folders map[string]bool, opts Options) *Job {
	wide, err := new(Plan).list(ctx, narrow.Config, []string{"work"}, opts)
	if err != nil {
		return new(*narrow)
	}
	for _, p := range narrow.Named {
		isSame := func(listed *Package) bool { return listed.ImportPath == p.ImportPath }
		if folders[p.Dir] && !slices.ContainsFunc(wide.Named, isSame) {
			return new(*narrow)
		}
	}
	return wide
}

// add enters the packages of a job.
func (reach Reach) add(job *Job, folders map[string]bool) {
	// go list gives each package after its imports.
	for _, p := range job.Loaded {
		reached := map[string]bool{}
		if folders[p.Dir] {
			reached[p.Dir] = true
		}
		for _, imported := range p.Imports {
			maps.Copy(reached, reach[imported])
		}
		reach[p.ImportPath] = reached
	}
	// The tests of a package count with it. The main package PATH.test imports them all.
	for _, p := range job.Named {
		maps.Copy(reach[p.ImportPath], reach[p.ImportPath+".test"])
	}
}
