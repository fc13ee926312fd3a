package driver

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/engine"
	"github.com/timeunits/timeunits/internal/driver/output"
	"github.com/timeunits/timeunits/internal/driver/worker"
)

// report prints the errors and warnings, the findings, the fixes that were left
// out, and last a line with the summary and with what was not checked.
func (in *invocation) report(result *engine.Result, summary string) error {
	for _, line := range slices.Concat(result.Notes, result.Errors) {
		in.console.Print(in.here.ShortenStart(line) + "\n")
	}
	for _, warning := range slices.Concat(in.plan.Warnings, in.unitWarnings(result)) {
		in.console.Say("warning: %s", warning)
	}
	if err := in.printFindings(result); err != nil {
		return fmt.Errorf("printing the findings: %w", err)
	}
	for _, r := range in.rejected {
		in.console.Say("%s", r.describe(in.here))
	}
	closing := joinClauses(summary, output.NotChecked(in.plan.Unchecked, result.Failed, in.here))
	if closing != "" {
		in.console.Say("%s", closing)
	}
	return nil
}

// unitWarnings returns a warning for each -unit setting that names nothing.
func (in *invocation) unitWarnings(result *engine.Result) (warnings []string) {
	// A hook sees only a few packages at a time, and a failed run not all of them.
	sawAllPackages := result.Complete() && !in.opts.files
	for _, name := range worker.UnitNames(in.opts.analyzerFlags) {
		isDeclared, isLoaded := result.Units[name]
		prefix := "-unit " + name + " has no effect, because "
		switch {
		case isLoaded && !isDeclared:
			warnings = append(warnings, prefix+"its package declares no such member")
		case !isLoaded && sawAllPackages:
			warnings = append(warnings, prefix+"no package that the checked code imports has that path")
		}
	}
	return warnings
}

func (in *invocation) printFindings(result *engine.Result) error {
	sources := output.NewSources(in.plan.Sources())
	style := output.Style{Context: in.opts.contextLines}
	switch {
	case in.opts.diff:
		// The patch is the output.
		return nil
	case in.opts.format == "json":
		return output.JSON(os.Stdout, in.console.Name, result.Findings, result.Failed)
	case in.opts.format == "sarif":
		log := output.SARIF{Tool: in.console.Name, Version: moduleVersion(), Root: in.here.Repository(), Sources: sources}
		return log.Print(os.Stdout, result.Findings, result.Errors)
	case in.opts.isQuery:
		_, err := fmt.Print(output.Text(result.Findings, in.here, sources, style))
		return err
	}
	if in.console.Terminal && in.opts.contextLines < 0 {
		style = output.Style{Pointer: true}
	}
	in.console.Print(output.Text(result.Findings, in.here, sources, style))
	return nil
}

// summarize returns what is worth saying of a run that changes no file, or "".
func (in *invocation) summarize(result *engine.Result) string {
	fixable := 0
	for _, f := range result.Findings {
		if f.Fix != nil {
			fixable++
		}
	}
	opts := in.opts
	switch {
	case !result.Complete():
		// The errors are what the user must see to first.
		return ""
	case !opts.isQuery && opts.disablesAll():
		return "nothing was checked, because every check is disabled"
	case !opts.listing.Tests && !opts.files && len(in.plan.Sources()) == 0:
		return "nothing was checked, because these packages have only tests and -test=false leaves those out"
	case opts.isQuery && len(result.Findings) == 0:
		return "there is nothing to show: nothing there is known to hold a time in some unit"
	case in.console.Terminal && fixable > 0:
		return fmt.Sprintf("%s, %d with a fix: -diff shows the fixes, and -fix applies them",
			output.Count(len(result.Findings), "finding", "findings"), fixable)
	}
	return ""
}

// joinClauses joins those clauses that are not empty with semicolons.
func joinClauses(clauses ...string) string {
	return strings.Join(slices.DeleteFunc(clauses, func(clause string) bool { return clause == "" }), "; ")
}
