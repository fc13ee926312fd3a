// Package driver is the binary's front end. A run has four stages, each in a
// package below this one:
//
//   - target turns the operands into packages;
//   - engine has them analysed, by singlechecker or go vet, in a worker process;
//   - patch makes the fixes;
//   - output prints what is left.
//
// When go vet or an engine starts the binary, it is such a worker instead.
package driver

import (
	"context"
	"errors"
	"flag"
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
	code, err := dispatch(a, console)
	if console.Status(""); err != nil {
		console.Say("%v", err)
	}
	os.Exit(code)
}

func dispatch(a *analysis.Analyzer, console *output.Console) (int, error) {
	opts, err := parse(a, os.Args[1:])
	if errors.Is(err, flag.ErrHelp) {
		console.Print(usage(a))
		return exitClean, nil
	} else if err != nil {
		return exitUsage, fmt.Errorf("%w; -help lists the flags", err)
	}
	if task, ok := opts.task(); ok {
		return exitFailure, worker.Main(a, task)
	}
	if opts.version {
		fmt.Printf("%s %s, built with %s\n", a.Name, moduleVersion(), runtime.Version())
		return exitClean, nil
	}
	if len(opts.operands) == 0 && !opts.files && opts.value("why") == "" {
		console.Print(usage(a))
		return exitFailure, nil
	}
	if err := opts.validate(a); err != nil {
		return exitUsage, err
	}

	// A signal stops the engine, but lets the writing of files finish. A second one is not caught.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	code, err := (&invocation{options: opts, name: a.Name, console: console, here: output.Here()}).run(ctx)
	if ctx.Err() != nil {
		return exitInterrupted, errors.New("interrupted")
	}
	return code, err
}

func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
