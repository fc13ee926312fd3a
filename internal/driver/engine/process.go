package engine

import (
	"bufio"
	"bytes"
	"context"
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

// runVet runs the cached engine on some packages, and reports whether they all compile.
func (r *run) runVet(ctx context.Context, pkgs []*target.Package) (compiles bool, err error) {
	self, err := os.Executable()
	if err != nil {
		return false, err
	}
	overlay := r.job.Overlay
	if !r.job.Tests {
		pkgs = slices.DeleteFunc(slices.Clone(pkgs), func(p *target.Package) bool { return len(r.variants(p)) == 0 })
		overlay = withoutTests(overlay, pkgs)
	}
	overlayFile, err := overlay.WriteTemp()
	if err != nil {
		return false, err
	}
	defer func() { _ = os.Remove(overlayFile) }() // It is only a temporary file.

	// Without -json, go vet would try to read the records as its own format.
	command := []string{"go", "vet", "-vettool=" + self, "-json", "-overlay=" + overlayFile}
	compiles = true
	for _, operands := range r.job.Operands(pkgs) {
		// When it succeeds, all that go vet says is the C compiler's warnings.
		messages, err := r.runWorkers(ctx, command, overlayFile, operands)
		switch {
		case isAboutTheCode(err, messages):
			r.addErrors(messages)
			compiles = false
		case err != nil:
			return false, failure(err, messages)
		}
	}
	return compiles, nil
}

// withoutTests returns an overlay that also hides the test files of some packages,
// since go vet has no flag to leave tests out.
func withoutTests(overlay gotool.Overlay, pkgs []*target.Package) gotool.Overlay {
	overlay = maps.Clone(overlay)
	for _, p := range pkgs {
		// The go command allows no overlay in the module cache.
		if p.Downloaded() {
			continue
		}
		for _, file := range p.Files(p.TestGoFiles, p.XTestGoFiles) {
			overlay[file] = ""
		}
	}
	return overlay
}

// runUncached runs the uncached engine on some packages.
func (r *run) runUncached(ctx context.Context, pkgs []*target.Package) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	overlayFile, err := r.job.Overlay.WriteTemp()
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(overlayFile) }() // It is only a temporary file.

	command := []string{self, "-test=" + strconv.FormatBool(r.job.Tests)}
	for _, operands := range r.job.Operands(pkgs) {
		messages, err := r.runWorkers(ctx, command, overlayFile, operands)
		switch {
		case err == nil:
			r.result.Notes = append(r.result.Notes, messages...)
		case isAboutTheCode(err, messages):
			r.addErrors(messages)
		case wasKilled(err):
			return fmt.Errorf("the analysis was stopped (%w); if memory ran out, -cache=on needs less", err)
		default:
			return failure(err, messages)
		}
	}
	return nil
}

// isAboutTheCode reports whether an engine has failed for errors in the code, which its messages name.
func isAboutTheCode(err error, messages []string) bool {
	exit, ok := errors.AsType[*exec.ExitError](err)
	return ok && exit.ExitCode() == 1 && len(messages) > 0
}

func wasKilled(err error) bool {
	exit, ok := errors.AsType[*exec.ExitError](err)
	return ok && !exit.Exited()
}

func failure(err error, messages []string) error {
	return fmt.Errorf("the analysis failed: %w\n%s", err, strings.Join(messages, "\n"))
}

// runWorkers runs a command that is a worker or starts some. It receives their
// records, and returns the other lines that they print.
func (r *run) runWorkers(ctx context.Context, command []string, overlayFile string, operands []string) ([]string, error) {
	r.opts.Progress("loading the packages")
	args := slices.Concat(command[1:], r.opts.Flags, []string{"-" + worker.RecordsFlag, "--"}, operands)
	cmd := r.job.Command(ctx, command[0], args...)
	cmd.Env = append(cmd.Env, worker.OverlayVariable+"="+overlayFile)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	messages := r.receiveAll(stdout)
	err = cmd.Wait()
	// The vet of Go 1.25 passes the records on to standard error.
	return append(messages, r.receiveAll(&stderr)...), err
}

// receiveAll receives the records in some output, and returns its other lines.
func (r *run) receiveAll(output io.Reader) (messages []string) {
	lines := bufio.NewScanner(output)
	lines.Buffer(nil, math.MaxInt)
	for lines.Scan() {
		if record, ok := worker.ParseRecord(lines.Text()); ok {
			r.receive(record)
		} else if !noise.Match(lines.Bytes()) {
			messages = append(messages, lines.Text())
		}
	}
	return messages
}

// noise matches empty lines, go vet's headings and empty reports, and what
// singlechecker says of each importer of a broken package.
var noise = regexp.MustCompile(`^(|# .*|\{\}|\w+: (analysis skipped due to errors in package|failed prerequisites: .*))$`)

// fileAtStart matches the file with which an error begins, with any drive letter.
var fileAtStart = regexp.MustCompile(`^(\w:)?[^:\t]+\.go:`)

// addErrors adds errors to the result, each once and with the full path of its file.
func (r *run) addErrors(texts []string) {
	fullPath := func(file string) string { return gotool.Within(r.job.Dir, file) }
	for _, text := range texts {
		text = fileAtStart.ReplaceAllStringFunc(text, fullPath)
		// The compiler names the file that it has read, which the user may never have seen.
		for original, replacement := range r.job.Overlay {
			if rest, ok := strings.CutPrefix(text, replacement+":"); ok && replacement != "" {
				text = original + ":" + rest
			}
		}
		if !slices.Contains(r.result.Errors, text) {
			r.result.Errors = append(r.result.Errors, text)
		}
	}
}
