package check

import (
	"go/ast"
	"go/token"
	"strings"
	"unicode"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/fix/edit"
)

// A finding is one report, before those with one cause are merged.
type finding struct {
	at, use  ast.Node // the mistake, and the use that shows it to be one, if any
	check    string
	message  string
	low      bool           // Its confidence is low.
	clash    *clash.Clash   // if it is one
	chains   []belief.Chain // its reasons, if it is no clash
	hiddenBy string         // why it is not reported, for -why
	mend     mend
	refusal  *belief.Rule // of its fix
	fix      *edit.Fix
}

// report makes a finding of high confidence. Use and mend may be nil.
func (r *run) report(at, use ast.Node, message string, mend mend) {
	r.add(finding{at: at, use: use, message: message, mend: mend})
}

// reportIf makes a finding whose confidence is low if it is doubtful.
func (r *run) reportIf(doubtful bool, at ast.Node, message string) {
	r.add(finding{at: at, message: message, low: doubtful})
}

// reportClash reports a clash at its site, with its consequence if that is known.
// A test's clash that is not sure is left out unless both its units are stated.
func (r *run) reportClash(c clash.Clash, message string, mend mend) {
	f := finding{at: c.Site.Expr, use: c.Use.Expr, message: message + consequence(c), low: !c.IsSure(), clash: &c, mend: mend}
	if f.low && c.Defence&clash.InTest != 0 && (!c.Have.IsStated() || !c.Want.IsStated()) {
		f.hiddenBy = "any value may do in a test"
	}
	r.add(f)
}

// add keeps a finding unless the user has turned it off. An ignore counts at the
// mistake and also at the use.
func (r *run) add(f finding) {
	file := r.fileOf(f.at)
	_, isComment := f.at.(*ast.Comment)
	if file == nil {
		return
	}
	generated, cgo := code.Provenance(file)
	switch f.check = r.check; {
	case r.ignored(f.at.Pos(), isComment) || f.use != nil && r.ignored(f.use.Pos(), false):
		f.hiddenBy = "a //timeunits:ignore or //nolint comment hides it"
	case generated:
		f.hiddenBy = "the file is generated"
	case !r.Enabled[r.check]:
		f.hiddenBy = "its check is turned off"
	}
	if f.hiddenBy != "" || f.low && !r.Low {
		r.hidden = append(r.hidden, f)
		return
	}
	if cgo || f.low { // Under cgo, the file that we see is not the user's.
		f.mend = nil
	}
	r.findings = append(r.findings, f)
}

// fileOf returns the file that holds n, or nil if there is no such file or node.
func (r *run) fileOf(n ast.Node) *ast.File {
	if n == nil {
		return nil
	}
	return r.tree.File(n)
}

// ignored reports whether a directive covers pos. A finding about a directive
// can be hidden only by //nolint, as under golangci-lint.
func (r *run) ignored(pos token.Pos, aboutDirective bool) bool {
	found := false
	for _, d := range r.Directives {
		if d.Ignore && d.From <= pos && pos <= d.To && (d.Nolint && r.Nolint || !d.Nolint && !aboutDirective) {
			r.used[d.Comment], found = true, true
		}
	}
	return found
}

// flush hands the findings over in source order, each with at most one fix.
func (r *run) flush() {
	for _, f := range r.findings {
		diagnostic := analysis.Diagnostic{Pos: f.at.Pos(), End: f.at.End(), Category: f.check, Message: printable(r.text(f))}
		if r.Explain {
			diagnostic.Related = r.reasons(f)
		}
		if f.fix != nil {
			diagnostic.SuggestedFixes = []edit.Fix{*f.fix}
		}
		r.pass.Report(diagnostic)
	}
}

// text returns the whole message of a finding.
func (r *run) text(f finding) string {
	text := f.message
	if f.low {
		text += disagreement(f) + " [low confidence]"
	}
	return text + " (" + f.check + ")"
}

// disagreement says that a word may be what is wrong, and not the code.
func disagreement(f finding) string {
	if f.clash == nil || f.clash.Defence&(clash.Partner|clash.Choice) == 0 || f.clash.Want.Duration && f.clash.Have.Bare {
		return ""
	}
	word := map[belief.Source]string{belief.Comment: "comment", belief.FlagHelp: "help text", belief.Name: "name", belief.Hint: "name"}[f.clash.Believed.Source]
	switch {
	case word != "":
		return "; the " + word + " and the code disagree"
	case f.clash.Believed.Source.Inferred() && f.clash.Believed.Slot != nil:
		return "; the two uses disagree"
	}
	return ""
}

// printable replaces the control characters that a message may quote from a string literal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
