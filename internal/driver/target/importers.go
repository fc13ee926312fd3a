package target

import (
	"context"
	"maps"
	"slices"
)

// Dependents plans to check the packages in some folders, and all that import
// them in the same module or workspace, named or not. It also tells, for the
// import path of each package that it names, which of the folders that one depends on.
func (plan *Plan) Dependents(ctx context.Context, folders map[string]bool, opts Options) (*Plan, map[string]map[string]bool) {
	wider, depends := &Plan{}, map[string]map[string]bool{}
	for i, narrow := range plan.Jobs {
		if i > 0 && plan.Jobs[i-1].Dir == narrow.Dir {
			continue
		}
		job, err := wider.list(ctx, narrow.Place, []string{"work"}, opts)
		if err != nil || slices.ContainsFunc(narrow.Named, func(p *Package) bool { return folders[p.Dir] && !job.names(p) }) {
			// Outside a module, or in a folder that ./... skips, only what was named can be checked.
			copied := *narrow
			job, copied.Named = &copied, slices.Clone(narrow.Named)
			wider.Jobs = append(wider.Jobs, job)
		}
		for _, p := range job.Loaded { // Each comes after its imports.
			reached := map[string]bool{}
			if folders[p.Dir] {
				reached[p.Dir] = true
			}
			for _, imported := range p.Imports {
				maps.Copy(reached, depends[imported])
			}
			depends[p.ImportPath] = reached
		}
	}
	for _, job := range wider.Jobs {
		job.keep(func(p *Package) bool { return len(depends[p.ImportPath])+len(depends[p.ImportPath+".test"]) > 0 })
		for _, p := range job.Named {
			maps.Copy(depends[p.ImportPath], depends[p.ImportPath+".test"]) // which imports its tests
		}
	}
	return wider, depends
}

// names reports whether a package is among those that the job checks.
func (j *Job) names(p *Package) bool {
	return slices.ContainsFunc(j.Named, func(other *Package) bool { return other.ImportPath == p.ImportPath })
}
