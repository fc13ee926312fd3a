package infer

import (
	"go/ast"

	"github.com/timeunits/timeunits/internal/unit"
)

// read adds a read of s.
func (w *walker) read(s *slot, e ast.Expr) *Value {
	if !s.tracked() {
		return nil
	}
	w.touch(s)
	v := w.node(Read, e, &s.hub)
	v.slot, v.guest = s, w.isGuest(s)
	return v
}

// write adds a write of v to s.
func (w *walker) write(s *slot, v *Value) {
	if !s.tracked() {
		return
	}
	w.touch(s)
	switch guest := w.isGuest(s); {
	case v == nil && guest:
	case v == nil:
		s.blindWrites++
	case v.isFlag() && (s.role == roleField || s.role == roleGlobal) && !guest: // its words are about s
		s.Claim, s.Offers = unit.Reconcile(s.Claim, v.claim), s.Offers|v.sign
		w.enliven(&s.hub)
	case s.role != roleParam && s.role != roleResult && rescales(v, func(from *Value) bool { return from.slot == s }):
		s.rescaled = s.rescaled || !guest
	default:
		write := w.node(Write, v.Expr, v)
		write.slot, write.guest, s.written = s, guest, s.written || !guest
		w.connect(write, &s.hub)
	}
}

// demand judges v against a place that has no declaration.
func (w *walker) demand(v *Value, label string, c class, decl Decl) *slot {
	if v == nil {
		return nil
	}
	s := w.newSlot(roleFixed, c)
	s.label, s.Decl, s.inTest = label, decl, w.body.inTest
	w.write(s, v)
	return s
}

func (w *walker) touch(s *slot) {
	if !s.hub.live && (s.class == classDuration || s.informative() || s.index == 0 && w.isSetting(s.obj)) {
		w.enliven(&s.hub)
	}
}

// isGuest reports whether the code being walked is a test's and s is not. Such
// code gives no clues, or findings would depend on whether tests are loaded.
func (w *walker) isGuest(s *slot) bool { return w.body.inTest && !s.inTest }

// rescales reports whether v is a conversion of a value that is accepted by is.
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
