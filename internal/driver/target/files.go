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
			plan.Problems = append(plan.Problems, fmt.Sprintf("in %s: %v", root, err))
		}
	}
	return plan, nil
}

// groupByModule returns the full names of the Go files, by the root of their module.
func (plan *Plan) groupByModule(names []string) (map[string][]string, error) {
	modules, skips := map[string][]string{}, skipRules{}
	for _, name := range names {
		if info, err := os.Stat(name); err != nil {
			return nil, err
		} else if info.IsDir() {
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
		switch {
		case root == "":
			plan.Unchecked.NoModule = append(plan.Unchecked.NoModule, file)
		// The name as given counts too, for a whole module that lies in testdata.
		case skips.cover(root, dir) || isHidden(filepath.Base(name)) || !filepath.IsAbs(name) && hasSkippedName(filepath.Dir(name)):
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
		file = here + string(filepath.Separator) + file // Join would cancel a ".." against a link
	}
	dir, _ := filepath.Split(file)
	return filepath.EvalSymlinks(dir)
}

func (plan *Plan) addModule(ctx context.Context, root string, files []string, opts Options) error {
	place, workFile, err := prepare(ctx, root, opts)
	if err != nil {
		return err
	}
	if workFile != "" && workFile != "off" {
		members, _, err := place.Go(ctx, "list", "-m", "-f={{.Dir}}")
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(strings.Split(string(members), "\n"), func(dir string) bool { return sameFile(dir, root) }) {
			place.Env = append(place.Env, "GOWORK=off") // the go command refuses a module that go.work leaves out
		}
	}
	dirs := map[string]bool{}
	for _, file := range files {
		plan.Given[file], dirs["."+filepath.Dir(file)[len(root):]] = true, true
	}
	for _, patterns := range batches(slices.Sorted(maps.Keys(dirs))) {
		job, err := plan.list(ctx, place, patterns, opts)
		if err != nil {
			return err
		}
		for _, p := range job.Named {
			plan.Unchecked.exclude(slices.DeleteFunc(p.Files(p.IgnoredGoFiles), func(file string) bool { return !plan.Given[file] }))
		}
		// To the go command it is an error to name a folder that build tags exclude whole.
		job.Loaded = slices.DeleteFunc(job.Loaded, isExcludedWhole)
		job.keep(func(p *Package) bool { return !isExcludedWhole(p) })
	}
	return nil
}

func isExcludedWhole(p *Package) bool {
	return len(p.Match) > 0 && p.Error != nil && strings.HasPrefix(p.Error.Err, "build constraints exclude all Go files")
}

func sameFile(a, b string) bool {
	first, err1 := os.Stat(a)
	second, err2 := os.Stat(b)
	return err1 == nil && err2 == nil && os.SameFile(first, second)
}
