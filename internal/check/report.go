package check

import (
	"fmt"
	"go/ast"
	"go/token"
	"strings"
	"unicode"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/fix"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
)

// A finding is one report in the making.
type finding struct {
	at       ast.Node // the mistake
	use      ast.Node // the code that shows it to be one, or nil
	check    string
	message  string
	doubt    string          // why its confidence is low, or "" if it is high
	mismatch *infer.Mismatch // that it reports, if any
	hiddenBy string          // why it is not reported, for -why

	propose func(*fix.Gate) fix.Outcome // asks for its fix, or is nil
	outcome fix.Outcome
}

func (f finding) isLow() bool { return f.doubt != "" }

// doubts words each reason for low confidence.
var doubts = map[infer.Doubt]string{
	infer.OnlyDescribed: "one of the two units is given only by a comment, help text, " +
		"a local or one-word name, or a string",
	infer.OnlyAmbiguous: "the unit is given only by a word that has other meanings too",
	infer.HasPartner:    "other code converts the number back in the same way, so the name may be what is wrong",
	infer.SensibleSize:  "the value is sensible as it is written, and would be absurd in the other unit",
	infer.InTestCode:    "this is test code, where any value may do",
}

// reportf makes a finding about a value. Its confidence is high, except in test code.
func (r *run) reportf(v *flow.Value, format string, args ...any) {
	r.reportWithDoubt(v, fmt.Sprintf(format, args...), "")
}

// reportWithDoubt is like reportf, but the confidence is low unless doubt is "".
func (r *run) reportWithDoubt(v *flow.Value, message, doubt string) {
	if doubt == "" && v.Body.IsTestCode {
		doubt = doubts[infer.InTestCode]
	}
	r.add(finding{at: v.Expr, message: message, doubt: doubt})
}

// reportMismatch makes the finding for a mismatch.
func (r *run) reportMismatch(m *infer.Mismatch) {
	r.add(finding{
		at:       m.Site.Expr,
		use:      m.Sink.Expr,
		mismatch: m,
		message:  r.describeMismatch(m),
		doubt:    doubts[m.Doubt],
		propose:  func(g *fix.Gate) fix.Outcome { return g.Mismatch(m) },
	})
}

// add keeps a finding unless the user has turned it off. An ignore counts at the
// mistake and also at the use.
func (r *run) add(f finding) {
	file := r.tree.File(f.at)
	if file == nil {
		return
	}
	f.check = r.check
	_, isAboutDirective := f.at.(*ast.Comment)
	generated, cgo := code.Provenance(file)
	switch {
	case r.isIgnored(f.at.Pos(), isAboutDirective), f.use != nil && r.isIgnored(f.use.Pos(), false):
		f.hiddenBy = "a //timeunits:ignore or //nolint comment hides it"
	case generated:
		f.hiddenBy = "the file is generated"
	case !r.options.Enabled[r.check]:
		f.hiddenBy = "its check is turned off"
	}
	if f.hiddenBy != "" || f.isLow() && !r.options.Low {
		r.hidden = append(r.hidden, f)
		return
	}
	if cgo || f.isLow() { // Under cgo, the file that we see is not the user's.
		f.propose = nil
	}
	r.findings = append(r.findings, f)
}

// isIgnored reports whether a directive covers pos, and notes that the directive is used. A
// finding about a directive can be hidden only by //nolint, as under golangci-lint.
func (r *run) isIgnored(pos token.Pos, isAboutDirective bool) bool {
	found := false
	for _, d := range r.directives {
		if !d.Ignore || pos < d.From || d.To < pos {
			continue
		}
		applies := !isAboutDirective
		if d.Nolint {
			applies = r.options.Nolint
		}
		if applies {
			r.usedIgnores[d.Comment] = true
			found = true
		}
	}
	return found
}

// flush hands the findings to the driver, each with at most one fix.
func (r *run) flush() {
	for _, f := range r.findings {
		diagnostic := analysis.Diagnostic{
			Pos:      f.at.Pos(),
			End:      f.at.End(),
			Category: f.check,
			Message:  printable(f.text()),
		}
		if f.outcome.Fix != nil {
			diagnostic.SuggestedFixes = []analysis.SuggestedFix{*f.outcome.Fix}
		}
		if r.options.Explain {
			diagnostic.Related = r.explain(f)
		}
		r.pass.Report(diagnostic)
	}
}

// text returns the whole message of a finding.
func (f finding) text() string {
	if f.isLow() {
		return f.message + " [low confidence] (" + f.check + ")"
	}
	return f.message + " (" + f.check + ")"
}

// printable replaces the control characters that a message may quote from a string literal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
