// Package gotool runs the go command, and knows its releases and folder layout.
package gotool

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"
)

// A Config is the folder and the settings with which the go command runs.
type Config struct {
	Dir     string   // absolute
	Env     []string // in addition to the process's
	Overlay Overlay  // the one that GOFLAGS names, or the one with the fixes on trial; never nil
}

// Command prepares the go command, or a program that runs it.
func (c Config) Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir = c.Dir
	cmd.Env = slices.Concat(cmd.Environ(), c.Env)
	// Ask first, so that the go command can stop its compilers. Killing follows.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 2 * time.Second
	return cmd
}

// Go runs the go command. If it fails, the error holds what it printed.
func (c Config) Go(ctx context.Context, args ...string) (stdout []byte, stderr string, err error) {
	var messages bytes.Buffer
	cmd := c.Command(ctx, "go", args...)
	cmd.Stderr = &messages
	stdout, err = cmd.Output()
	if err != nil {
		err = fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(messages.Bytes()))
	}
	return stdout, messages.String(), err
}
