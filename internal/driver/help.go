package driver

import (
	"flag"
	"fmt"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/driver/output"
)

// help returns the usage or, if the first operand is a check, what that one finds.
func help(a *analysis.Analyzer, operands []string) (string, error) {
	if len(operands) == 0 || strings.ContainsAny(operands[0], "./") {
		return usage(a), nil
	}
	if _, text := output.Manual(operands[0]); text != "" {
		return operands[0] + "\n\n" + text + "\n", nil
	}
	return "", fmt.Errorf("there is no check %q; -help lists the checks", operands[0])
}

// usageFormat takes the program's name, the title of the analyzer's documentation, and the rest of that.
const usageFormat = `%[1]s: %[2]s

Usage:
  %[1]s [flags] PACKAGE...
  %[1]s -files [flags] FILE...
  %[1]s -help CHECK

%[3]s

Flags:
`

func usage(a *analysis.Analyzer) string {
	var text strings.Builder
	title, checks, _ := strings.Cut(a.Doc, "\n\n")
	fmt.Fprintf(&text, usageFormat, a.Name, title, checks)
	flags := new(options).ownFlags()
	a.Flags.VisitAll(func(f *flag.Flag) { flags.Var(f.Value, f.Name, f.Usage) })
	flags.SetOutput(&text)
	flags.PrintDefaults()
	return text.String()
}
