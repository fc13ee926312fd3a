// Package fix decides whether a finding can be mended safely, and makes the edit.
//
// An edit changes one value of the graph from one unit to another. The [Gate]
// follows that value to all its uses and back to where it comes from, and refuses
// unless all of them agree. In
//
//	n := d.Milliseconds()
//	s.LimitSeconds = n
//	slow := n > 500
//
// writing d.Seconds() would suit the field, but would make the 500 seconds too.
//
// propose.go picks the changes that might mend a finding. uses.go, origins.go,
// known.go, context.go, alias.go and partners.go judge them. The methods of a file
// write the edits, in as few bytes as they can.
package fix

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Gate is the one way to a fix, for the findings of one package.
type Gate struct {
	*solve.Solution
	pass    *analysis.Pass
	rules   *belief.Rules
	tree    *code.Tree
	clashes []clash.Clash

	files     map[*ast.File]*file
	surveys   map[bool]*survey // with the tests, and without
	standIns  map[*flow.Value][]*flow.Value
	namesakes map[string]*namesakes
	mended    map[*flow.Value]bool // the sites that have got a fix
	smallest  map[*flow.Value]float64
	search
}

// NewGate returns the gate of a package. It does no work until it is asked for a fix.
func NewGate(pass *analysis.Pass, tree *code.Tree, solution *solve.Solution, clashes []clash.Clash, rules *belief.Rules) *Gate {
	return &Gate{Solution: solution, pass: pass, rules: rules, tree: tree, clashes: clashes, files: map[*ast.File]*file{}, mended: map[*flow.Value]bool{}}
}

// An Outcome is a fix, or the rule that forbids one. It has neither if no edit is known.
type Outcome struct {
	Fix     *Fix
	Refusal *belief.Rule
	site    *flow.Value // of a clash
	misread misreading
}

// A change is an edit with what it does to the numbers.
type change struct {
	value    *flow.Value // that becomes another number, if any does
	after    trail       // the unit of value, before the edit and after it
	operand  *flow.Value // what the edit computes it from, if that is in the graph
	operands trail       // the unit that the edit takes the operand to be in

	unsure   bool     // a unit is known only from a hint or from another use
	unproved bool     // the operand is a Duration that nothing here fills with a real one
	retypes  bool     // value was a Duration, and becomes an int64
	copies   ast.Expr // the d of (*int64)(&d), which is read here and no longer later
	edit     func() *Fix
}

// A trail is what is known of a value on the way from an edit, or back from it.
type trail struct {
	from, to unit.Scale // what the code took it for, and what it is to be

	omitted bool // from is nanoseconds only because a scale was left out, so a small number is meant in to
	stated  bool // a declaration on the way states the unit, so only code that contradicts it counts
	rounded bool // the edit drops a fraction
	instant bool // it is a Unix time
	real    bool // it must be proved a real Duration, not just presumed one
	inTest  bool // the edit is in a test, so what tests do counts
}

// noUnit is the from of a product that is in no unit at all, as d * time.Second is.
const noUnit = unit.Any &^ unit.Nano

// admit returns the first of the changes that is safe, or why the first is not.
func (g *Gate) admit(at ast.Node, changes ...change) (outcome Outcome) {
	for _, c := range changes {
		if c.edit == nil {
			continue
		}
		c.after.inTest = code.InTest(g.pass, at)
		c.operands.inTest = c.after.inTest
		refusal := g.judge(at, c)
		if refusal == nil {
			return Outcome{Fix: c.edit()}
		}
		if outcome.Refusal == nil {
			outcome.Refusal = refusal
		}
	}
	if outcome.Refusal != nil {
		g.rules.Apply(outcome.Refusal, at) // for -why
	}
	return outcome
}

// judge returns the rule that forbids a change, or nil.
func (g *Gate) judge(at ast.Node, c change) *belief.Rule {
	g.prepare()
	switch {
	case c.unsure && g.forbids(belief.FixUnsureUnit):
		return belief.FixUnsureUnit
	case c.unproved && g.forbids(belief.FixDecodedCount):
		return belief.FixDecodedCount
	case g.isRepeated(at) && g.forbids(belief.FixRepeatedConstant):
		return belief.FixRepeatedConstant
	case c.retypes && g.needsDuration(c.value.Expr, c.after) && g.forbids(belief.FixChangesType):
		return belief.FixChangesType
	case c.copies != nil && g.needsAlias(c.value.Expr, c.copies, c.after) && g.forbids(belief.FixFilledLater):
		return belief.FixFilledLater
	}
	return g.run(func() *belief.Rule {
		if c.operand != nil {
			if refusal := g.origins(c.operand, c.operands); refusal != nil {
				return refusal
			}
			if refusal := g.knownValues(c); refusal != nil {
				return refusal
			}
		}
		if c.value == nil {
			return nil
		}
		return g.uses(c.value, c.after)
	})
}

// prepare makes the tables that only a package with a fix needs.
func (g *Gate) prepare() {
	if g.seen != nil {
		return
	}
	g.seen, g.smallest = map[visit]*belief.Rule{}, map[*flow.Value]float64{}
	g.surveys, g.standIns, g.namesakes = map[bool]*survey{}, map[*flow.Value][]*flow.Value{}, g.findNamesakes()
	for _, pair := range g.StandIns {
		g.standIns[pair.For] = append(g.standIns[pair.For], pair.Value)
	}
}

// forbids reports whether a rule is in force.
func (g *Gate) forbids(rule *belief.Rule) bool { return g.rules.Apply(rule, nil) }

// refuse returns a rule if its condition holds and it is in force.
func (g *Gate) refuse(condition bool, rule *belief.Rule) *belief.Rule {
	if condition && g.forbids(rule) {
		return rule
	}
	return nil
}

func (g *Gate) typeOf(v *flow.Value) types.Type {
	if v.Expr == nil {
		return nil
	}
	return g.Info.TypeOf(v.Expr)
}
