package output

import (
	"fmt"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/finding"
)

// A Style says how much of the source is shown below a finding.
type Style struct {
	Context int  // the lines before and after its own; if negative, no source at all
	Pointer bool // show only its first line, and mark its column
}

// Text returns one line for each finding. Below it come its source, if the style
// asks for that, and its reasons, indented:
//
//	app/app.go:13:11: term is a time.Duration (nanoseconds), but Term takes seconds (duration-as-number)
//		app/app.go:10:2: Term is multiplied by time.Second
func Text(findings []finding.Finding, base Base, sources Sources, style Style) string {
	var text strings.Builder
	addLine := func(line string) { text.WriteString(printable(line) + "\n") }
	for _, f := range findings {
		addLine(base.Position(f.Start) + ": " + f.Message)
		for _, line := range excerpt(f, sources, style) {
			addLine(line)
		}
		for _, reason := range f.Reasons {
			addLine("\t" + base.Position(reason.Start) + ": " + reason.Message)
		}
	}
	return text.String()
}

// excerpt returns the numbered lines of source that a style shows for a finding.
func excerpt(f finding.Finding, sources Sources, style Style) (shown []string) {
	if style.Context < 0 {
		return nil
	}
	lines := sources.lines(f.Start.Filename)
	first, last := f.Start.Line, max(f.Start.Line, f.End.Line)
	if style.Pointer {
		last = first
	}
	context := min(style.Context, len(lines)) // A huge -c must not overflow.
	for n := max(1, first-context); n <= min(len(lines), last+context); n++ {
		shown = append(shown, fmt.Sprintf("%d\t%s", n, strings.TrimPrefix(lines[n-1], byteOrderMark)))
	}
	if before, ok := sources.before(f.Start); ok && style.Pointer {
		shown = append(shown, "\t"+blankOut(printable(before))+"^")
	}
	return shown
}

// blankOut returns white space that is as wide as a text.
func blankOut(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, text)
}
