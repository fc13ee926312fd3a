package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// maxAddresses bounds the pointers to one local that see its later values.
const maxAddresses = 8

func (w *walker) assignStmt(s *ast.AssignStmt) {
	if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
		// x op= y is x = x op y. The operators are in the same order as their assignments.
		e := &ast.BinaryExpr{X: s.Lhs[0], OpPos: s.TokPos, Op: s.Tok - token.ADD_ASSIGN + token.ADD, Y: s.Rhs[0]}
		t := w.Info.TypeOf(s.Lhs[0])
		v := w.typed(w.binary(e, t), e, t)
		if v != nil && v.Op == Scale {
			v.Factor.Assign = s.Tok
		}
		w.assign(s.Lhs[0], v)
		return
	}
	w.assignAll(s.Lhs, s.Rhs)
}

func (w *walker) valueSpec(spec *ast.ValueSpec) {
	targets := make([]ast.Expr, len(spec.Names))
	for i, name := range spec.Names {
		targets[i] = name
		if v := w.Local(name); v != nil && spec.Values == nil {
			w.declareLocal(v, nil)
			w.assignLocal(v, name, w.zero(v.Type()))
		}
	}
	if spec.Values != nil {
		w.assignAll(targets, spec.Values)
	}
}

// zero returns the zero value of a type, which fits any unit.
func (w *walker) zero(t types.Type) *Value {
	c := w.decls.Class(t)
	if !c.Numeric() && c != decl.Metric {
		return nil
	}
	v := w.node(Source, nil)
	v.Duration = c == decl.Duration
	return v
}

func (w *walker) assignAll(targets, sources []ast.Expr) {
	w.assignedTo = targets[0]
	defer func() { w.assignedTo = nil }()
	for i, v := range w.tuple(sources, len(targets)) {
		if len(sources) == len(targets) {
			if id, ok := targets[i].(*ast.Ident); ok && w.fn != nil {
				w.decls.Define(id, sources[i])
			}
			w.bindFunc(w.Object(targets[i]), w.Info.TypeOf(targets[i]), sources[i])
		}
		w.assign(targets[i], v)
	}
}

// tuple evaluates the n values of a list, which may be one call or a comma-ok.
func (w *walker) tuple(list []ast.Expr, n int) []*Value {
	values := make([]*Value, max(n, len(list)))
	if len(list) == 1 && n > 1 {
		if call, ok := ast.Unparen(list[0]).(*ast.CallExpr); ok {
			copy(values, w.call(call))
			return values
		}
	}
	for i, e := range list {
		values[i] = w.expr(e)
	}
	return values
}

func (w *walker) assign(target ast.Expr, v *Value) {
	switch target := ast.Unparen(target).(type) {
	case *ast.StarExpr:
		w.store(target.X, v)
	case *ast.IndexExpr:
		w.expr(target.Index)
		if !w.storeUnderKey(target.X, target.Index, v) && !w.isTuple(target) {
			w.store(target.X, v)
		}
	default:
		if local := w.Local(target); local != nil {
			w.assignLocal(local, target, v)
		} else if wrapper := w.decls.Wrapped(target); wrapper != nil {
			w.store(wrapper, v)
		} else {
			w.write(w.slotNamed(target), v)
		}
	}
}

// slotNamed returns the slot that a field selection or a package-level name
// refers to, or nil.
func (w *walker) slotNamed(e ast.Expr) *Slot {
	obj := w.Object(e)
	if selector, ok := ast.Unparen(e).(*ast.SelectorExpr); ok {
		if selection := w.Info.Selections[selector]; selection != nil {
			w.expr(selector.X)
			if field, ok := obj.(*types.Var); ok {
				return w.slotFor(w.decls.Field(selection.Recv(), field))
			}
		}
	}
	switch obj.(type) {
	case *types.Var, *types.Const:
		if obj.Pkg() != nil && obj.Name() != "_" {
			return w.slotFor(w.decls.Of(obj))
		}
	}
	return nil
}

func (w *walker) assignLocal(local *types.Var, name ast.Expr, v *Value) {
	if w.decls.Class(local.Type()) == decl.NoNumber {
		return
	}
	b := w.vars[local]
	if b == nil {
		b = w.declareLocal(local, nil)
	}
	old := b.value
	converted := v != nil && old != nil && rescales(v, func(from *Value) bool { return sameVariable(from, old) })
	if converted && old.Op == Read && old.Slot.Role == decl.Local && old.Slot.Source != belief.User && w.rules.Apply(belief.NamedForLater, old) {
		old.Slot.restate(belief.Claim{}, 0)
	}
	if converted && old.Carried && w.rules.Apply(belief.RescaledInPlace, name) {
		old.Opaque = true // it has another unit in each round
	}
	if !converted && !b.nameless {
		v = w.named(local, name, v)
	}
	for _, cell := range b.addresses {
		cell.Opaque = cell.Opaque || converted
		w.addArg(cell, v)
	}
	w.set(b, v)
}

// sameVariable reports whether read is a read of the local that holds value.
func sameVariable(read, value *Value) bool {
	return read == value || value.Op == Copy && read == value.Args[0] || read.Op == Read && read.Slot == value.Slot
}

// named passes v through a slot of its own if the local states a unit.
func (w *walker) named(local *types.Var, name ast.Expr, v *Value) *Value {
	declared := w.decls.OfLocal(local)
	if declared != nil && declared.Source == belief.Nowhere && v.IsLiteral() {
		if value, _ := v.Number(); clue.Length(local.Name(), value).Known() {
			return w.source(v.Expr, clue.Length(local.Name(), value))
		}
	}
	if declared == nil || declared.Source == belief.Nowhere || declared.Class == decl.Metric {
		return v
	}
	s := newSlot(&decl.Decl{Traits: decl.Traits{Claim: declared.Claim}, Obj: local, Role: decl.Local, Class: declared.Class, InTest: w.body.InTest})
	if s.Source != belief.User && s.Kind != 0 && w.rules.Apply(belief.LocalHasNoKind, name) {
		s.Kind = 0
	}
	if !s.Known() {
		return w.source(name, s.Claim)
	}
	w.write(s, v)
	read := w.read(s, name)
	read.UnitNeutral = true
	if v != nil && v.Expr != nil {
		read.Expr = v.Expr
	}
	return read
}

// store puts v behind a pointer or into a container.
func (w *walker) store(holder ast.Expr, v *Value) {
	_, pointer := w.Info.TypeOf(holder).Underlying().(*types.Pointer)
	holder = code.Container(w.Unconverted(code.Container(holder)))
	if target := code.Addressed(holder); target != nil {
		w.assign(target, v)
		return
	}
	local := w.Local(holder)
	b := w.vars[local]
	switch {
	case local == nil && w.Object(holder) == nil:
		w.storeBehind(w.expr(holder), v, maxPointers)
	case local == nil:
		w.write(w.slotNamed(holder), v)
	case b == nil:
	case b.value == nil:
		w.set(b, w.derive(Merge, nil, nil, v))
	case b.value.Op == Read:
		w.write(b.value.Slot, v)
	case pointer && !b.value.cell && w.storeBehind(b.value, v, maxPointers):
	case v != nil && rescales(v, func(from *Value) bool { return sameVariable(from, b.value) }):
		b.value.Opaque = b.value.Op == Merge
		w.set(b, nil)
	case b.value.cell:
		w.addArg(b.value, v)
		if target := w.vars[w.Local(code.Addressed(b.value.Expr))]; target != nil {
			w.set(target, w.derive(Merge, nil, target.value, v))
		}
	default:
		w.set(b, w.node(Merge, nil, b.value, v))
	}
}

// maxPointers bounds the copies through which the targets of a pointer are sought.
const maxPointers = 4

// storeBehind writes v to each slot that a pointer may lead to, and reports whether there is one.
func (w *walker) storeBehind(pointer, v *Value, depth int) (stored bool) {
	switch {
	case pointer == nil, depth == 0, pointer.cell:
	case pointer.Op == Read:
		w.write(pointer.Slot, v)
		return true
	case pointer.Op == Copy, pointer.Op == Merge && len(pointer.Args) <= maxAddresses:
		for _, arg := range pointer.Args {
			stored = w.storeBehind(arg, v, depth-1) || stored
		}
	}
	return stored
}

// address returns &x for a local x: a cell that also gets what x is given later.
func (w *walker) address(e ast.Expr, b *binding, current *Value) *Value {
	cell := w.node(Merge, e, current)
	cell.cell = true
	if len(b.addresses) < maxAddresses {
		b.addresses = append(b.addresses, cell)
	}
	return cell
}

// lend notes that a callee, which is given the address of e, may fill it.
func (w *walker) lend(e ast.Expr) {
	b := w.vars[w.Local(e)]
	if b == nil || b.value == nil || b.value.Op == Read && b.value.Slot.Role != decl.Result {
		return
	}
	var given *Value
	if b.value.Op == Source && b.value.Expr == nil { // so far it is only zero
		given = w.typed(nil, e, w.Info.TypeOf(e))
	}
	if given != nil {
		for _, cell := range b.addresses {
			w.addArg(cell, given)
		}
	}
	filled := w.node(Merge, nil, b.value, given)
	filled.Guarded = w.rules.Apply(belief.LentToCallee, e)
	w.set(b, filled)
}
