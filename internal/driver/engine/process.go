package engine

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/gotool"
	"github.com/timeunits/timeunits/internal/driver/target"
	"github.com/timeunits/timeunits/internal/driver/worker"
)

// start runs an engine on some packages, and reports whether it met no problem.
func (r *run) start(ctx context.Context, cached bool, pkgs []*target.Package) (ok bool, err error) {
	self, err := os.Executable()
	if err != nil {
		return false, err
	}
	replace := maps.Clone(r.job.Overlay)
	command, overlayFlag := []string{self, "-test=" + strconv.FormatBool(r.job.Tests)}, worker.OverlayFlag
	if cached {
		// Without -json, go vet would try to read the records as its own format.
		command, overlayFlag = []string{"go", "vet", "-vettool=" + self, "-json"}, "overlay"
	}
	if cached && !r.job.Tests { // go vet has no flag to leave tests out, so the overlay hides them.
		pkgs = slices.DeleteFunc(slices.Clone(pkgs), func(p *target.Package) bool { return r.variants(p) == nil })
		for _, p := range pkgs {
			for _, file := range p.Files(p.TestGoFiles, p.XTestGoFiles) {
				if !p.Downloaded() { // The go command allows no overlay in the module cache.
					replace[file] = ""
				}
			}
		}
	}
	if len(replace) > 0 {
		file, err := os.CreateTemp("", "timeunits-*.json")
		if err != nil {
			return false, err
		}
		defer func() { _ = os.Remove(file.Name()) }() // It is only a temporary file.
		if err := errors.Join(json.NewEncoder(file).Encode(gotool.OverlayFile{Replace: replace}), file.Close()); err != nil {
			return false, err
		}
		command = append(command, "-"+overlayFlag+"="+file.Name())
	}
	ok = true
	for _, operands := range r.job.Operands(pkgs) {
		r.Progress("loading the packages")
		messages, err := r.read(r.job.Command(ctx, command[0], slices.Concat(command[1:], r.Flags, []string{"-" + worker.RecordsFlag, "--"}, operands)...))
		exit, exited := errors.AsType[*exec.ExitError](err)
		switch {
		case err == nil && !cached:
			r.Notes = append(r.Notes, messages...)
		case err == nil: // what go vet says besides is the C compiler's warnings
		case exited && exit.ExitCode() == 1 && len(messages) > 0:
			r.complain(messages)
			ok = false
		case !cached && exited && !exit.Exited():
			return false, fmt.Errorf("the analysis was stopped (%w); if memory ran out, -cache=on needs less", err)
		default:
			return false, fmt.Errorf("the analysis failed: %w\n%s", err, strings.Join(messages, "\n"))
		}
	}
	return ok, nil
}

// read runs an engine, receives its records, and returns its other messages.
// Records come on standard output, but through Go 1.25's vet on standard error.
func (r *run) read(cmd *exec.Cmd) (messages []string, err error) {
	take := func(output io.Reader) {
		lines := bufio.NewScanner(output)
		for lines.Buffer(nil, math.MaxInt); lines.Scan(); {
			if record, ok := worker.ParseRecord(lines.Text()); ok {
				r.receive(record)
			} else if !noise.Match(lines.Bytes()) {
				messages = append(messages, lines.Text())
			}
		}
	}
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	if err = cmp.Or(err, cmd.Start()); err == nil {
		take(stdout)
		err = cmd.Wait()
		take(&stderr)
	}
	return messages, err
}

// noise matches go vet's headings and empty reports, and what singlechecker says
// of each importer of a broken package.
var noise = regexp.MustCompile(`^(# .*|\{\}|\w+: (analysis skipped due to errors in package|failed prerequisites: .*)|)$`)

var fileAtStart = regexp.MustCompile(`^(\w:)?[^:\t]+\.go:`)

// complain adds problems, each once and with the full path of its file.
func (r *run) complain(problems []string) {
	for _, problem := range problems {
		problem = fileAtStart.ReplaceAllStringFunc(problem, func(file string) string { return gotool.Within(r.job.Dir, file) })
		if !slices.Contains(r.Problems, problem) {
			r.Problems = append(r.Problems, problem)
		}
	}
}
