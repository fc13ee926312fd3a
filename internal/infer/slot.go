package infer

import (
	"cmp"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

type role uint8

const (
	roleField role = iota
	roleGlobal
	roleConst
	roleParam
	roleResult
	roleLocal // one assignment to a local whose name states a unit
	roleFixed // a place with no declaration, such as a format verb
)

// A slot is a place that outlives a statement.
type slot struct {
	Decl
	hub Value

	obj          types.Object // the variable or constant
	owner        types.Object // what facts hang on: obj, or the function of a parameter or result
	index        int          // within owner, as in Fact
	label        string       // of a fixed place
	takesInteger bool         // of a fixed place, as in Side
	role         role
	class        class

	foreign  bool // declared in another package
	inTest   bool
	temporal bool // its name is about time

	written     bool // with a value in the graph
	blindWrites int  // of which nothing is known
	rescaled    bool // into itself
	decodedAs   unit.Claim
	encodedAs   unit.Claim
	wireOnly    bool       // a tagged field of a type that no importer can name
	describedAs unit.Scale // by the comment of a Duration, which is too often stale to be its unit

	settled               bool      // its unit no longer depends on the graph
	carrier               bool      // a Duration that is cast back to a number, and so may carry any
	noForward, noBackward bool      // too general to pass evidence on
	kind                  unit.Kind // of what is written, where the claim has none
}

// A slotKey tells slots apart. Two package variables may share one signature,
// and so its parameters, yet have different facts.
type slotKey struct{ owner, obj types.Object }

// slotOf returns the slot of a field, package variable or constant, or nil if
// it cannot carry a unit.
func (in *inference) slotOf(obj types.Object) *slot { return in.slotAt(obj, obj, 0) }

// paramSlot and resultSlot return the slots of a signature. The owner is the
// function, or the variable or type that has that signature; it may be nil.
func (in *inference) paramSlot(owner types.Object, sig *types.Signature, i int) *slot {
	return in.slotAt(owner, sig.Params().At(i), 1+i)
}

func (in *inference) resultSlot(owner types.Object, sig *types.Signature, i int) *slot {
	return in.slotAt(owner, sig.Results().At(i), -1-i)
}

func (in *inference) slotAt(owner, obj types.Object, index int) *slot {
	key := slotKey{obj: obj}
	if index != 0 && !code.IsLocal(owner) {
		key.owner = owner
	}
	if s, ok := in.slots[key]; ok {
		return s
	}
	c := in.classOf(obj.Type())
	if c == classNone {
		return nil
	}
	s := in.newSlot(roleOf(obj, index), c)
	s.obj, s.owner, s.index = obj, owner, index
	s.foreign = cmp.Or(key.owner, obj).Pkg() != in.pass.Pkg
	s.inTest = !s.foreign && code.InTest(in.pass, cmp.Or(key.owner, obj))
	s.temporal = c == classNumber && (clue.Temporal(obj.Name()) || in.namesOnlyNumber(s) && clue.Temporal(owner.Name()))
	if s.foreign && owner != nil {
		s.Decl = in.importDecl(owner, index)
	}
	if s.Source == unit.Nowhere {
		s.Claim = in.evident(s)
	}
	s.Proved = s.Proved || c == classDuration && code.InPackage(obj, "time")
	in.slots[key] = s
	return s
}

func (in *inference) newSlot(r role, c class) *slot {
	s := &slot{role: r, class: c}
	s.hub = Value{Op: hub, slot: s, Duration: c == classDuration}
	in.allSlot = append(in.allSlot, s)
	return s
}

func roleOf(obj types.Object, index int) role {
	v, ok := obj.(*types.Var)
	switch {
	case index > 0:
		return roleParam
	case index < 0:
		return roleResult
	case !ok:
		return roleConst
	case v.IsField():
		return roleField
	case code.IsLocal(v):
		return roleLocal
	}
	return roleGlobal
}

// tracked reports whether reads and writes of s are worth a place in the graph.
// Another package's number with no clue at all is taken as general-purpose.
func (s *slot) tracked() bool {
	switch {
	case s == nil:
		return false
	case s.class == classDuration, s.informative():
		return true
	case s.class == classMetric:
		return !s.foreign
	}
	return s.class == classNumber && (!s.foreign || s.temporal || s.role == roleField && code.Has(s.obj.Type(), types.IsFloat))
}

func (s *slot) isExported() bool { return s.owner != nil && s.owner.Exported() }

// informative reports whether anything is stated about s.
func (s *slot) informative() bool { return s.Known() || s.Offers|s.Rejects != 0 || s.promised() }

// promised reports whether s is a numeric field named ...Seconds, which no
// Duration may reach unscaled whatever else is or is not known of it.
func (s *slot) promised() bool {
	return s.role == roleField && s.class == classNumber && !s.Exempt && clue.SaysSeconds(s.obj.Name())
}
