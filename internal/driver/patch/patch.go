// Package patch turns the fixes of findings into new contents for files, and
// shows or writes those.
package patch

import (
	"cmp"
	"fmt"
	"go/format"
	"maps"
	"os"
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
type Change struct{ File, Old, New string }

// New merges the fixes of the findings. It leaves out one that overlaps an
// earlier one, for a later run. It changes no file.
func New(findings []finding.Finding) (*Patch, error) {
	p, edits := &Patch{}, map[string][]finding.Edit{}
	for _, f := range findings {
		if f.Fix == nil || slices.ContainsFunc(f.Fix.Edits, func(e finding.Edit) bool { return overlaps(e, edits[e.File]) }) {
			continue
		}
		p.Fixes++
		// Two fixes may ask for the same edit, such as a new import. It is made once.
		fresh := slices.DeleteFunc(slices.Clone(f.Fix.Edits), func(e finding.Edit) bool { return slices.Contains(edits[e.File], e) })
		for _, e := range fresh {
			edits[e.File] = append(edits[e.File], e)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(edits)) {
		old, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		if sum := finding.Sum(old); slices.ContainsFunc(edits[file], func(e finding.Edit) bool { return e.Sum != sum }) {
			return nil, fmt.Errorf("%s changed while it was being checked", file)
		}
		text, err := apply(string(old), edits[file])
		if err != nil {
			return nil, fmt.Errorf("the fixes would break %s: %w", file, err)
		}
		p.Changes = append(p.Changes, Change{file, string(old), text})
	}
	return p, nil
}

func overlaps(e finding.Edit, others []finding.Edit) bool {
	return slices.ContainsFunc(others, func(other finding.Edit) bool {
		return e != other && e.Start < other.End && other.Start < e.End
	})
}

// apply makes the edits. It formats the result only if the file was formatted
// before, so that gofmt touches no line but for the sake of a fix.
func apply(old string, edits []finding.Edit) (string, error) {
	slices.SortStableFunc(edits, func(a, b finding.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	style := styleOf(old)
	var text strings.Builder
	done := 0
	for _, e := range edits {
		text.WriteString(old[done:e.Start])
		text.WriteString(style.endLines(e.New))
		done = e.End
	}
	text.WriteString(old[done:])
	formatted, err := style.format(text.String())
	if before, _ := style.format(old); err == nil && before == old {
		return formatted, nil
	}
	return text.String(), err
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
