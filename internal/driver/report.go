package driver

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/check"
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
	for _, name := range in.unitNames() {
		if declared, loaded := result.Units[name]; loaded && !declared {
			in.console.Say("warning: -unit %s has no effect, because its package declares no such member", name)
		} else if !loaded && !failed(result) && len(in.plan.Jobs) > 0 {
			in.console.Say("warning: -unit %s has no effect, because no package that the checked code imports has that path", name)
		}
	}
	if err := in.printFindings(result); err != nil {
		return fmt.Errorf("printing the findings: %w", err)
	}
	if tally == "" {
		tally = in.remark(result)
	}
	parts := []string{tally, output.NotChecked(in.plan.Unchecked, result.Failed, in.here)}
	if parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" }); len(parts) > 0 {
		in.console.Say("%s", strings.Join(parts, "; "))
	}
	return nil
}

func (in *invocation) printFindings(result *engine.Result) (err error) {
	style := output.Style{Context: in.context}
	switch {
	case in.diff: // the patch is the output
	case in.format == "json":
		err = output.JSON(os.Stdout, in.name, result.Findings, result.Failed)
	case in.format == "sarif":
		tool := output.Tool{Name: in.name, Version: moduleVersion()}
		for _, c := range check.All() {
			tool.Rules = append(tool.Rules, output.Rule{Name: c.Name, Summary: c.Summary, Help: plainHelpOn(c.Name), Markdown: pageLink.ReplaceAllString(helpOn(c.Name), "$1")})
		}
		err = output.SARIF(os.Stdout, tool, in.here.Repository(), result.Findings, result.Problems)
	case in.isQuery():
		_, err = fmt.Print(output.Text(result.Findings, in.here, style))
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
	case !in.isQuery() && in.disablesAll():
		return "nothing was checked, because every check is disabled"
	case !in.tests && !in.files && len(in.plan.Sources()) == 0 && !failed(result):
		return "nothing was checked, because these packages have only tests and -test=false leaves those out"
	case in.isQuery() && len(result.Findings) == 0 && !failed(result):
		return "there is nothing to show: no code there looks like a time"
	case in.console.Terminal && fixable > 0:
		return fmt.Sprintf("%s, %d with a fix: -diff shows the fixes, and -fix applies them",
			output.Count(len(result.Findings), "finding", "findings"), fixable)
	}
	return ""
}
