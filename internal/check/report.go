package check

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/fix"
)

type finding struct {
	analysis.Diagnostic
	file *ast.File
	mend func(*fix.File) *fix.Fix
}

// report is how every finding is made. An ignore counts at the mistake, and
// also at the use that shows it to be one; use and mend may be nil.
func (r *run) report(at, use ast.Node, message string, mend func(*fix.File) *fix.Fix) {
	pos, file := at.Pos(), r.fileOf(at)
	_, isComment := at.(*ast.Comment)
	if file == nil || (r.ignored(pos, isComment) || use != nil && r.ignored(use.Pos(), false)) && r.rules.Apply(belief.Ignored, at) {
		return
	}
	generated, cgo := code.Provenance(file)
	if generated && r.rules.Apply(belief.GeneratedFile, at) || !r.Enabled[r.check] && r.rules.Apply(belief.CheckIsOff, at) || r.reported[pos] {
		return
	}
	if cgo {
		mend = nil // the file that we see is not the user's
	}
	r.reported[pos] = true
	diagnostic := analysis.Diagnostic{Pos: pos, End: at.End(), Category: r.check, Message: message + " (" + r.check + ")"}
	r.findings = append(r.findings, finding{diagnostic, file, mend})
}

// reportClash reports a clash at its site.
func (r *run) reportClash(c clash.Clash, message string, mend func(*fix.File) *fix.Fix) {
	before := len(r.findings)
	r.report(c.Site.Expr, c.Use.Expr, message, mend)
	if r.Explain && len(r.findings) > before {
		r.findings[before].Message += explain(c.Have.Why(r.Solution), c.Want.Why(r.Solution))
	}
}

// fileOf returns the file that holds n, or nil if there is no such file or node.
func (r *run) fileOf(n ast.Node) *ast.File {
	if n == nil {
		return nil
	}
	pos := n.Pos()
	for _, file := range r.pass.Files {
		if file.FileStart <= pos && pos <= file.FileEnd {
			return file
		}
	}
	return nil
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
	slices.SortFunc(r.findings, func(a, b finding) int { return cmp.Compare(a.Pos, b.Pos) })
	for rest := r.findings; len(rest) > 0; {
		fixer := fix.For(r.pass, rest[0].file)
		var fixes []*fix.Fix
		for i := 0; i < len(rest) && rest[i].file == rest[0].file; i++ {
			fixes = append(fixes, nil)
			if rest[i].mend != nil {
				fixes[i] = rest[i].mend(fixer)
			}
		}
		fixer.Reconcile(fixes)
		for i, made := range fixes {
			if made != nil {
				rest[i].SuggestedFixes = []fix.Fix{*made}
			}
			r.pass.Report(rest[i].Diagnostic)
		}
		rest = rest[len(fixes):]
	}
}
