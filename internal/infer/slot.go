package infer

import (
	"cmp"
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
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
	if index != 0 && !isLocal(owner) {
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
	s.inTest = !s.foreign && InTest(in.pass, cmp.Or(key.owner, obj))
	s.temporal = c == classNumber && (clue.Temporal(obj.Name()) || in.namesOnlyNumber(s) && clue.Temporal(owner.Name()))
	if s.foreign && owner != nil {
		s.Decl = in.importDecl(owner, index)
	}
	if s.Source == unit.Nowhere {
		s.Claim = in.evident(s)
	}
	s.Proved = s.Proved || c == classDuration && inPackage(obj, "time")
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
	case isLocal(v):
		return roleLocal
	}
	return roleGlobal
}

// evident returns the unit that a slot's type and name show to any package.
func (in *inference) evident(s *slot) unit.Claim {
	t := s.obj.Type()
	if claim := in.typeClaim(t); claim.Source != unit.Nowhere {
		return claim
	}
	if s.class == classDuration || s.class == classString && s.role != roleField && s.role != roleParam {
		return unit.Claim{}
	}
	claim := clue.Name(s.obj.Name())
	if !claim.Known() && s.index != 0 && s.class == classNumber {
		claim = in.fromFuncName(s)
	} else if claim.Known() && s.role == roleParam && s.owner != nil && clue.Func(s.owner.Name()).In.Scale.Clashes(claim.Scale) {
		return unit.Claim{} // microsToNanos(ms)
	}
	if !claim.Known() {
		return unit.Claim{}
	}
	_, namedType := element(t).(*types.Named)
	switch {
	case s.role == roleConst && (namedType || clue.Factor(s.obj.Name())): // an enumeration, or a factor
		return unit.Claim{}
	case s.role == roleGlobal && claim.Source == unit.Hint && clue.Lone(s.obj.Name()): // a factor too: var ms = 0.001
		return unit.Claim{}
	case s.class == classNumber && namedType && element(t) != pointee(t): // batchMs []ThreadID
		return unit.Claim{}
	case s.class != classNumber && s.index != 0 && clue.Lone(s.obj.Name()):
		return unit.Claim{}
	case s.class != classNumber && claim.Source == unit.Hint: // podNs string
		return unit.Claim{}
	}
	return claim
}

// fromFuncName reads the name of the function whose parameter or result s is.
func (in *inference) fromFuncName(s *slot) unit.Claim {
	if s.owner == nil {
		return unit.Claim{}
	}
	name := clue.Func(s.owner.Name())
	params, results := in.countNumbers(s.owner)
	switch {
	case s.role == roleParam && params == 1 && name.In.Known():
		return name.In
	case s.role == roleResult && results == 1 && name.Out.Known():
		return name.Out
	case params+results == 1:
		return name.Either
	}
	return unit.Claim{}
}

// namesOnlyNumber reports whether s is the one number among the results, or in
// the whole signature, of a function, whose name then describes it.
func (in *inference) namesOnlyNumber(s *slot) bool {
	if s.index == 0 || s.owner == nil {
		return false
	}
	params, results := in.countNumbers(s.owner)
	return params+results == 1 || s.role == roleResult && results == 1
}

// countNumbers counts the parameters and results that are plain numbers.
func (in *inference) countNumbers(owner types.Object) (params, results int) {
	count := func(vars *types.Tuple) (n int) {
		for v := range vars.Variables() {
			if in.classOf(v.Type()) == classNumber {
				n++
			}
		}
		return n
	}
	if sig := signatureOf(owner.Type()); sig != nil {
		return count(sig.Params()), count(sig.Results())
	}
	return 0, 0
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
	return s.class == classNumber && (!s.foreign || s.temporal || s.role == roleField && Has(s.obj.Type(), types.IsFloat))
}

func (s *slot) isExported() bool { return s.owner != nil && s.owner.Exported() }

// informative reports whether anything is stated about s.
func (s *slot) informative() bool { return s.Known() || s.Offers|s.Rejects != 0 || s.promised() }

// promised reports whether s is a numeric field named ...Seconds, which no
// Duration may reach unscaled whatever else is or is not known of it.
func (s *slot) promised() bool {
	return s.role == roleField && s.class == classNumber && !s.Exempt && clue.SaysSeconds(s.obj.Name())
}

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

// isSetting reports whether obj is a field or variable such as Timeout, whose
// default importers need though nothing here may give it a unit.
func (in *inference) isSetting(obj types.Object) bool {
	v, ok := obj.(*types.Var)
	return ok && v.Pkg() == in.pass.Pkg && v.Exported() && !isLocal(v) && clue.Lasting(v.Name()) && in.classOf(v.Type()) == classNumber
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
