// Package check turns what the earlier stages found into diagnostics. It holds
// all of the linter's English. Each check has a file, and [All] lists them.
//
// A clash between a Duration and a field of seconds, for one, is claimed by
// duration-as-number, which words it as
//
//	d is a time.Duration (nanoseconds), but GraceSeconds takes seconds (duration-as-number)
//
// and asks package fix for an edit.
package check

import (
	"cmp"
	"go/ast"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/fix"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/sign"
	"github.com/timeunits/timeunits/internal/solve"
)

// A Check finds one kind of mistake.
type Check struct {
	Name    string
	Summary string
	OptIn   bool
	ByName  bool // "all" leaves it out.

	// A check either claims clashes, and words each, or searches by itself.
	claims func(clash.Clash) bool
	word   func(*run, clash.Clash)
	visit  func(*run, *flow.Value) // is called with each value that stands for an expression
	search func(*run)
}

// All returns the checks. A clash belongs to the first one that claims it.
func All() []Check {
	return []Check{
		metricUnit, doubleScaling, textUnit, bareConstant, epochUnit, numberAsDuration, durationAsNumber, wrongUnit,
		truncation, negativePeriod, badDirective, unstatedUnit, unusedIgnore,
	}
}

// Input is what the earlier stages found in one package.
type Input struct {
	*solve.Solution
	Directives []directive.Directive
	Decls      *decl.Table
	Clashes    []clash.Clash
	Signs      sign.Result
}

// Options says what to report.
type Options struct {
	Enabled map[string]bool // by the name of the check
	Low     bool            // report findings of low confidence too
	Nolint  bool            // honour //nolint comments
	Explain bool            // add the chains of reasons to each message
	Units   bool            // list the units of the declarations, in place of findings
	// Without returns what Run returns if one rule is switched off. It is nil within such a run.
	Without func(*belief.Rule) string
	Why     Line // explain this line, in place of findings
}

// A run is the checking of one package.
type run struct {
	Input
	Options
	pass     *analysis.Pass
	rules    *belief.Rules
	tree     *code.Tree
	check    string // the one at work
	findings []finding
	hidden   []finding             // by the user, or by their low confidence
	used     map[*ast.Comment]bool // ignores that hid something
}

// Run reports the findings of the enabled checks, or what the options ask for instead.
// Under -why it returns a fingerprint of what is found on that line.
func Run(pass *analysis.Pass, in Input, rules *belief.Rules, opts Options) string {
	r := &run{Input: in, Options: opts, pass: pass, rules: rules, tree: code.NewTree(pass.Files), used: map[*ast.Comment]bool{}}
	q, asked := r.ask()
	if r.Why != (Line{}) && !asked {
		return ""
	}
	r.Low = r.Low || asked
	checks := All()
	for _, found := range r.Clashes {
		c := checks[slices.IndexFunc(checks, func(c Check) bool { return c.claims != nil && c.claims(found) })]
		r.check = c.Name
		c.word(r, found)
	}
	r.reportConflicts()
	for _, c := range checks {
		if c.Name == unusedIgnore.Name { // the last, as it must know what the others' ignores have hidden
			r.merge()
		}
		r.check = c.Name
		for _, v := range r.Values {
			if c.visit != nil && v.Expr != nil {
				c.visit(r, v)
			}
		}
		if c.search != nil {
			c.search(r)
		}
	}
	slices.SortStableFunc(r.findings, func(a, b finding) int { return cmp.Compare(a.at.Pos(), b.at.Pos()) })
	switch r.mendAll(fix.NewGate(pass, r.tree, r.Solution, rules)); {
	case r.Units:
		r.listUnits()
	case !asked:
		r.flush()
	case r.Without != nil:
		q.answer()
	}
	return q.outcome()
}

func (r *run) inTest(at ast.Node) bool { return code.InTest(r.pass, at) }
