// Package fix decides whether a finding can be mended safely. Package edit writes the text.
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
// The gate reads only the graph. A name that states a unit does not end its
// search, because the name may be what is wrong.
//
// propose.go picks the changes that might mend a finding, and uses.go and origins.go judge them.
package fix

import (
	"cmp"
	"go/ast"
	"go/token"
	"math"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/fix/edit"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Gate is the one way to a fix, for the findings of one package.
type Gate struct {
	*infer.Result
	*edit.Editor
	pass   *analysis.Pass
	hidden map[string]bool // the words in the files that build tags leave out
	search
}

// NewGate returns the gate of a package. It does no work until it is asked for a fix.
func NewGate(pass *analysis.Pass, tree *code.Tree, solution *infer.Result) *Gate {
	return &Gate{Result: solution, Editor: edit.New(pass, tree), pass: pass, search: search{seen: map[visit]Refusal{}}}
}

// An Outcome is a fix or, if that is nil, the rule that forbids one.
type Outcome struct {
	Fix     *edit.Fix
	Refusal Refusal
	misread misreading
}

// A change is an edit with what it does to the numbers.
type change struct {
	value    *flow.Value // that becomes another number, if any does
	after    trail       // the unit of value, before the edit and after it
	operand  *flow.Value // what the edit computes it from, if that is in the graph
	operands trail       // the unit that the edit takes the operand to be in

	unsure bool // A unit is known only from a doubtful word or from another use.
	copies bool // The value is (*int64)(&d), and the edit makes it point to a copy.
	edit   func() *edit.Fix
}

// A trail is what is known of a value on the way from an edit, or back from it.
type trail struct {
	from, to unit.Scale // what the code took it for, and what it is to be
	bits     float64    // that the changed value takes, in nanoseconds

	omitted bool // The code left out a scale, so a small number that meets the value is meant in the new unit.
	stated  bool // A declaration on the way states the new unit, so other packages go by that.
	rounded bool // The edit drops a fraction.
	instant bool // The value is a Unix time.
	real    bool // The value must be shown to be a real Duration, not just presumed one.
	inTest  bool // The edit is in a test, so what tests do counts.
}

// noUnit is the from of a product that is in no unit at all, as d * time.Second is.
const noUnit = unit.Any &^ unit.Nano

// admit returns the first of the changes that is safe, or why the first is not.
func (g *Gate) admit(at ast.Node, changes ...change) Outcome {
	refusal := NoEdit
	for _, c := range changes {
		if c.edit == nil || g.File(at).IsRepeated(at) {
			continue
		}
		c.after.inTest = code.InTest(g.pass, at)
		c.operands.inTest = c.after.inTest
		if rule := g.run(func() Refusal { return g.judge(c) }); rule == "" {
			return Outcome{Fix: c.edit(), Refusal: NoEdit}
		} else if refusal == NoEdit {
			refusal = rule
		}
	}
	return Outcome{Refusal: refusal}
}

// judge returns the rule that forbids a change, or nil.
func (g *Gate) judge(c change) (refusal Refusal) {
	refusal = cmp.Or(g.refuse(c.unsure, UnsureUnit), g.refuse(c.copies && needsAlias(c.value), FilledLater))
	if refusal == "" && c.operand != nil {
		size := g.Size(c.operand)
		refusal = cmp.Or(
			g.origins(c.operand, c.operands),
			g.refuse(size.Marker && c.value != nil && c.after.from != noUnit, Marker),
			g.refuse(c.after.rounded && size.Known() && size.Least < c.after.to.Nanos(), Vanishes),
		)
	}
	if refusal == "" && c.value != nil {
		// A length of time whose size the source does not show is taken to be a day at most.
		nanos := unit.Day.Nanos()
		if size := g.Size(c.value); size.Known() && c.after.from.Single() {
			nanos = size.Most * c.after.from.Nanos()
		}
		c.after.bits = math.Ceil(math.Log2(nanos))
		refusal = g.uses(c.value, c.after)
	}
	return refusal
}

// needsAlias reports whether a pointer to a copy of d may behave otherwise than
// the cast (*int64)(&d): something may write to d, or through the pointer, later.
func needsAlias(cast *flow.Value) bool {
	d := cast.Origin()
	mayChange := d.IsZero() || d.Op == flow.Read && d.Slot.Role < decl.Const && (d.Slot.Updated || d.Slot.Lent)
	return cast.Changes || mayChange || cast.Reaches(func(v *flow.Value) bool { return v.Op == flow.Write && v.Slot.Lent })
}

// refuse returns a rule if its condition holds and it is in force.
func (g *Gate) refuse(condition bool, rule Refusal) Refusal {
	if condition {
		return rule
	}
	return ""
}

// isHidden reports whether a file that build tags leave out may use s.
func (g *Gate) isHidden(s *flow.Slot) bool {
	if g.hidden == nil {
		g.hidden = map[string]bool{}
		for _, name := range g.pass.IgnoredFiles {
			text, _ := g.pass.ReadFile(name) // What cannot be read cannot be built either.
			for word := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return !token.IsIdentifier("_" + string(r)) }) {
				g.hidden[word] = true
			}
		}
	}
	return s.Owner != nil && !s.Foreign && !code.IsLocal(s.Owner) && g.hidden[s.Owner.Name()]
}

// A misreading is one function's taking one number for another unit.
type misreading struct {
	body  *flow.Body
	slot  *flow.Slot
	taken unit.Scale
}

// Settle takes the outcomes of a file's findings, and withdraws the fixes that
// cannot be applied together with the others, or without them.
func (g *Gate) Settle(file ast.Node, outcomes []Outcome) {
	left := map[misreading]bool{}
	for _, o := range outcomes {
		left[o.misread] = left[o.misread] || o.Fix == nil && o.misread != misreading{}
	}
	fixes := make([]*edit.Fix, len(outcomes))
	for i, o := range outcomes {
		if refusal := g.refuse(o.Fix != nil && left[o.misread], Together); refusal != "" {
			outcomes[i].Refusal = refusal
		} else {
			fixes[i] = o.Fix
		}
	}
	g.File(file).Reconcile(fixes)
	for i, fix := range fixes {
		outcomes[i].Fix = fix
	}
}
