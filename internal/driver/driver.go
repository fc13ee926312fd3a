// Package driver is the binary's front end. A run has four stages, each in a
// package below this one:
//
//   - target turns the operands into packages;
//   - engine has them analysed, from source or by go vet, in a worker process;
//   - patch applies the fixes;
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
	code, err := dispatch(a, os.Args[1:], console)
	console.Status("")
	if err != nil {
		console.Say("%v", err)
	}
	os.Exit(code)
}

// dispatch does what the arguments ask, and returns the exit code.
func dispatch(a *analysis.Analyzer, args []string, console *output.Console) (int, error) {
	if worker.IsAskedFor(args) {
		if err := worker.Main(a, args); err != nil {
			return exitFailure, err
		}
		return exitClean, nil
	}
	opts, err := parse(a, args)
	if err != nil {
		return exitUsage, fmt.Errorf("%w; -help lists the flags", err)
	}
	switch {
	case opts.help:
		text, err := help(a, opts.operands)
		if err != nil {
			return exitUsage, err
		}
		console.Print(text)
		return exitClean, nil
	case opts.version:
		fmt.Printf("%s %s, built with %s\n", a.Name, moduleVersion(), runtime.Version())
		return exitClean, nil
	case opts.lacksOperands():
		console.Print(usage(a))
		return exitFailure, nil
	}
	if err := opts.validate(); err != nil {
		return exitUsage, err
	}
	opts.applyImplications()
	return runUntilInterrupted(&invocation{opts: opts, console: console, here: output.Here()})
}

// runUntilInterrupted catches the first signal, which stops the engine but lets the
// writing of files finish. A second signal ends the process at once.
func runUntilInterrupted(in *invocation) (int, error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop)
	code, err := in.run(ctx)
	if ctx.Err() != nil {
		return exitInterrupted, errors.New(joinClauses("interrupted", in.written))
	}
	return code, err
}

func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
