package output

import (
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/finding"
)

// A Style says how much of the source is shown below a finding.
type Style struct {
	Context int  // the lines before and after its own; if negative, no source at all
	Pointer bool // mark its column
}

// Text words the findings, each on one line unless it is explained or shown.
func Text(findings []finding.Finding, base Base, style Style) string {
	var text strings.Builder
	files := sources{}
	for _, f := range findings {
		place := f.Start
		place.Filename = base.Short(place.Filename)
		headline, steps, _ := strings.Cut(finding.RenamePlaces(f.Message, base.Short)+"\n", "\n")
		fmt.Fprintf(&text, "%s: %s\n", place, headline)
		if style.Context >= 0 {
			text.WriteString(files.excerpt(f, style))
		}
		text.WriteString(steps)
	}
	return text.String()
}

// sources holds the lines of the files that it has read.
type sources map[string][]string

// lines returns none for a file that only a //line comment speaks of.
func (s sources) lines(file string) []string {
	if _, ok := s[file]; !ok {
		text, _ := os.ReadFile(file)
		s[file] = nil
		for line := range strings.Lines(string(text)) {
			s[file] = append(s[file], strings.TrimRight(line, "\r\n"))
		}
	}
	return s[file]
}

// before returns what precedes a column, which counts bytes from 1.
func (s sources) before(file string, line, column int) (string, bool) {
	lines := s.lines(file)
	if line < 1 || line > len(lines) || column < 1 || column > len(lines[line-1])+1 {
		return "", false
	}
	return strings.TrimPrefix(lines[line-1][:column-1], "\uFEFF"), true
}

func (s sources) excerpt(f finding.Finding, style Style) string {
	var text strings.Builder
	lines, last := s.lines(f.Start.Filename), max(f.Start.Line, f.End.Line)
	if style.Pointer {
		last = f.Start.Line
	}
	context := min(style.Context, len(lines))
	for n := max(1, f.Start.Line-context); n <= min(len(lines), last+context); n++ {
		fmt.Fprintf(&text, "%d\t%s\n", n, lines[n-1])
	}
	if before, ok := s.before(f.Start.Filename, f.Start.Line, f.Start.Column); ok && style.Pointer {
		fmt.Fprintf(&text, "\t%s^\n", notTab.ReplaceAllString(before, " "))
	}
	return text.String()
}

var notTab = regexp.MustCompile(`[^\t]`)

// Protection words the total with which -units ends, or is "" if no row is a conversion.
func Protection(rows []finding.Finding) (total string) {
	count := map[bool]int{}
	for _, f := range rows {
		if f.Protected != nil {
			count[*f.Protected]++
			total = fmt.Sprintf("%d of %d conversions are protected\n", count[true], count[true]+count[false])
		}
	}
	return total
}
