// Package check turns what the earlier stages found into diagnostics. Each check
// is declared in a file of its own, and [All] lists them.
//
// A mismatch between a Duration and a field of seconds, for one, belongs to
// duration-as-number, and is reported as
//
//	d is a time.Duration (nanoseconds), but GraceSeconds takes seconds (duration-as-number)
//
// with the fix that package fix allows.
package check

import (
	"cmp"
	"go/ast"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/sign"
)

// A Check finds one kind of mistake.
type Check struct {
	Name    string
	Summary string
	OptIn   bool // The check is off unless the user enables it.

	// A check has one or more of these.
	owns   func(*infer.Mismatch) bool // picks the mismatches that are reported under its name
	visit  func(*run, *flow.Value)    // is called with each value that stands for an expression
	search func(*run)                 // is called once for each package

	isLate bool // The check needs to know what the others have reported.
}

// All returns the checks. A mismatch belongs to the first that owns it.
func All() []Check {
	return []Check{
		metricUnit, doubleScaling, textUnit, bareConstant, epochUnit, numberAsDuration, durationAsNumber, wrongUnit,
		truncation, negativePeriod, badDirective, unstatedUnit, unusedIgnore,
	}
}

// Input is what the earlier stages found in one package.
type Input struct {
	Directives []directive.Directive
	Decls      *decl.Table
	Inferred   *infer.Result
	Signs      sign.Result
}

// Options says what to report.
type Options struct {
	Enabled map[string]bool // by the name of the check
	Low     bool            // Report findings of low confidence too.
	Nolint  bool            // Honour //nolint comments.
	Explain bool            // Give the reasons of each finding as related information.
	Units   bool            // List the units of the declarations, in place of findings.
	Why     Line            // Explain this line, in place of findings.
}

// A run is the checking of one package.
type run struct {
	*infer.Result
	pass       *analysis.Pass
	syntax     code.Syntax
	tree       *code.Tree
	options    Options
	directives []directive.Directive
	decls      *decl.Table
	signs      sign.Result

	check       string // the name of the check that is running
	findings    []finding
	hidden      []finding             // the findings that are turned off, ignored or of too low confidence
	usedIgnores map[*ast.Comment]bool // those that have hidden a finding
}

// Run reports the findings of the enabled checks, or what the options ask for instead.
func Run(pass *analysis.Pass, in Input, options Options) {
	r := &run{
		Result:      in.Inferred,
		pass:        pass,
		syntax:      in.Decls.Syntax,
		tree:        code.NewTree(pass.Files),
		options:     options,
		directives:  in.Directives,
		decls:       in.Decls,
		signs:       in.Signs,
		usedIgnores: map[*ast.Comment]bool{},
	}
	switch {
	case options.Units:
		r.listUnits()
	case options.Why != Line{}:
		r.answerWhy()
	default:
		r.find()
		r.flush()
	}
}

// find runs the checks, and leaves their findings in source order, each with its fix.
func (r *run) find() {
	checks := All()
	for i := range r.Mismatches {
		m := &r.Mismatches[i]
		owner := slices.IndexFunc(checks, func(c Check) bool { return c.owns != nil && c.owns(m) })
		r.check = checks[owner].Name
		r.reportMismatch(m)
	}
	for _, c := range checks {
		if !c.isLate {
			r.runCheck(c)
		}
	}
	r.keepOnePerCause()
	for _, c := range checks {
		if c.isLate {
			r.runCheck(c)
		}
	}
	slices.SortStableFunc(r.findings, func(a, b finding) int { return cmp.Compare(a.at.Pos(), b.at.Pos()) })
	r.addFixes()
}

// runCheck makes the findings of c that are no mismatches.
func (r *run) runCheck(c Check) {
	r.check = c.Name
	if c.visit != nil {
		for _, v := range r.Graph.Values {
			if v.Expr != nil {
				c.visit(r, v)
			}
		}
	}
	if c.search != nil {
		c.search(r)
	}
}
