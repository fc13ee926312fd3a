package check

import (
	"fmt"
	"go/ast"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
)

// A Line is the value of -why: the end of a file's path, and a line in it.
type Line struct {
	File   string
	Number int
}

// Set implements flag.Value.
func (l *Line) Set(text string) error {
	colon := strings.LastIndexByte(text, ':')
	number, err := strconv.Atoi(text[colon+1:])
	if colon <= 0 || err != nil || number < 1 {
		return fmt.Errorf("cannot read %q; the form is file.go:LINE", text)
	}
	*l = Line{filepath.ToSlash(filepath.Clean(text[:colon])), number}
	return nil
}

func (l *Line) String() string {
	if l.File == "" {
		return ""
	}
	return l.File + ":" + strconv.Itoa(l.Number)
}

// tellWhy reports what is known of one line: its findings, the unit of each
// declaration that it uses, and the rules that apply to either.
func (r *run) tellWhy() {
	start, onLine := r.findLine()
	if !start.IsValid() {
		return
	}
	var told []string
	tell := func(text string) {
		if !slices.Contains(told, text) {
			told = append(told, text)
		}
	}
	for _, f := range r.findings {
		if onLine(f.at.Pos()) {
			tell(map[bool]string{true: "reported: ", false: "reported only with -confidence=low: "}[f.doubt == nil] + r.text(f))
		}
	}
	reported := len(told) > 0
	related, unknown := map[token.Pos]bool{}, false
	for _, v := range r.Values {
		if v.Expr == nil || !onLine(v.Pos()) {
			continue
		}
		for _, near := range [...]*flow.Value{v, r.Root(v), v.Unconverted()} {
			if related[near.Pos()] = true; near.Slot != nil {
				related[near.Slot.Decl.Pos()] = true
			}
		}
		if v.Slot != nil && v.Slot.Role != decl.Const {
			text, known := r.describeSlot(v)
			tell(text)
			unknown = unknown || !known
		}
	}
	for n := range ast.Preorder(r.fileOf(&ast.Ident{NamePos: start})) {
		if id, ok := n.(*ast.Ident); ok && onLine(id.Pos()) && r.Object(id) != nil {
			related[r.Object(id).Pos()] = true
		}
	}
	excused := false
	for _, note := range r.rules.Notes {
		if note.Pos.IsValid() && (onLine(note.Pos) || related[note.Pos]) {
			tell("rule " + note.Rule.ID + ": " + note.Rule.Says)
			excused = true
		}
	}
	switch {
	case reported, excused:
	case unknown || told == nil:
		tell("silent: a unit is unknown, and nothing is reported without one on both sides")
	default:
		tell("silent: no two known units disagree here")
	}
	for _, text := range told {
		r.pass.Report(analysis.Diagnostic{Pos: start, Category: "why", Message: text})
	}
}

// findLine returns the start of the line that -why asks about, if it is in this
// package, and a test for the positions on it.
func (r *run) findLine() (token.Pos, func(token.Pos) bool) {
	for _, root := range r.pass.Files {
		file := r.pass.Fset.File(root.FileStart)
		path := filepath.ToSlash(r.pass.Fset.Position(root.Package).Filename)
		if (path == r.Why.File || strings.HasSuffix(path, "/"+r.Why.File)) && r.Why.Number <= file.LineCount() {
			return file.LineStart(r.Why.Number), func(pos token.Pos) bool {
				return root.FileStart <= pos && pos <= root.FileEnd && file.Line(pos) == r.Why.Number
			}
		}
	}
	return token.NoPos, nil
}

// describeSlot words the unit of the slot that v reads or writes.
func (r *run) describeSlot(v *flow.Value) (text string, known bool) {
	s, verdict := v.Slot, r.Verdict(v.Slot)
	switch subject := name(s.Subject()); {
	case verdict.Known():
		chain := r.WhySlot(s)
		text = subject + " is in " + verdict.Scale.String() + summary(chain, subject, r.outside(v))
		if r.Explain {
			text += explain(chain)
		}
		return text, true
	case s.Class == decl.Duration && verdict.Source == belief.Nowhere:
		return subject + " is a time.Duration", true
	default:
		return subject + " has no known unit", false
	}
}
