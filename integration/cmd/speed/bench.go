//go:build unix

package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"syscall"
)

// staticcheckTimeChecks are those that look for mistakes with units of time.
const staticcheckTimeChecks = "SA1004,ST1011"

var tools = []string{
	"github.com/timeunits/timeunits/cmd/timeunits",
	"./cmd/floor",
	"github.com/charithe/durationcheck/cmd/durationcheck",
	"honnef.co/go/tools/cmd/staticcheck",
}

// A bench is one module and the tools that run on it.
type bench struct {
	dir      string
	patterns []string
	edited   string // a file in dir, or ""
	original []byte // its contents
	scratch  string // holds the tools and staticcheck's cache
}

// A row is one way to run one tool, with what each run cost.
type row struct {
	name      string
	command   []string
	base      *row // what it is compared with
	afterEdit bool
	peer      bool      // another linter, which is run only once
	cpu, peak []float64 // of all its processes, in seconds; of the largest, in MB
}

// rows lists the runs in order: those after an edit use what the cold ones cached.
func (b *bench) rows() []*row {
	var rows []*row
	add := func(name string, base *row, command ...string) *row {
		rows = append(rows, &row{name: name, base: base, command: command})
		return rows[len(rows)-1]
	}
	tool := func(name string) string { return filepath.Join(b.scratch, name) }
	alone := func(name string, flags ...string) []string {
		return slices.Concat([]string{tool(name)}, flags, b.patterns)
	}
	vet := func(name string) []string {
		return append([]string{"go", "vet", "-vettool=" + tool(name)}, b.patterns...)
	}

	floor := add("floor", nil, alone("floor")...)
	cold := add("timeunits", floor, alone("timeunits")...)
	add("durationcheck", floor, alone("durationcheck")...).peer = true
	add("staticcheck", floor, alone("staticcheck", "-checks="+staticcheckTimeChecks)...).peer = true
	add("vet timeunits", add("vet floor", nil, vet("floor")...), vet("timeunits")...)
	if b.edited != "" {
		first := len(rows)
		add("edit, vet timeunits", add("edit, vet floor", nil, vet("floor")...), vet("timeunits")...)
		add("edit, hook", cold, tool("timeunits"), "-files", b.edited)
		for _, r := range rows[first:] {
			r.afterEdit = true
		}
	}
	return rows
}

// warm compiles the module and its tests, which no tool should be charged for.
func (b *bench) warm(ctx context.Context) error {
	cmd := exec.CommandContext(ctx, "go", append([]string{"list", "-export", "-test", "-deps"}, b.patterns...)...)
	cmd.Dir, cmd.Stderr = b.dir, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("compiling %s: %w", b.dir, err)
	}
	return nil
}

// build links the tools with a new build ID, so that no cache knows them.
func (b *bench) build(ctx context.Context) error {
	args := append([]string{"build", "-ldflags=-buildid=" + rand.Text(), "-o", b.scratch}, tools...)
	if out, err := exec.CommandContext(ctx, "go", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("building the tools, which works in the integration folder only: %w\n%s", err, out)
	}
	return os.RemoveAll(b.staticcheckCache())
}

func (b *bench) staticcheckCache() string { return filepath.Join(b.scratch, "cache") }

// rewrite gives the edited file its original contents and a suffix.
func (b *bench) rewrite(suffix string) error {
	return os.WriteFile(filepath.Join(b.dir, b.edited), slices.Concat(b.original, []byte(suffix)), 0o600)
}

var finding = regexp.MustCompile(`\.go:\d+:`)

func (b *bench) measure(ctx context.Context, r *row) error {
	if b.edited != "" {
		suffix := ""
		if r.afterEdit {
			suffix = "\n// " + rand.Text() + "\n"
		}
		if err := b.rewrite(suffix); err != nil {
			return err
		}
	}
	cmd := exec.CommandContext(ctx, r.command[0], r.command[1:]...)
	cmd.Dir = b.dir
	cmd.Env = append(cmd.Environ(), "STATICCHECK_CACHE="+b.staticcheckCache())
	// The module compiles, so a tool that fails and names no line has not run.
	if out, err := cmd.CombinedOutput(); err != nil && (ctx.Err() != nil || !finding.Match(out)) {
		return fmt.Errorf("%w\n%s", err, out)
	}
	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" { // which counts bytes, not kilobytes
		peak /= 1024
	}
	r.cpu = append(r.cpu, (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds())
	r.peak = append(r.peak, peak)
	return nil
}
