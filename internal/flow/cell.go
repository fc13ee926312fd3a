package flow

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// A pointer or a closure sees a variable at a time that the walk cannot tell. It
// therefore reads the variable's cell: a Merge of the values that the variable
// has from then on. Memory from new and make is a cell too.

// cellOf returns the cell of a variable, which starts with its present value.
func (w *walker) cellOf(b *binding) *Value {
	if b.cell == nil {
		b.cell = w.node(Merge, nil)
		b.cell.isCell, b.cell.variable, b.cell.Exit = true, b, Dropped
		w.addArm(b, b.value)
	}
	return b.cell
}

// addArm lets the cell of b hold v too. Each arm is a Copy, which may turn into a Clobber.
func (w *walker) addArm(b *binding, v *Value) {
	arm := w.derive(Copy, nil, v)
	w.addArg(b.cell, arm)
	if arm != nil {
		b.arms = append(b.arms, arm)
	}
}

// share shows the cell of a variable its new value v. Whoever reads the cell
// may never see what v overwrites, so that is clobbered:
//
//	n := int64(d)
//	pod.GraceSeconds = &n
//	n /= 1e9 // The pod gets only this.
func (w *walker) share(b *binding, v *Value, converted bool) {
	b.arms = slices.DeleteFunc(b.arms, func(arm *Value) bool {
		old := arm.Args[0]
		if !old.IsZero() && !old.IsLiteral() && (converted || old == b.value && !v.IsLiteral()) {
			arm.Op = Clobber
		}
		return arm.Op == Clobber || old.IsZero()
	})
	if b.owner != w.scope { // A closure has read the cell to compute v.
		v = w.derive(Clobber, nil, v)
	}
	w.addArm(b, v)
}

// closure walks a function literal that may run at any time from here on, or never.
func (w *walker) closure(fn *function, lit *ast.FuncLit) {
	before := w.current
	for _, local := range slices.AppendSeq(slices.Clip(w.changesIn(w.body.Node).locals), w.scope.sig.Results().Variables()) {
		b := w.vars[local]
		if b != nil && b.declared && w.decls.Class(local.Type()).Numeric() && (b.isResult || w.changesIn(w.body.Node).last[w.intern(Path{Name: local})] > lit.End()) {
			w.set(b, w.node(Copy, nil, w.cellOf(b)))
		}
	}
	entry := w.current
	w.function(fn, lit.Body)
	assigned := w.forks([]*version{w.current, entry})
	w.checkout(before, nil)
	for _, f := range assigned {
		if b := f.variable; b.variable != nil && len(f.arms) == 2 && b.declared && f.arms[0].value.widened() != f.arms[1].value {
			b.byClosure = w.node(Merge, nil, append(slices.DeleteFunc([]*Value{b.byClosure}, isNil), f.arms[0].value)...)
			w.set(b, w.withClosures(b, b.value))
		}
	}
}

func isNil(v *Value) bool { return v == nil }

// withClosures returns what a variable that is given v holds, if closures assign it too.
func (w *walker) withClosures(b *binding, v *Value) *Value {
	if b.byClosure == nil {
		return v
	}
	if b.overwritten && v != nil && !v.IsZero() {
		v = w.node(Clobber, nil, v, nil)
	}
	return w.node(Merge, nil, v, b.byClosure)
}

// lend notes that a callee may write through the pointer v, whose expression is e.
// It returns what the callee is given.
func (w *walker) lend(e ast.Expr, v *Value) *Value {
	if v == nil || !code.IsPointer(w.TypeOf(e)) {
		return v
	}
	if from := v.Origin(); from.Op == Read && from.Slot.Role != decl.Local && code.Addressed(e) != nil {
		from.Slot.Lent = true
	}
	cell := v
	for !cell.isCell && (cell.Op == Copy || cell.Op == Convert) {
		cell = cell.Args[0]
	}
	if cell.variable == nil || cell.variable.value == nil {
		return v
	}
	v.leave(Dropped)
	given := w.node(Convert, e, cell.variable.value)
	given.Duration = v.Duration
	w.clobber(cell.variable, e)
	return given
}

// clobber leaves a variable with only what its type and its name state.
func (w *walker) clobber(b *binding, at ast.Expr) {
	v := w.node(Clobber, at, b.value)
	if v.state(w.decls.TypeClaim(b.variable.Type())); w.decls.Class(b.variable.Type()) == decl.Duration {
		v.Duration, v.Marks = true, Presumed
		w.markLive(v)
	}
	w.assignLocal(b.variable, at, v)
}

// store puts v behind a pointer or into a container.
func (w *walker) store(holder ast.Expr, v *Value) {
	behind := pointers{deref: code.IsPointer(w.TypeOf(holder)), depth: maxPointers}
	if code.Container(holder) != holder {
		w.discard(w.expr(holder)) // In table[n][i] = v, this is the use of n.
	}
	holder = code.Container(w.Unconverted(code.Container(holder)))
	if target := code.Addressed(holder); target != nil {
		w.assign(target, v)
		return
	}
	local := w.Local(holder)
	switch b := w.vars[local]; {
	case local == nil && w.Object(holder) == nil:
		pointer := w.expr(holder)
		pointer.leave(Dropped)
		w.storeBehind(pointer, v, behind)
	case local == nil:
		w.update(w.slotNamed(holder), v, true)
	case b == nil, w.storeBehind(b.value, v, behind):
	case b.value != nil && rescales(v, b.value):
		w.set(b, w.node(Clobber, nil, b.value, v, nil))
	default:
		w.assignLocal(local, holder, w.derive(Merge, nil, b.value, v))
	}
}

// maxPointers bounds the copies through which the targets of a pointer are sought.
const maxPointers = 6

// pointers says how the targets of a store are sought.
type pointers struct {
	deref bool // The store is *p = v, and not list[i] = v.
	depth int
}

// leadsTo reports whether the store goes into s, which is not so if s is only an element of the container.
func (how pointers) leadsTo(s *Slot) bool {
	return how.deref || code.Element(s.Obj.Type()) != code.Pointee(s.Obj.Type())
}

// storeBehind writes v to each slot and cell that a pointer or container may lead to, and reports whether there is one.
func (w *walker) storeBehind(holder, v *Value, how pointers) (stored bool) {
	switch how.depth--; {
	case holder == nil, how.depth < 0:
	case holder.variable != nil && how.deref:
		w.assignLocal(holder.variable.variable, holder.Expr, v)
		return true
	case holder.isCell && code.IsPointer(w.Type(holder)) == how.deref:
		if w.addArg(holder, v); rescales(v, holder) {
			holder.Op = Clobber
		}
		return true
	case holder.Op == Read && how.leadsTo(holder.Slot):
		w.update(holder.Slot, v, true)
		return true
	case holder.KeepsNumber() && len(holder.Args) <= maxPointers:
		for _, arg := range holder.Args {
			stored = w.storeBehind(arg, v, how) || stored
		}
	}
	return stored
}

// newCell returns the memory that new or make gives, which holds only zeros so far.
func (w *walker) newCell(e ast.Expr, t types.Type) *Value {
	cell := w.zero(t)
	if cell != nil {
		cell.Op, cell.Expr, cell.isCell = Merge, e, true
	}
	return cell
}
