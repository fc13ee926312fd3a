// Package patch turns the fixes of findings into new contents for files, and
// shows or writes those.
package patch

import (
	"cmp"
	"errors"
	"fmt"
	"go/format"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/finding"
)

// A Patch is the outcome of all the fixes that can be made together.
type Patch struct {
	Changes []Change // in the order of their files
	Fixes   int
}

// A Change is the contents of one file before and after.
type Change struct {
	File     string
	Target   string // If the file is a link, it stays one, and this is the file that changes.
	Old, New string
}

// A Snapshot holds the contents of each file from before the analysis. A fix is
// applied only to a file that still has them.
type Snapshot map[string]string

// Take returns the snapshot of some files.
func Take(files []string) Snapshot {
	s := Snapshot{}
	for _, file := range files {
		text, _ := os.ReadFile(file) // The analysis reports a file that cannot be read.
		s[file] = string(text)
	}
	return s
}

// Patch merges the fixes of the findings, which the analyzer has kept from
// overlapping. It changes no file.
func (s Snapshot) Patch(findings []finding.Finding) (*Patch, error) {
	edits := map[string][]finding.Edit{} // by file
	seen := map[finding.Edit]bool{}
	for _, f := range findings {
		for _, e := range f.Fix.Edits {
			// Two fixes may ask for the same edit, such as a new import.
			if !seen[e] {
				seen[e] = true
				edits[e.File] = append(edits[e.File], e)
			}
		}
	}
	p := &Patch{Fixes: len(findings)}
	for _, file := range slices.Sorted(maps.Keys(edits)) {
		if now, _ := os.ReadFile(file); string(now) != s[file] {
			return nil, fmt.Errorf("%s changed while it was being checked", file)
		}
		text, err := apply(s[file], edits[file])
		if err != nil {
			return nil, fmt.Errorf("the fixes would break %s: %w", file, err)
		}
		target, err := filepath.EvalSymlinks(file)
		if err != nil {
			return nil, err
		}
		p.Changes = append(p.Changes, Change{File: file, Target: target, Old: s[file], New: text})
	}
	return p, nil
}

// apply makes the edits. It formats the result only if the file was formatted
// before, so that gofmt touches no line but for the sake of a fix.
func apply(old string, edits []finding.Edit) (string, error) {
	slices.SortStableFunc(edits, func(a, b finding.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	style := styleOf(old)
	var text strings.Builder
	done := 0
	for _, e := range edits {
		if e.Start < done {
			return "", errors.New("two of them overlap")
		}
		text.WriteString(old[done:e.Start])
		text.WriteString(style.endLines(e.New))
		done = e.End
	}
	text.WriteString(old[done:])
	formatted, err := style.format(text.String())
	if err != nil {
		return "", err
	}
	if oldFormatted, _ := style.format(old); oldFormatted == old {
		return formatted, nil
	}
	return text.String(), nil
}

// A style is what gofmt would strip from a file that was saved on Windows.
type style struct{ byteOrderMark, lineEnd string }

func styleOf(text string) style {
	s := style{lineEnd: "\n"}
	if strings.HasPrefix(text, "\uFEFF") {
		s.byteOrderMark = "\uFEFF"
	}
	if 2*strings.Count(text, "\r\n") > strings.Count(text, "\n") {
		s.lineEnd = "\r\n"
	}
	return s
}

func (s style) endLines(text string) string {
	return strings.NewReplacer("\r\n", s.lineEnd, "\n", s.lineEnd).Replace(text)
}

func (s style) format(text string) (string, error) {
	formatted, err := format.Source([]byte(strings.ReplaceAll(text, "\r\n", "\n")))
	return s.byteOrderMark + s.endLines(string(formatted)), err
}
