// Package check judges what package infer found and words the reports.
// Each check has a file; All lists them.
package check

import (
	"go/ast"
	"go/token"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/infer"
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

// calls returns the qualified name of what e calls, or "".
func (r *run) calls(e ast.Expr) string {
	if call, ok := e.(*ast.CallExpr); ok {
		return code.Qualified(code.Callee(r.pass.TypesInfo, call))
	}
	return ""
}

func (r *run) inTest(at ast.Node) bool { return code.InTest(r.pass, at) }
