package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/timeunits/timeunits/internal/driver/gotool"
	"github.com/timeunits/timeunits/internal/driver/target"
	"github.com/timeunits/timeunits/internal/driver/worker"
)

// start runs an engine on some packages, and reports whether it met no problem.
func (r *run) start(ctx context.Context, kind Kind, pkgs []*target.Package) (ok bool, err error) {
	self, err := os.Executable()
	if err != nil {
		return false, err
	}
	replace := map[string]string{}
	maps.Copy(replace, r.job.Overlay.Replace)
	maps.Copy(replace, r.Copies)
	command, overlayFlag := []string{self, "-test=" + strconv.FormatBool(r.job.Tests)}, worker.OverlayFlag
	if kind == Cached {
		// Without -json, go vet would try to read the records as its own format.
		command, overlayFlag = []string{"go", "vet", "-vettool=" + self, "-json"}, "overlay"
		if !r.job.Tests {
			hideTests(pkgs, replace)
			pkgs = slices.DeleteFunc(slices.Clone(pkgs), func(p *target.Package) bool { return r.variants(p) == nil })
		}
	}
	if len(replace) > 0 {
		file, err := os.CreateTemp("", "timeunits-*.json")
		if err != nil {
			return false, err
		}
		defer func() { _ = os.Remove(file.Name()) }() // It is only a temporary file.
		if err := errors.Join(json.NewEncoder(file).Encode(gotool.Overlay{Replace: replace}), file.Close()); err != nil {
			return false, err
		}
		command = append(command, "-"+overlayFlag+"="+file.Name())
	}
	ok = true
	for _, operands := range r.job.Operands(pkgs) {
		r.Progress(len(r.records), len(r.folders))
		messages, err := r.read(r.job.Command(ctx, command[0], slices.Concat(command[1:], r.Flags, []string{"-" + worker.RecordsFlag, "--"}, operands)...))
		exit, exited := errors.AsType[*exec.ExitError](err)
		switch {
		case err == nil && kind == Direct:
			r.result.Notes = append(r.result.Notes, messages...)
		case err == nil: // what go vet says besides is the C compiler's warnings
		case exited && exit.ExitCode() == 1 && len(messages) > 0:
			r.complain(messages)
			ok = false
		case kind == Direct && exited && !exit.Exited():
			return false, fmt.Errorf("the analysis was stopped (%w); if memory ran out, -cache=on needs far less", err)
		default:
			return false, fmt.Errorf("the analysis failed: %w\n%s", err, strings.Join(messages, "\n"))
		}
	}
	return ok, nil
}

// hideTests takes the test files of some packages out of an overlay's view, since
// go vet has no flag for that.
func hideTests(pkgs []*target.Package, replace map[string]string) {
	for _, p := range pkgs {
		if !p.Downloaded() { // The go command allows no overlay in the module cache.
			for _, file := range p.Files(p.TestGoFiles, p.XTestGoFiles) {
				replace[file] = ""
			}
		}
	}
}

// read runs an engine, receives its records, and returns its other messages.
// Records come on standard output, but through Go 1.25's vet on standard error.
func (r *run) read(cmd *exec.Cmd) (messages []string, err error) {
	var mutex sync.Mutex
	each := func(line string) {
		mutex.Lock()
		defer mutex.Unlock()
		if record, ok := worker.ParseRecord(line); ok {
			r.receive(record)
		} else if !noise.MatchString(line) {
			messages = append(messages, line)
		}
	}
	cmd.Stdout, cmd.Stderr = &lineWriter{each: each}, &lineWriter{each: each}
	err = cmd.Run()
	return messages, err
}

// noise matches go vet's headings and empty reports, and what singlechecker says
// of each importer of a broken package.
var noise = regexp.MustCompile(`^(# .*|\{\}|\w+: (analysis skipped due to errors in package|failed prerequisites: .*)|)$`)

// A lineWriter calls a function for each line that is written to it.
type lineWriter struct {
	each    func(line string)
	partial []byte
}

func (w *lineWriter) Write(text []byte) (int, error) {
	for part := range bytes.Lines(text) {
		if w.partial = append(w.partial, part...); bytes.HasSuffix(part, []byte("\n")) {
			w.each(strings.TrimRight(string(w.partial), "\r\n"))
			w.partial = w.partial[:0]
		}
	}
	return len(text), nil
}

var fileAtStart = regexp.MustCompile(`^(\w:)?[^:\t]+\.go:`)

// complain adds problems, each once and with the full path of its file.
func (r *run) complain(problems []string) {
	for _, problem := range problems {
		problem = fileAtStart.ReplaceAllStringFunc(problem, func(file string) string { return gotool.Within(r.job.Dir, file) })
		if !slices.Contains(r.result.Problems, problem) {
			r.result.Problems = append(r.result.Problems, problem)
		}
	}
}
