// Package driver is the binary's front end. A run has four stages, each in a
// package below this one:
//
//   - target turns the operands into packages;
//   - engine has them analysed, from source or by go vet, in a worker process;
//   - patch makes the fixes;
//   - output prints what is left.
//
// When go vet or an engine starts the binary, it is such a worker instead.
package driver

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/driver/output"
	"github.com/timeunits/timeunits/internal/driver/worker"
)

// The exit codes are singlechecker's.
const (
	exitClean    = 0
	exitFailure  = 1
	exitUsage    = 2
	exitFindings = 3

	exitInterrupted = 130 // as a shell reports Ctrl-C
)

// Main runs the analyzer as the command line asks, and exits.
func Main(a *analysis.Analyzer) {
	console := output.NewConsole(a.Name)
	code, err := dispatch(a, console)
	if console.Status(""); err != nil {
		console.Say("%v", err)
		code = max(code, exitFailure)
	}
	os.Exit(code)
}

// dispatch returns the exit code. An error makes that a failure at least.
func dispatch(a *analysis.Analyzer, console *output.Console) (int, error) {
	opts, err := parse(a, os.Args[1:])
	if err != nil {
		return exitUsage, fmt.Errorf("%w; -help lists the flags", err)
	}
	switch {
	case opts.help:
		text, err := help(a, opts.operands)
		if console.Print(text); err != nil {
			return exitUsage, err
		}
		return exitClean, nil
	case opts.isWorker():
		return exitClean, worker.Main(a, opts.task)
	case opts.version:
		fmt.Printf("%s %s, built with %s\n", a.Name, moduleVersion(), runtime.Version())
		return exitClean, nil
	case len(opts.operands) == 0 && !opts.files && opts.why.File == "":
		console.Print(usage(a))
		return exitFailure, nil
	}
	if err := opts.validate(); err != nil {
		return exitUsage, err
	}

	// A signal stops the engine, but lets the writing of files finish. A second one is not caught.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop)
	in := &invocation{options: opts, console: console, here: output.Here()}
	code, err := in.run(ctx)
	if ctx.Err() != nil {
		return exitInterrupted, errors.New(strings.TrimSuffix("interrupted; "+in.written, "; "))
	}
	return code, err
}

func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
