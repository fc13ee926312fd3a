package check

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/fix"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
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
	if _, isComment := at.(*ast.Comment); file == nil || r.ignored(pos, isComment) || use != nil && r.ignored(use.Pos(), false) {
		return
	}
	generated, cgo := code.Provenance(file)
	if generated || !r.enabled[r.check] || r.reported[pos] {
		return
	}
	if cgo {
		mend = nil // the file that we see is not the user's
	}
	r.reported[pos] = true
	diagnostic := analysis.Diagnostic{Pos: pos, End: at.End(), Category: r.check, Message: message + " (" + r.check + ")"}
	r.findings = append(r.findings, finding{diagnostic, file, mend})
}

// reportClash reports a clash at its site, with the usual wording.
func (r *run) reportClash(c infer.Clash, mend func(*fix.File) *fix.Fix) {
	have := describeHave(c.Have)
	if c.Have.Kind == unit.Span && c.Want.Kind == unit.Instant {
		have = strings.Replace(have, " is in ", " is a length of time in ", 1)
	}
	r.report(c.Site.Expr, c.Use.Expr, have+", but "+describeWant(c), mend)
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
		if d.Ignore && d.From <= pos && pos <= d.To && (d.Nolint || !aboutDirective) {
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
