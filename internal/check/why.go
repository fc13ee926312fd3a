package check

import (
	"go/ast"
	"go/token"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/fix"
	"github.com/timeunits/timeunits/internal/flow"
)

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
	answers := r.describeFindingsOn(line)
	if answers == nil {
		answers = []string{"not reported, because " + r.whySilent(values)}
	}
	told := map[string]bool{}
	for _, text := range append(r.unitsOf(values), answers...) {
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

// describeFindingsOn words the findings that stand on a line, or that show there.
func (r *run) describeFindingsOn(line decl.Place) (sentences []string) {
	say := func(sentence string) { sentences = append(sentences, sentence) }
	for _, f := range slices.Concat(r.findings, r.hidden) {
		place := r.Graph.Place(f.at)
		switch {
		case place != line:
			if f.use != nil && r.Graph.Place(f.use) == line {
				say("the mistake that shows here is made" + r.at(place) + ": " + f.text())
			}
		case f.hiddenBy != "":
			say("not reported, because " + f.hiddenBy + ": " + f.text())
		case f.isLow():
			say("reported only with -confidence=low, because " + f.doubt + ": " + f.text())
		default:
			say("reported: " + f.text())
			if f.outcome.Fix == nil {
				say("no automatic fix, because " + r.describeRefusal(f.outcome.Refusal))
			}
		}
	}
	return sentences
}

// describeRefusal words a refusal as the end of "no automatic fix, because ...".
func (r *run) describeRefusal(refusal fix.Refusal) string {
	if refusal.At == nil || !refusal.At.Pos().IsValid() || refusal.At.Body == nil {
		return string(refusal.Reason)
	}
	return string(refusal.Reason) + "; see the code" + r.at(r.Graph.Place(refusal.At))
}
