package target

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/gotool"
)

// Files plans to check the packages that hold the given files, each within its
// nearest module. It leaves out what ./... would.
func Files(ctx context.Context, names []string, opts Options) (*Plan, error) {
	plan := &Plan{Given: map[string]bool{}}
	modules, err := plan.groupByModule(names)
	if err != nil {
		return nil, err
	}
	for _, root := range slices.Sorted(maps.Keys(modules)) {
		if err := plan.addModule(ctx, root, modules[root], opts); err != nil {
			plan.Errors = append(plan.Errors, fmt.Sprintf("in %s: %v", root, err))
		}
	}
	return plan, nil
}

// groupByModule returns the full names of the Go files, by the root of their module.
func (plan *Plan) groupByModule(names []string) (map[string][]string, error) {
	modules, skips := map[string][]string{}, skipRules{}
	for _, name := range names {
		info, err := os.Stat(name)
		if err != nil {
			return nil, err
		}
		if info.IsDir() {
			return nil, fmt.Errorf("%s is a folder; -files takes Go files, and without it packages", name)
		}
		if filepath.Ext(name) != ".go" {
			continue
		}
		dir, err := realFolder(name)
		if err != nil {
			return nil, err
		}
		file, root := filepath.Join(dir, filepath.Base(name)), gotool.ModuleRoot(dir)
		// The name as given counts too, for a whole module that lies in testdata.
		isGivenAsSkipped := !filepath.IsAbs(name) && hasSkippedName(filepath.Dir(name))
		switch {
		case root == "":
			plan.Unchecked.NoModule = append(plan.Unchecked.NoModule, file)
		case skips.cover(root, dir) || isHidden(filepath.Base(name)) || isGivenAsSkipped:
			plan.Unchecked.Skipped = append(plan.Unchecked.Skipped, file)
		default:
			modules[root] = append(modules[root], file)
		}
	}
	return modules, nil
}

// realFolder returns the folder of a file, with no symbolic link in it.
func realFolder(file string) (string, error) {
	if !filepath.IsAbs(file) {
		here, err := os.Getwd()
		if err != nil {
			return "", err
		}
		file = here + string(filepath.Separator) + file // filepath.Join would cancel a ".." against a link.
	}
	dir, _ := filepath.Split(file)
	return filepath.EvalSymlinks(dir)
}

// addModule adds the jobs for some files of the module at root.
func (plan *Plan) addModule(ctx context.Context, root string, files []string, opts Options) error {
	config, workFile, err := prepare(ctx, root, opts)
	if err != nil {
		return err
	}
	if workFile != "" && workFile != "off" {
		members, _, err := config.Go(ctx, "list", "-m", "-f={{.Dir}}")
		if err != nil {
			return err
		}
		// The go command refuses a module that go.work leaves out.
		isRoot := func(dir string) bool { return sameFile(dir, root) }
		if !slices.ContainsFunc(strings.Split(string(members), "\n"), isRoot) {
			config.Env = append(config.Env, "GOWORK=off")
		}
	}
	dirs := map[string]bool{}
	for _, file := range files {
		plan.Given[file] = true
		dirs["."+strings.TrimPrefix(filepath.Dir(file), root)] = true
	}
	for _, patterns := range batches(slices.Sorted(maps.Keys(dirs))) {
		job, err := plan.list(ctx, config, patterns, opts)
		if err != nil {
			return err
		}
		for _, p := range job.Named {
			for _, file := range p.Files(p.IgnoredGoFiles) {
				if plan.Given[file] {
					plan.Unchecked.exclude(file)
				}
			}
		}
		// To the go command it is an error to name a folder that build tags exclude whole.
		job.Loaded = slices.DeleteFunc(job.Loaded, isExcludedWhole)
		job.keep(func(p *Package) bool { return !isExcludedWhole(p) })
	}
	return nil
}

func isExcludedWhole(p *Package) bool {
	isNamed := len(p.Match) > 0
	return isNamed && p.Error != nil && strings.HasPrefix(p.Error.Err, "build constraints exclude all Go files")
}

func sameFile(a, b string) bool {
	first, err1 := os.Stat(a)
	second, err2 := os.Stat(b)
	return err1 == nil && err2 == nil && os.SameFile(first, second)
}
