package check

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
)

// A Line is the value of -why: the end of a file's path, and a line in it.
type Line struct {
	File   string
	Number int
}

// position matches a line, or a position as a finding prints it: file.go:21:13:
var position = regexp.MustCompile(`^(.+?):([1-9]\d{0,8})(:\d+)?:?$`)

// Set implements flag.Value.
func (l *Line) Set(text string) error {
	match := position.FindStringSubmatch(text)
	if match == nil {
		return fmt.Errorf("cannot read %q; the form is file.go:LINE", text)
	}
	l.File = filepath.ToSlash(filepath.Clean(match[1]))
	l.Number, _ = strconv.Atoi(match[2]) // The pattern has checked it.
	return nil
}

func (l *Line) String() string {
	if l.File == "" {
		return ""
	}
	return l.File + ":" + strconv.Itoa(l.Number)
}

// A question is the line that -why asks about.
type question struct {
	*run
	start ast.Node // of the line
}

// ask returns the question of -why, if its line is in this package.
func (r *run) ask() (question, bool) {
	for _, root := range r.pass.Files {
		file := r.pass.Fset.File(root.FileStart)
		if strings.HasSuffix("/"+filepath.ToSlash(r.pass.Fset.Position(root.Package).Filename), "/"+r.Why.File) && r.Why.Number <= file.LineCount() {
			return question{r, &ast.Ident{NamePos: file.LineStart(r.Why.Number)}}, true
		}
	}
	return question{r, &ast.Ident{}}, false
}

func (q question) covers(at belief.Position) bool { return q.Place(at) == q.Place(q.start) }

// outcome lists the checks that report the line, and how surely.
func (q question) outcome() (checks string) {
	for _, f := range q.findings {
		if q.covers(f.at) {
			checks += fmt.Sprint(f.check, f.low)
		}
	}
	return checks
}

// answer reports the units that the line uses, the rules that decided something
// about it, and last what is reported there or why nothing is.
func (q question) answer() {
	var told, verdicts []string
	var silence string
	for _, v := range q.Values {
		if v.Expr == nil || !q.covers(v) {
			continue
		}
		silence = cmp.Or(silence, "the units that are known here agree")
		switch s := v.Slot; {
		case v.Origin().Op == flow.Clobber:
			silence = v.Describe() + " may be changed through a pointer or a closure, so its unit is unknown"
		case v.Op == flow.Scale && !q.Have(v).Known() && q.Have(v.Args[0]).Known():
			silence = v.Describe() + " is in no known unit of time"
		case v.Op == flow.Escape && !v.Duration && q.Have(v.Args[0]).Known():
			silence = "nothing says which unit is wanted where " + v.Describe() + " goes"
		case s == nil || s.Role == decl.Const:
		case q.Verdict(s).Holds == decl.Count:
			silence = name(s.Subject()) + " is a time.Duration, but appears to hold a plain count; a real length of time stored there would be scaled twice"
		case q.Verdict(s).Source > belief.Cast && q.Verdict(s).Known():
			told = append(told, name(s.Subject())+" is "+describeUnit(q.UnitOf(s))+q.because(s, q.outside(v)))
		case s.Class != decl.Duration:
			silence = "the unit of " + name(s.Subject()) + " is unknown, and //timeunits:unit can state it"
		}
	}
	for _, note := range q.decisiveNotes() {
		silence = "of the rule " + note.Rule.ID
		told = append(told, "the rule "+note.Rule.ID+" applies to "+q.subjectOf(note)+": "+note.Rule.Says)
	}
	for _, f := range slices.Concat(q.findings, q.hidden) {
		switch {
		case !q.covers(f.at) && f.use != nil && q.covers(f.use):
			verdicts = append(verdicts, "the mistake that shows here is made"+q.place(q.Place(f.at))+": "+q.text(f))
		case !q.covers(f.at):
		case f.hiddenBy != "":
			verdicts = append(verdicts, "not reported, because "+f.hiddenBy+": "+q.text(f))
		case f.low:
			verdicts = append(verdicts, "reported only with -confidence=low, because "+strings.Join(doubtsOf(f), ", and ")+": "+q.text(f))
		default:
			if verdicts = append(verdicts, "reported: "+q.text(f)); f.fix == nil && f.refusal != nil {
				verdicts = append(verdicts, "no automatic fix (rule "+f.refusal.ID+"): "+f.refusal.Says)
			}
		}
	}
	if verdicts == nil {
		verdicts = []string{"not reported, because " + cmp.Or(silence, "nothing on this line is known to be a time")}
	}
	told = append(told, verdicts...)
	for i, text := range told {
		if slices.Index(told, text) == i {
			q.pass.Report(analysis.Diagnostic{Pos: q.start.Pos(), Category: "why", Message: printable(text)})
		}
	}
}

// decisiveNotes returns a note for each rule without which the line would be reported
// otherwise. It finds them by analysing the package again with one rule switched off.
func (q question) decisiveNotes() (decisive []belief.Note) {
	mentioned := map[token.Pos]bool{} // the declarations of what the line uses
	for _, v := range q.Values {
		if v.Slot != nil && q.covers(v) {
			mentioned[v.Slot.Decl.Pos()] = true
		}
	}
	nearest := map[*belief.Rule]belief.Note{}
	for _, note := range q.rules.Notes {
		if old, seen := nearest[note.Rule]; !seen || !q.covers(old.At) && (q.covers(note.At) || mentioned[note.At.Pos()]) {
			nearest[note.Rule] = note
		}
	}
	for _, rule := range belief.Catalogue() {
		if note, applied := nearest[rule]; applied && q.Without(rule) != q.outcome() {
			decisive = append(decisive, note)
		}
	}
	return decisive
}

// subjectOf words what a rule was applied to: "ttl at cache.go:12".
func (q question) subjectOf(note belief.Note) (text string) {
	switch at := note.At.(type) {
	case *flow.Value:
		text = at.Describe()
	case ast.Expr:
		text = code.Describe(at)
	case interface{ Subject() belief.Subject }:
		text = name(at.Subject())
	case types.Object:
		text = at.Name()
	}
	if text = cmp.Or(text, "a value"); !q.covers(note.At) && q.fileOf(&ast.Ident{NamePos: note.At.Pos()}) != nil {
		text += q.place(q.Place(note.At))
	}
	return text
}

// because words how the unit of a slot is known. The slot may be nil.
func (r *run) because(s *flow.Slot, where func(belief.Place) string) string {
	if s == nil {
		return ""
	}
	return summary(r.WhySlot(s), name(s.Subject()), where)
}
