// Package check judges what package infer found and words the reports.
// Each check has a file; checks, below, lists them.
package check

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/fix"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Check finds one kind of mistake.
type Check struct {
	Name    string
	Summary string
	OptIn   bool

	// A check either claims clashes, and words each, or searches by itself.
	claims func(infer.Clash) bool
	word   func(*run, infer.Clash)
	search func(*run)
}

// All returns the checks. A clash belongs to the first one that claims it.
func All() []Check {
	return []Check{
		metricUnit, doubleScaling, textUnit, bareConstant, epochUnit, numberAsDuration, durationAsNumber, wrongUnit,
		truncation, negativePeriod, directive, unusedIgnore,
	}
}

// A run is the checking of one package.
type run struct {
	*infer.Result
	pass     *analysis.Pass
	enabled  map[string]bool
	check    string // the one at work
	findings []finding
	reported map[token.Pos]bool
	used     map[*ast.Comment]bool // ignores that hid something
}

type finding struct {
	analysis.Diagnostic
	file *ast.File
	mend func(*fix.File) *fix.Fix
}

// Run reports the findings of the enabled checks.
func Run(pass *analysis.Pass, result *infer.Result, enabled map[string]bool) {
	r := &run{Result: result, pass: pass, enabled: enabled, reported: map[token.Pos]bool{}, used: map[*ast.Comment]bool{}}
	checks := All()
	for _, clash := range result.Clashes {
		c := checks[slices.IndexFunc(checks, func(c Check) bool { return c.claims != nil && c.claims(clash) })]
		r.check = c.Name
		c.word(r, clash)
	}
	for _, c := range checks {
		if c.search != nil {
			r.check = c.Name
			c.search(r)
		}
	}
	r.flush()
}

// report is how every finding is made. An ignore counts at the mistake, and
// also at the use that shows it to be one; use and mend may be nil.
func (r *run) report(at, use ast.Node, message string, mend func(*fix.File) *fix.Fix) {
	pos, file := at.Pos(), r.fileOf(at)
	if _, isComment := at.(*ast.Comment); file == nil || r.ignored(pos, isComment) || use != nil && r.ignored(use.Pos(), false) {
		return
	}
	generated, cgo := infer.Provenance(file)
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

func (r *run) fileOf(n ast.Node) *ast.File {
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

// reportClash reports a clash at its site, with the usual wording.
func (r *run) reportClash(c infer.Clash, mend func(*fix.File) *fix.Fix) {
	have := describeHave(c.Have)
	if c.Have.Kind == unit.Span && c.Want.Kind == unit.Instant {
		have = strings.Replace(have, " is in ", " is a length of time in ", 1)
	}
	r.report(c.Site.Expr, useOf(c), have+", but "+describeWant(c), mend)
}

func useOf(c infer.Clash) ast.Node {
	if c.Use.Expr == nil {
		return nil
	}
	return c.Use.Expr
}

// calls returns the qualified name of what e calls, or "".
func (r *run) calls(e ast.Expr) string {
	if call, ok := e.(*ast.CallExpr); ok {
		return infer.Qualified(infer.Callee(r.pass.TypesInfo, call))
	}
	return ""
}

func (r *run) inTest(at ast.Node) bool { return infer.InTest(r.pass, at) }
