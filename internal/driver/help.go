package driver

import (
	"flag"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/docs"
	"github.com/timeunits/timeunits/internal/driver/output"
)

// help prints the usage or, if the first operand is a check, what that one finds.
func help(a *analysis.Analyzer, console *output.Console, operands []string) (int, error) {
	switch {
	case len(operands) == 0 || strings.ContainsAny(operands[0], "./"):
		console.Print(usage(a))
	case helpOn(operands[0]) == "":
		return exitUsage, fmt.Errorf("there is no check %q; -help lists the checks", operands[0])
	default:
		console.Print(operands[0] + "\n\n" + plainHelpOn(operands[0]) + "\n")
	}
	return exitClean, nil
}

// usage returns the text of -help.
func usage(a *analysis.Analyzer) string {
	var text strings.Builder
	title, rest, _ := strings.Cut(a.Doc, "\n\n")
	fmt.Fprintf(&text, "%s: %s\n\nUsage:\n  %[1]s [flags] PACKAGE...\n  %[1]s -files [flags] FILE...\n  %[1]s -help CHECK\n\n%[3]s\n\nFlags:\n", a.Name, title, rest)
	flags := new(options).ownFlags()
	a.Flags.VisitAll(func(f *flag.Flag) { flags.Var(f.Value, f.Name, f.Usage) })
	flags.SetOutput(&text)
	flags.PrintDefaults()
	return text.String()
}

// helpOn returns the section of the manual on a check, in Markdown, or "" if there is no such check.
func helpOn(check string) string {
	_, section, _ := strings.Cut(strings.ReplaceAll(docs.Checks, "\r\n", "\n"), "\n## "+check+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	return strings.TrimSpace(section)
}

// pageLink matches a link to another page of the manual, which leads nowhere outside it.
var pageLink = regexp.MustCompile(`\[([^\]]+)\]\([^)]*\)`)

// plainHelpOn is helpOn for a terminal: links lose their targets, and examples are indented.
func plainHelpOn(check string) string {
	var text strings.Builder
	inExample := false
	for line := range strings.Lines(helpOn(check)) {
		switch {
		case strings.HasPrefix(line, "```"):
			if inExample = !inExample; !inExample {
				text.WriteString("\n")
			}
		case inExample:
			text.WriteString("    " + line)
		default:
			text.WriteString(pageLink.ReplaceAllString(line, "$1"))
		}
	}
	return strings.TrimSpace(strings.ReplaceAll(text.String(), "\n\n\n", "\n\n"))
}
