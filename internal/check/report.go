package check

import (
	"go/ast"
	"go/token"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/fix"
)

// A finding is one report, before those with one cause are merged.
type finding struct {
	at, use ast.Node // the mistake, and the use that shows it to be one, if any
	check   string
	message string
	doubt   *belief.Rule   // why its confidence is low, or nil
	clash   *clash.Clash   // if it is one
	chains  []belief.Chain // its reasons, if it is no clash
	mend    mend
	fix     *fix.Fix
}

// report makes a finding of high confidence. Use and mend may be nil.
func (r *run) report(at, use ast.Node, message string, mend mend) {
	r.add(finding{at: at, use: use, message: message, mend: mend})
}

// reportIf makes a finding whose confidence is low, by a rule, if it is doubtful.
func (r *run) reportIf(doubtful bool, rule *belief.Rule, at ast.Node, message string) {
	f := finding{at: at, message: message}
	if doubtful && r.rules.Apply(rule, at) {
		f.doubt = rule
	}
	r.add(f)
}

// reportGraded makes a finding whose confidence depends on how well a side's unit is known.
func (r *run) reportGraded(at ast.Node, side clash.Side, message string) {
	r.reportIf(side.Grade < belief.Named && !side.Duration, belief.ChoiceAgainstProse, at, message)
}

// reportClash reports a clash at its site.
func (r *run) reportClash(c clash.Clash, message string, mend mend) {
	r.add(finding{at: c.Site.Expr, use: c.Use.Expr, message: message, doubt: c.Doubt, clash: &c, mend: mend})
}

// add keeps a finding unless the user has turned it off. An ignore counts at the
// mistake and also at the use.
func (r *run) add(f finding) {
	file := r.fileOf(f.at)
	_, isComment := f.at.(*ast.Comment)
	if file == nil || (r.ignored(f.at.Pos(), isComment) || f.use != nil && r.ignored(f.use.Pos(), false)) && r.rules.Apply(belief.Ignored, f.at) {
		return
	}
	generated, cgo := code.Provenance(file)
	if generated && r.rules.Apply(belief.GeneratedFile, f.at) || !r.Enabled[r.check] && r.rules.Apply(belief.CheckIsOff, f.at) || f.doubt != nil && !r.Low {
		return
	}
	if f.check = r.check; cgo || f.doubt != nil { // under cgo, the file that we see is not the user's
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
		diagnostic := analysis.Diagnostic{Pos: f.at.Pos(), End: f.at.End(), Category: f.check, Message: r.text(f)}
		if f.fix != nil {
			diagnostic.SuggestedFixes = []fix.Fix{*f.fix}
		}
		r.pass.Report(diagnostic)
	}
}

// text returns the whole message of a finding.
func (r *run) text(f finding) string {
	text := f.message
	if f.doubt != nil {
		text += disagreement(f) + " [low confidence]"
	}
	if text += " (" + f.check + ")"; r.Explain && f.clash != nil {
		text += explain(f.clash.Have.Why(r.Solution), f.clash.Want.Why(r.Solution))
	} else if r.Explain {
		text += explain(f.chains...)
	}
	return text
}

// anyValueWillDo lists the doubts that are not about which of two clues is right.
var anyValueWillDo = []*belief.Rule{
	belief.NobodyWaits, belief.DurationInWords, belief.TestsUseFillers, belief.SleepOnlyYields, belief.ClockAsFiller, belief.EncoderConverts,
}

// disagreement says that a word may be what is wrong, and not the code.
func disagreement(f finding) string {
	if f.clash == nil || slices.Contains(anyValueWillDo, f.doubt) {
		return ""
	}
	word := map[belief.Source]string{belief.Comment: "comment", belief.FlagHelp: "help text", belief.Name: "name", belief.Hint: "name"}[f.clash.Weaker().Source]
	if word == "" {
		return "; the two uses disagree"
	}
	return "; the " + word + " and the code disagree"
}
