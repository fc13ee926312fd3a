package flow

import (
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
)

// read adds a read of s, which may be nil.
func (w *Walker) read(s *Slot, e ast.Expr) *Value {
	if s == nil || !s.tracked {
		return nil
	}
	w.touch(s)
	v := w.Node(Read, e, &s.Node)
	v.Slot, v.FromTest = s, w.isFromTest(s)
	return v
}

// write adds a write of v to s. Either may be nil.
func (w *Walker) write(s *Slot, v *Value) {
	if s == nil {
		return
	}
	if !s.tracked {
		if s.Decl.Foreign || s.Decl.Role == decl.Result && s.Decl.Exported() {
			v.Leave(HandedOn)
		}
		return
	}
	w.touch(s)
	fromTest := w.isFromTest(s)
	switch {
	case v == nil:
		if !fromTest {
			s.BlindWrites++
		}
	case !fromTest && isFlagOf(v, s):
		w.restate(s, v)
	default:
		write := w.Node(Write, v.Expr, v)
		write.Slot, write.FromTest = s, fromTest
		w.build.connect(write, &s.Node)
	}
}

// isFlagOf reports whether v is a command-line flag whose name or help states a unit,
// and s is the field or package variable that holds it. Those words are then about s:
//
//	flag.IntVar(&c.Wait, "wait", 5, "how long to wait, in seconds")
func isFlagOf(v *Value, s *Slot) bool {
	isFlag := v.Claim.Source == clue.ByFlagName || v.Claim.Source == clue.ByFlagHelp
	return isFlag && (s.Decl.Role == decl.Field || s.Decl.Role == decl.Global)
}

// restate adds the words and the default of a flag to what is stated about s.
// It does so in a copy of the declaration, which leaves the table as it is.
func (w *Walker) restate(s *Slot, flag *Value) {
	d := *s.Decl
	claim := clue.Reconcile(d.Claim, flag.Claim)
	d.Claim = claim
	d.Offers |= flag.Sign
	s.Decl = &d
	if claim.Source == flag.Claim.Source {
		s.StatedAt = flag
	}
	s.Node.Size = s.Node.Size.Join(flag.Size)
	w.MarkLive(&s.Node)
}

// update is write for an assignment. That is indirect if it goes through a pointer or
// into a container. A slot that is converted into itself has several units in turn,
// so the assignment is then no write:
//
//	c.Timeout *= time.Second
func (w *Walker) update(s *Slot, v *Value, isIndirect bool) {
	if s == nil || !s.tracked {
		w.write(s, v)
		return
	}
	isInPlace := s.Decl.Role != decl.Result && isRescaled(v, &s.Node)
	if !w.isFromTest(s) {
		s.Updated = true
		s.Lent = s.Lent || isIndirect
		s.Rescaled = s.Rescaled || isInPlace
	}
	if !isInPlace {
		w.write(s, v)
	}
}

// Sink writes v to a place that has no declaration, but wants the unit of a claim.
// Messages call the place by its label. If v is nil, so is the result.
func (w *Walker) Sink(v *Value, label string, class decl.Class, claim clue.Claim) *Slot {
	return w.sinkWith(v, label, class, decl.Traits{Claim: claim})
}

// sinkWith is Sink for a place of which more than its unit is known.
func (w *Walker) sinkWith(v *Value, label string, class decl.Class, traits decl.Traits) *Slot {
	if v == nil {
		return nil
	}
	s := newSlot(&decl.Decl{Traits: traits, Role: decl.Fixed, Class: class, InTest: w.Body.InTest})
	s.label, s.StatedAt, s.tracked = label, v, true
	w.write(s, v)
	return s
}

// touch makes a slot that is read or written live, if it has to do with time by itself.
func (w *Walker) touch(s *Slot) {
	if s.Node.live {
		return
	}
	isVariable := s.Decl.Index == 0
	if s.Decl.Class == decl.Duration || s.Decl.Informative() || isVariable && w.Decls.IsTunable(s.Decl.Obj) {
		w.MarkLive(&s.Node)
	}
}

// isFromTest reports whether the code being walked is a test's and s is not.
// What a test does with a declaration says nothing of its unit.
func (w *Walker) isFromTest(s *Slot) bool { return w.Body.InTest && !s.Decl.InTest }

// slotNamed returns the slot that a field selection or a package-level name
// refers to, or nil. It walks what the field is selected from.
func (w *Walker) slotNamed(e ast.Expr) *Slot {
	obj := w.Object(e)
	if selector, ok := ast.Unparen(e).(*ast.SelectorExpr); ok {
		if selection := w.info.Selections[selector]; selection != nil {
			w.Expr(selector.X)
			if field, ok := obj.(*types.Var); ok {
				return w.FieldSlot(selection.Recv(), field)
			}
		}
	}
	switch obj.(type) {
	case *types.Var, *types.Const:
		if obj.Pkg() != nil && obj.Name() != "_" {
			return w.build.slotFor(w.Decls.Of(obj))
		}
	}
	return nil
}
