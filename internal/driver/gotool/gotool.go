// Package gotool runs the go command, and knows its releases and folder layout.
package gotool

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// A Place is the folder and the settings with which the go command runs.
type Place struct {
	Dir     string   // absolute
	Env     []string // in addition to the process's
	Overlay Overlay  // that GOFLAGS names, or that holds the fixes on trial; never nil
}

// Command prepares the go command, or a program that runs it.
func (p Place) Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir = p.Dir
	cmd.Env = slices.Concat(cmd.Environ(), p.Env)
	// Ask first, so that the go command can stop its compilers. Killing follows.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 2 * time.Second
	return cmd
}

// Go runs the go command. If it fails, the error holds what it printed.
func (p Place) Go(ctx context.Context, args ...string) (stdout []byte, stderr string, err error) {
	var messages bytes.Buffer
	cmd := p.Command(ctx, "go", args...)
	cmd.Stderr = &messages
	if stdout, err = cmd.Output(); err != nil {
		err = fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(messages.Bytes()))
	}
	return stdout, messages.String(), err
}

// ModuleRoot returns the nearest folder at or above dir that has a go.mod, or "".
func ModuleRoot(dir string) string { return Enclosing(dir, "go.mod") }

// Enclosing returns the nearest folder at or above dir that holds name, or "".
func Enclosing(dir, name string) string {
	for ; ; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// Inside returns path relative to dir, if it is dir or lies below it.
func Inside(dir, path string) (string, bool) {
	relative, err := filepath.Rel(dir, path)
	return relative, err == nil && filepath.IsLocal(relative)
}
