package driver

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/engine"
	"github.com/timeunits/timeunits/internal/driver/output"
)

// report prints the problems and warnings, the findings, and the closing line.
func (in *invocation) report(result *engine.Result, tally string) error {
	for _, line := range slices.Concat(result.Notes, result.Problems) {
		for _, dir := range in.here {
			line = strings.TrimPrefix(line, dir+string(os.PathSeparator))
		}
		in.console.Print(line + "\n")
	}
	for _, warning := range in.plan.Warnings {
		in.console.Say("warning: %s", warning)
	}
	for _, setting := range in.task.Units {
		name, _, _ := strings.Cut(setting, "=")
		if declared, loaded := result.Units[name]; loaded && !declared {
			in.console.Say("warning: -unit %s has no effect, because its package declares no such member", name)
		} else if !loaded && result.Complete() && !in.files { // A hook sees only a few packages at a time.
			in.console.Say("warning: -unit %s has no effect, because no package that the checked code imports has that path", name)
		}
	}
	if err := in.printFindings(result); err != nil {
		return fmt.Errorf("printing the findings: %w", err)
	}
	closing := cmp.Or(tally, in.remark(result)) + "; " + output.NotChecked(in.plan.Unchecked, result.Failed, in.here)
	if closing = strings.Trim(closing, "; "); closing != "" {
		in.console.Say("%s", closing)
	}
	return nil
}

func (in *invocation) printFindings(result *engine.Result) (err error) {
	style := output.Style{Context: in.context}
	switch {
	case in.diff: // the patch is the output
	case in.format == "json":
		err = output.JSON(os.Stdout, in.console.Name, result.Findings, result.Failed)
	case in.format == "sarif":
		err = output.SARIF(os.Stdout, in.console.Name, moduleVersion(), in.here.Repository(), result.Findings, result.Problems)
	case in.query:
		_, err = fmt.Print(output.Text(result.Findings, in.here, style), output.Protection(result.Findings))
	default:
		if in.console.Terminal && in.context < 0 {
			style = output.Style{Pointer: true}
		}
		in.console.Print(output.Text(result.Findings, in.here, style))
	}
	return err
}

// remark returns what is worth saying of a run that fixes nothing, or "".
func (in *invocation) remark(result *engine.Result) string {
	fixable := 0
	for _, f := range result.Findings {
		if f.Fix != nil {
			fixable++
		}
	}
	switch {
	case !result.Complete(): // The errors come first.
	case !in.query && in.disablesAll():
		return "nothing was checked, because every check is disabled"
	case !in.listing.Tests && !in.files && len(in.plan.Sources()) == 0:
		return "nothing was checked, because these packages have only tests and -test=false leaves those out"
	case in.query && len(result.Findings) == 0:
		return "there is nothing to show: no code there looks like a time"
	case in.console.Terminal && fixable > 0:
		return fmt.Sprintf("%s, %d with a fix: -diff shows the fixes, and -fix applies them",
			output.Count(len(result.Findings), "finding", "findings"), fixable)
	}
	return ""
}
