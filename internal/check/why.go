package check

import (
	"fmt"
	"go/ast"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/clue"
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

// answerWhy serves -why, if its line is in this package. It reports the units that are
// known on the line, and then what is reported there or the one reason why nothing is.
func (r *run) answerWhy() {
	start := r.startOf(r.options.Why)
	if !start.IsValid() {
		return
	}
	r.options.Low = true
	r.find()
	line := r.Graph.Place(&ast.Ident{NamePos: start})
	var values []*flow.Value
	for _, v := range r.Graph.Values {
		if v.Expr != nil && r.Graph.Place(v) == line {
			values = append(values, v)
		}
	}
	verdicts := r.verdictsOn(line)
	if verdicts == nil {
		verdicts = []string{"not reported, because " + r.whySilent(values)}
	}
	told := map[string]bool{}
	for _, text := range append(r.unitsOf(values), verdicts...) {
		if !told[text] {
			told[text] = true
			r.pass.Report(analysis.Diagnostic{Pos: start, Category: "why", Message: printable(text)})
		}
	}
}

// startOf returns the position of a line, or token.NoPos if that is not in this package.
func (r *run) startOf(line Line) token.Pos {
	for _, syntax := range r.pass.Files {
		file, name := r.pass.Fset.File(syntax.FileStart), r.pass.Fset.Position(syntax.Package).Filename
		if strings.HasSuffix("/"+filepath.ToSlash(name), "/"+line.File) && line.Number <= file.LineCount() {
			return file.LineStart(line.Number)
		}
	}
	return token.NoPos
}

// unitsOf words the unit of each declaration that some values read or write.
func (r *run) unitsOf(values []*flow.Value) (sentences []string) {
	for _, v := range values {
		s := v.Slot
		if s == nil {
			continue
		}
		if verdict := r.Verdict(s); verdict.Claim.Known() && !verdict.Open {
			reason := summarize(r.SlotChain(s), s.Describe(), r.atIfOutside(v.Body))
			sentences = append(sentences, s.Describe()+" is "+describeUnit(verdict.Claim.Unit)+reason)
		}
	}
	return sentences
}

// verdictsOn words the findings that stand on a line, or that show there.
func (r *run) verdictsOn(line decl.Place) (verdicts []string) {
	for _, f := range slices.Concat(r.findings, r.hidden) {
		switch {
		case r.Graph.Place(f.at) != line:
			if f.use != nil && r.Graph.Place(f.use) == line {
				verdicts = append(verdicts, "the mistake that shows here is made"+r.at(r.Graph.Place(f.at))+": "+f.text())
			}
		case f.hiddenBy != "":
			verdicts = append(verdicts, "not reported, because "+f.hiddenBy+": "+f.text())
		case f.isLow():
			verdicts = append(verdicts, "reported only with -confidence=low, because "+f.doubt+": "+f.text())
		case f.outcome.Fix == nil:
			verdicts = append(verdicts, "reported: "+f.text(), "no automatic fix, because "+r.describeRefusal(f.outcome.Refusal))
		default:
			verdicts = append(verdicts, "reported: "+f.text())
		}
	}
	return verdicts
}

// whySilent gives the first reason why the values of a line draw no finding.
func (r *run) whySilent(values []*flow.Value) string {
	if len(values) == 0 {
		return "nothing on this line is known to be a time"
	}
	for _, v := range values {
		if reason := r.whyUnknown(v); reason != "" {
			return reason
		}
	}
	return "the units that are known here agree"
}

// whyUnknown says why no unit is known at v, or returns "" if one is.
func (r *run) whyUnknown(v *flow.Value) string {
	switch {
	case v.Origin().Op == flow.Clobber:
		return v.Describe() + " may be changed through a pointer or a closure, so its unit is unknown"
	case v.Op == flow.Copy && v.Args[0].Op == flow.Narrowed:
		return "a test of " + v.Describe() + " shows that here it is a marker, such as 0 or -1, or may be in another unit"
	case v.Slot != nil && v.Slot.Decl.Role != decl.Const && v.Slot.Decl.Role != decl.Local:
		return r.whyNoUnit(v.Slot)
	case v.Op == flow.Escape && !v.Duration && r.Have(v.Args[0]).Known():
		return "nothing says which unit is wanted where " + v.Describe() + " goes"
	case v.Op == flow.Scale, v.Op == flow.Product, v.Op == flow.Divide:
		if !r.Have(v).Known() && r.Have(v.Args[0]).Known() {
			return "the arithmetic in " + v.Describe() + " leads to no known unit"
		}
	}
	if v.Op == flow.Scale && v.Factor.Unit != 0 && !v.Factor.Divides {
		if operand := v.Args[0].Uncopied(); operand.Op == flow.Read && operand.Duration && !r.Have(operand).Real {
			return "nothing shows that " + operand.Describe() + " is a real length of time, and not a plain count"
		}
	}
	return ""
}

// whyNoUnit says why a slot has no unit, or returns "" if it has one.
func (r *run) whyNoUnit(s *flow.Slot) string {
	verdict, name := r.Verdict(s), s.Describe()
	written, read := r.Have(&s.Node), r.Want(&s.Node)
	switch {
	case verdict.Varies, s.MagnitudeTested:
		return name + " is converted in place or tested for its unit, so it has more than one"
	case verdict.Holds == decl.Count:
		return name + " is a time.Duration, but is used as a plain count"
	case verdict.Claim.Source == clue.ByCastBack:
		return name + " states no unit, and is only cast to a time.Duration; //timeunits:unit can state one"
	case verdict.Claim.Known(), s.Decl.Class == decl.Duration, s.Decl.Class == decl.Metric:
		return ""
	case verdict.Claim.Source == clue.ByUser, verdict.Claim.Source == clue.ByLibrary:
		return name + " is declared to have no unit"
	case verdict.Claim.Source != clue.Nowhere:
		return "the clues at the declaration of " + name + " disagree, so it has no unit"
	case read.Known() && !read.Scale.Single(), written.Known() && !written.Scale.Single():
		return name + " states no unit, and its uses do not agree on one; //timeunits:unit can state one"
	}
	return "the unit of " + name + " is unknown; //timeunits:unit can state it"
}
