package clash

import (
	"cmp"
	"go/ast"
	"strings"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Side is one of the two things that meet in a Clash.
type Side struct {
	belief.Claim
	Subject belief.Subject
	Via     belief.Subject // where the unit comes from, if not from the Subject itself
	Value   *flow.Value    // what the side is, unless it is a Slot or a time constant
	Slot    *flow.Slot     // that is written, or from which the Value has its unit

	Duration bool // a time.Duration that is taken for nanoseconds
	Method   bool // what one of a Duration's methods returns
	Count    bool // a Duration that holds a count, to be multiplied by a unit
	Scaled   bool // the result of a product or quotient
	Bare     bool // a constant with no unit
}

// SideOf describes a value.
func SideOf(n *solve.Solution, v *flow.Value) Side {
	e, subject := n.Have(v), subjectIn(v)
	root := n.Root(subject)
	side := Side{
		Claim: cmp.Or(root.Claim, belief.Formula.Claims(e.Unit, "")), Subject: belief.Subject{Name: subject.Describe()}, Value: subject,
		Method: root.Op == flow.Method, Scaled: root.Op == flow.Scale,
		Bare: !e.Known() && e.Has(solve.Bare),
	}
	side.Duration = e.Scale&unit.Nano != 0 && (subject.Duration || root.Duration)
	if via := root.Describe(); via != code.TooLong && !strings.Contains(side.Subject.Name, via) {
		side.Via.Name = via
	}
	switch s := root.Slot; {
	case root.Op == flow.Read:
		side.Claim, side.Slot = n.Verdict(s).Claim, s
		if name, ok := root.Expr.(*ast.Ident); ok && name.Name != s.Name() && s.Role != decl.Local { // a copy of the slot
			side.Via = s.Subject()
		}
	case e.Has(solve.Inferred) && !side.Source.Inferred():
		side.Source = belief.Reader
	}
	side.Unit, side.Grade = e.Unit, e.Grade
	return side
}

// Why returns the reasons for the unit of a side. A time constant needs none.
func (s Side) Why(n *solve.Solution) belief.Chain {
	switch {
	case s.Value != nil:
		return n.Why(s.Value)
	case s.Slot == nil:
		return nil
	case s.Claim == n.Verdict(s.Slot).Claim, s.Duration:
		return n.WhySlot(s.Slot)
	}
	return belief.Chain{{At: n.PlaceOf(s.Slot), Subject: s.Subject, Claim: s.Claim}}
}

// subjectIn returns the d of int64(d) and of (*int64)(&d).
func subjectIn(v *flow.Value) *flow.Value {
	for len(v.Args) > 0 && (v.Op == flow.Convert || code.Addressed(v.Expr) != nil) && v.Args[0].Expr != nil {
		v = v.Args[0]
	}
	return v
}
