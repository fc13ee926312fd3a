package output

import (
	"go/token"
	"os"
	"strings"
)

// Sources gives the lines of the files that were checked, and of no others. A
// //line comment can put a finding in any file on the machine, whose contents
// are not ours to print:
//
//	//line /home/user/notes.txt:1
type Sources struct {
	isChecked map[string]bool
	cache     map[string][]string
}

// NewSources returns the Sources for some files, which it reads only on demand.
func NewSources(files []string) Sources {
	s := Sources{isChecked: map[string]bool{}, cache: map[string][]string{}}
	for _, file := range files {
		s.isChecked[file] = true
	}
	return s
}

// lines returns the lines of a file, or none if it was not checked.
func (s Sources) lines(file string) []string {
	lines, isCached := s.cache[file]
	if isCached || !s.isChecked[file] {
		return lines
	}
	text, _ := os.ReadFile(file) // A file that is gone by now has no lines.
	for line := range strings.Lines(string(text)) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	s.cache[file] = lines
	return lines
}

// before returns what precedes a position on its line, if there is such a position.
func (s Sources) before(at token.Position) (string, bool) {
	lines := s.lines(at.Filename)
	if at.Line < 1 || at.Line > len(lines) {
		return "", false
	}
	line := lines[at.Line-1]
	if at.Column < 1 || at.Column > len(line)+1 {
		return "", false
	}
	return strings.TrimPrefix(line[:at.Column-1], byteOrderMark), true
}

const byteOrderMark = "\uFEFF"
