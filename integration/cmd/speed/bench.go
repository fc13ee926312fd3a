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
	"strings"
	"syscall"
)

// staticcheckTimeChecks are those that look for mistakes with units of time.
const staticcheckTimeChecks = "SA1004,ST1011"

var tools = []string{
	"github.com/timeunits/timeunits/cmd/timeunits",
	"./cmd/floor",
	"github.com/charithe/durationcheck/cmd/durationcheck",
}

const staticcheck = "honnef.co/go/tools/cmd/staticcheck"

// A bench is one module and the tools that run on it.
type bench struct {
	dir      string
	patterns []string
	edited   string // a file in dir, or ""
	original []byte // its contents
	more     bool   // add staticcheck and plain go vet
	scratch  string // holds the tools and staticcheck's cache
}

// A row is one way to run one tool, with what each run cost.
type row struct {
	name      string
	command   []string
	base      *row // what it is compared with
	afterEdit bool
	once      bool      // it fills a cache, so only its first run counts
	cpu, peak []float64 // of all its processes, in seconds; of the largest, in MB
}

// rows lists the runs in order: those after an edit use what earlier ones cached.
func (b *bench) rows() []*row {
	var rows []*row
	add := func(name string, base *row, command ...string) *row {
		rows = append(rows, &row{name: name, base: base, command: command, afterEdit: strings.HasPrefix(name, "edit, ")})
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
	add("timeunits -cache=off", floor, alone("timeunits", "-cache=off")...)
	if b.edited != "" {
		add("timeunits, first run", floor, alone("timeunits")...).once = true
		peer := add("edit, durationcheck", nil, alone("durationcheck")...)
		add("edit, timeunits", peer, alone("timeunits")...)
		add("edit, hook", peer, tool("timeunits"), "-files", b.edited)
	}
	if b.more {
		add("staticcheck, first run", floor, alone("staticcheck", "-checks="+staticcheckTimeChecks)...).once = true
		vetFloor := add("vet floor, first run", nil, vet("floor")...)
		vetFloor.once = true
		add("vet timeunits, first run", vetFloor, vet("timeunits")...).once = true
	}
	return rows
}

// warm does what no tool should be charged for: it compiles the module and its
// tests, or only runs cgo if no row needs anything compiled.
func (b *bench) warm(ctx context.Context) error {
	work := "-compiled"
	if b.edited != "" || b.more {
		work = "-export"
	}
	cmd := exec.CommandContext(ctx, "go", append([]string{"list", work, "-test", "-deps"}, b.patterns...)...)
	cmd.Dir, cmd.Stderr = b.dir, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("compiling %s: %w", b.dir, err)
	}
	return nil
}

// build links the tools with a new build ID, so that no cache knows them.
func (b *bench) build(ctx context.Context) error {
	args := append([]string{"build", "-ldflags=-buildid=" + rand.Text(), "-o", b.scratch}, tools...)
	if b.more {
		args = append(args, staticcheck)
	}
	if out, err := exec.CommandContext(ctx, "go", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("building the tools, which works in the integration folder only: %w\n%s", err, out)
	}
	return nil
}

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
	cmd.Env = append(cmd.Environ(), "STATICCHECK_CACHE="+filepath.Join(b.scratch, "cache"))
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
