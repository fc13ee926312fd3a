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
	Problems  []string        // why some modules could not be listed
}

// A Job is packages that one go command can load together.
type Job struct {
	gotool.Place
	Tests  bool
	Named  []*Package // those to check
	Loaded []*Package // with their test variants and all dependencies

	patterns []string // which match Named and no more, or nil
}

// Patterns plans to check the packages that the go command's patterns match.
func Patterns(ctx context.Context, patterns []string, opts Options) (*Plan, error) {
	here, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	place, workFile, err := prepare(ctx, here, opts)
	if err != nil {
		return nil, err
	}
	plan := &Plan{}
	job, err := plan.list(ctx, place, patterns, opts)
	if err != nil {
		return nil, err
	}
	if job.Loaded[0].Error != nil && strings.Contains(job.Loaded[0].Error.Err, "modules listed in go.work") {
		plan.Warnings = append(plan.Warnings, `the pattern "work" checks all the modules of a workspace`)
	}
	plan.Unchecked.survey(job, workFile)
	return plan, nil
}

// prepare returns the settings for the go command in dir, and the go.work file
// that it would use there.
func prepare(ctx context.Context, dir string, opts Options) (place gotool.Place, workFile string, err error) {
	place = gotool.Place{Dir: dir, Overlay: gotool.Overlay{}}
	out, _, err := place.Go(ctx, "env", "-json", "GOVERSION", "GOFLAGS", "GOWORK")
	if err != nil {
		return place, "", err
	}
	var env struct{ GOVERSION, GOFLAGS, GOWORK string }
	if err := json.Unmarshal(out, &env); err != nil {
		return place, "", fmt.Errorf("reading the output of go env: %w", err)
	}
	var flags []string
	for flag := range strings.FieldsSeq(env.GOFLAGS) {
		switch name, value, _ := strings.Cut(strings.TrimLeft(flag, "-"), "="); name {
		case "cover", "covermode", "coverpkg", "json": // These would change what the go command lists.
			continue
		case "overlay":
			if err := place.Overlay.Read(value, dir); err != nil {
				return place, "", fmt.Errorf("-overlay in GOFLAGS: %w", err)
			}
		}
		flags = append(flags, flag)
	}
	// A profile would make the go command compile every dependency of a main package again.
	place.Env = []string{"GOFLAGS=" + strings.Join(flags, " ") + " -pgo=off " + opts.Tags, "GOPACKAGESDRIVER=off"}
	return place, env.GOWORK, gotool.CheckRelease(runtime.Version(), env.GOVERSION)
}

// keep drops the named packages that fail a test.
func (j *Job) keep(test func(*Package) bool) {
	before := len(j.Named)
	if j.Named = slices.DeleteFunc(slices.Clone(j.Named), func(p *Package) bool { return !test(p) }); len(j.Named) < before {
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

func batches(operands []string) [][]string {
	var all [][]string
	size := maxOperands
	for _, operand := range operands {
		length := len(` ""`) + len(operand)
		if size += length; size > maxOperands {
			all, size = append(all, nil), length
		}
		all[len(all)-1] = append(all[len(all)-1], operand)
	}
	return all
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
