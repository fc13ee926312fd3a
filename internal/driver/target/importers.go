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
		job, err := new(Plan).list(ctx, narrow.Place, []string{"work"}, opts)
		isLeftOut := func(p *Package) bool {
			return folders[p.Dir] && !slices.ContainsFunc(job.Named, func(listed *Package) bool { return listed.ImportPath == p.ImportPath })
		}
		if err != nil || slices.ContainsFunc(narrow.Named, isLeftOut) {
			// Outside a module, or in a folder that ./... skips, only what was named can be checked.
			job = new(*narrow)
		}
		wider.Jobs = append(wider.Jobs, job)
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
		for _, p := range job.Named {
			maps.Copy(depends[p.ImportPath], depends[p.ImportPath+".test"]) // That one imports the tests.
		}
		job.keep(func(p *Package) bool { return len(depends[p.ImportPath]) > 0 })
	}
	return wider, depends
}
