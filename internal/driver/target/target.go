// Package target turns the operands of the command line, patterns or files,
// into the packages to check. It also notes the code that they leave out.
package target

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/gotool"
)

// Options says how to build the packages, and what to find out about them.
type Options struct {
	Tags      string // the -tags flag, which takes the place of one in GOFLAGS, or ""
	Tests     bool
	Staleness bool // fill in Package.Stale, which means reading every file
}

// A Plan is all that one run checks.
type Plan struct {
	Jobs      []*Job
	Unchecked Unchecked
	Warnings  []string        // the go command's
	Given     map[string]bool // the full names of the files that -files names
	Errors    []string        // why some modules could not be listed
}

// A Job is packages that one go command can load together.
type Job struct {
	gotool.Config
	Tests  bool
	Named  []*Package // those to check
	Loaded []*Package // with their test variants and all dependencies

	patterns []string // patterns that match Named and no more, or nil
}

// Patterns plans to check the packages that the go command's patterns match.
func Patterns(ctx context.Context, patterns []string, opts Options) (*Plan, error) {
	here, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	config, workFile, err := prepare(ctx, here, opts)
	if err != nil {
		return nil, err
	}
	plan := &Plan{}
	job, err := plan.list(ctx, config, patterns, opts)
	if err != nil {
		return nil, err
	}
	if failure := job.Loaded[0].Error; failure != nil && strings.Contains(failure.Err, "modules listed in go.work") {
		plan.Warnings = append(plan.Warnings, `the pattern "work" checks all the modules of a workspace`)
	}
	plan.Unchecked.survey(job, workFile)
	return plan, nil
}

// prepare returns the settings for the go command in dir, and the go.work file
// that it would use there.
func prepare(ctx context.Context, dir string, opts Options) (config gotool.Config, workFile string, err error) {
	config = gotool.Config{Dir: dir, Overlay: gotool.Overlay{}}
	out, _, err := config.Go(ctx, "env", "-json", "GOVERSION", "GOFLAGS", "GOWORK")
	if err != nil {
		return config, "", err
	}
	var env struct{ GOVERSION, GOFLAGS, GOWORK string }
	if err := json.Unmarshal(out, &env); err != nil {
		return config, "", fmt.Errorf("reading the output of go env: %w", err)
	}
	var flags []string
	for _, flag := range gotool.SplitFlags(env.GOFLAGS) {
		switch flag.Name {
		case "cover", "covermode", "coverpkg", "json":
			// These would change what the go command lists.
			continue
		case "overlay":
			if err := config.Overlay.Read(flag.Value, dir); err != nil {
				return config, "", fmt.Errorf("-overlay in GOFLAGS: %w", err)
			}
		}
		flags = append(flags, flag.Text)
	}
	// A profile would make the go command compile every dependency of a main package again.
	flags = append(flags, "-pgo=off", opts.Tags)
	config.Env = []string{"GOFLAGS=" + strings.Join(flags, " "), "GOPACKAGESDRIVER=off"}
	return config, env.GOWORK, gotool.CheckRelease(runtime.Version(), env.GOVERSION)
}

// keep drops the named packages that fail a test.
func (j *Job) keep(test func(*Package) bool) {
	before := len(j.Named)
	j.Named = slices.DeleteFunc(slices.Clone(j.Named), func(p *Package) bool { return !test(p) })
	if len(j.Named) < before {
		j.patterns = nil
	}
}

// Operands returns one or more command lines' worth of patterns for some of
// the named packages.
func (j *Job) Operands(pkgs []*Package) [][]string {
	if len(pkgs) == len(j.Named) && len(pkgs) > 0 && j.patterns != nil {
		return [][]string{j.patterns}
	}
	var paths []string
	for _, p := range pkgs {
		paths = append(paths, p.ImportPath)
	}
	return batches(paths)
}

// maxOperands is the bytes of operands on one command line. It leaves room for
// flags under the limit of Windows, 32,767 characters.
const maxOperands = 24_000

// batches splits operands into lists that each fit on a command line.
func batches(operands []string) [][]string {
	var all [][]string
	size := maxOperands
	for _, operand := range operands {
		length := len(` ""`) + len(operand)
		size += length
		if size > maxOperands {
			all, size = append(all, nil), length
		}
		all[len(all)-1] = append(all[len(all)-1], operand)
	}
	return all
}

// HasOverlay reports whether the go command reads some files in place of others.
func (plan *Plan) HasOverlay() bool {
	return slices.ContainsFunc(plan.Jobs, func(job *Job) bool { return len(job.Overlay) > 0 })
}

// Sources returns the full names of the files that the plan checks.
func (plan *Plan) Sources() (files []string) {
	for _, job := range plan.Jobs {
		for _, p := range job.Named {
			files = append(files, job.sources(p)...)
		}
	}
	return files
}
