package flow

import (
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/unit"
)

// read adds a read of s.
func (w *walker) read(s *Slot, e ast.Expr) *Value {
	if !s.tracked() {
		return nil
	}
	w.touch(s)
	v := w.node(Read, e, &s.Node)
	v.Slot, v.FromTest = s, w.fromTest(s)
	return v
}

// write adds a write of v to s.
func (w *walker) write(s *Slot, v *Value) {
	if !s.tracked() {
		return
	}
	w.touch(s)
	var standIn *Value
	if field, ok := s.Obj.(*types.Var); ok && !code.IsLocal(field) && w.vars[field] != nil {
		standIn = w.vars[field].value
		w.set(w.vars[field], nil)
	}
	readsItself := func(from *Value) bool { return from.Slot == s || from == standIn }
	switch fromTest := w.fromTest(s); {
	case v == nil && fromTest:
	case v == nil:
		s.BlindWrites++
	case v.isFlag() && (s.Role == decl.Field || s.Role == decl.Global) && !fromTest: // the flag's words are about s
		s.restate(belief.Reconcile(s.Claim, v.Claim), s.Offers|v.Sign)
		if s.Source == v.Claim.Source {
			s.StatedAt = v
		}
		w.enliven(&s.Node)
	case s.Role != decl.Param && s.Role != decl.Result && rescales(v, readsItself) && w.rules.Apply(belief.RescaledInPlace, s):
		s.Rescaled = s.Rescaled || !fromTest
	default:
		write := w.node(Write, v.Expr, v)
		write.Slot, write.FromTest = s, fromTest
		w.connect(write, &s.Node)
	}
}

// demand writes v to a place that has no declaration, but wants a unit.
func (w *walker) demand(v *Value, label belief.Subject, class decl.Class, traits decl.Traits) *Slot {
	if v == nil {
		return nil
	}
	s := newSlot(&decl.Decl{Traits: traits, Role: decl.Fixed, Class: class, InTest: w.body.InTest})
	s.label, s.StatedAt = label, v
	w.write(s, v)
	return s
}

// touch brings a slot into the graph for good if it has to do with time.
func (w *walker) touch(s *Slot) {
	if !s.Node.live && (s.Class == decl.Duration || s.Informative() || s.Index == 0 && w.decls.IsSetting(s.Obj)) {
		w.enliven(&s.Node)
	}
}

// fromTest reports whether the code being walked is a test's and s is not.
func (w *walker) fromTest(s *Slot) bool {
	return w.body.InTest && !s.InTest && w.rules.Apply(belief.TestsAreNoWitnesses, nil)
}

// rescales reports whether v converts a certain value to another unit, as x * 1000
// and x.Seconds() do with x. The function is tells whether a value is that x.
func rescales(v *Value, is func(*Value) bool) bool {
	scaled := false
	for range 16 {
		switch {
		case scaled && is(v):
			return true
		case v.Op == Scale:
			scaled = scaled || v.Factor.Unit != 0 && v.Factor.Plain == 1 || unit.Converts(v.Factor.Plain)
		case v.Op == Method:
			scaled = scaled || !v.Duration
		case v.Op != Copy && v.Op != Convert:
			return false
		}
		v = v.Args[0]
	}
	return false
}
