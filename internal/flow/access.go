package flow

import (
	"go/ast"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/unit"
)

// read adds a read of s, which may be nil.
func (w *walker) read(s *Slot, e ast.Expr) *Value {
	if s == nil || !s.tracked {
		return nil
	}
	w.touch(s)
	v := w.node(Read, e, &s.Node)
	v.Slot, v.FromTest = s, w.fromTest(s)
	return v
}

// write adds a write of v to s. Either may be nil.
func (w *walker) write(s *Slot, v *Value) {
	if s == nil || !s.tracked {
		if s != nil && (s.Foreign || s.Role == decl.Result && s.Exported()) {
			v.leave(HandedOn)
		}
		return
	}
	w.touch(s)
	switch fromTest := w.fromTest(s); {
	case v == nil && fromTest:
	case v == nil:
		s.BlindWrites++
	case v.isFlag() && (s.Role == decl.Field || s.Role == decl.Global) && !fromTest: // The flag's words are about s.
		if s.restate(clue.Reconcile(s.Claim, v.Claim), s.Offers|v.Sign); s.Source == v.Claim.Source {
			s.StatedAt = v
		}
		s.Node.Size = s.Node.Size.Join(v.Size)
		w.markLive(&s.Node)
	default:
		write := w.node(Write, v.Expr, v)
		write.Slot, write.FromTest = s, fromTest
		w.connect(write, &s.Node)
	}
}

// update is write for an assignment, which may convert a slot into itself. It is
// indirect if it goes through a pointer or into a container.
func (w *walker) update(s *Slot, v *Value, indirect bool) {
	if s == nil || !s.tracked {
		w.write(s, v)
		return
	}
	rescaled := s.Role != decl.Result && rescales(v, &s.Node)
	if !w.fromTest(s) {
		s.Updated, s.Lent, s.Rescaled = true, s.Lent || indirect, s.Rescaled || rescaled
	}
	if !rescaled {
		w.write(s, v)
	}
}

// demand writes v to a place that has no declaration, but wants a unit.
func (w *walker) demand(v *Value, label string, class decl.Class, traits decl.Traits) *Slot {
	if v == nil {
		return nil
	}
	s := newSlot(&decl.Decl{Traits: traits, Role: decl.Fixed, Class: class, InTest: w.body.InTest})
	s.label, s.StatedAt = label, v
	s.tracked = true
	w.write(s, v)
	return s
}

// touch brings a slot into the graph for good if it has to do with time.
func (w *walker) touch(s *Slot) {
	if !s.Node.live && (s.Class == decl.Duration || s.Informative() || s.Index == 0 && w.decls.IsTunable(s.Obj)) {
		w.markLive(&s.Node)
	}
}

// fromTest reports whether the code being walked is a test's and s is not.
func (w *walker) fromTest(s *Slot) bool {
	return w.body.InTest && !s.InTest
}

// rescales reports whether v, which may be nil, converts the value of a variable
// or slot to another unit, as x * 1000 and x.Seconds() do with x.
func rescales(v, x *Value) bool {
	scaled := false
	for i := 0; v != nil && i < maxTrail; i++ {
		switch {
		case scaled && (v == x || x.Op == Copy && v == x.Args[0] || v.Op == Read && v.Slot == x.Slot):
			return true
		case v.Op == Scale:
			scaled = scaled || v.Factor.Unit != 0 && v.Factor.Plain == 1 || unit.Converts(v.Factor.Plain)
		case v.Op == Method:
			scaled = scaled || !v.Duration
		case !v.KeepsNumber() || len(v.Args) != 1:
			return false
		}
		v = v.Args[0]
	}
	return false
}
