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
func (w *Walker) cellOf(b *binding) *Value {
	if b.cell == nil {
		b.cell = w.Node(Merge, nil)
		b.cell.isCell, b.cell.variable, b.cell.Exit = true, b, Dropped
		w.addArm(b, b.value)
	}
	return b.cell
}

// newCell returns the memory that new or make gives, which holds only zeros so far.
func (w *Walker) newCell(e ast.Expr, t types.Type) *Value {
	cell := w.zero(t)
	if cell != nil {
		cell.Op, cell.Expr, cell.isCell = Merge, e, true
	}
	return cell
}

// addArm lets the cell of b hold v too. Each arm is a Copy, which may turn into a Clobber.
func (w *Walker) addArm(b *binding, v *Value) {
	arm := w.Derive(Copy, nil, v)
	w.AddArg(b.cell, arm)
	if arm != nil {
		b.arms = append(b.arms, arm)
	}
}

// share shows the cell of a variable its new value v, which may be the old one
// rescaled in place. Whoever reads the cell may never see what v overwrites, so
// that is clobbered:
//
//	n := int64(d)
//	pod.GraceSeconds = &n
//	n /= 1e9 // The pod gets only this.
func (w *Walker) share(b *binding, v *Value, isInPlace bool) {
	b.arms = slices.DeleteFunc(b.arms, func(arm *Value) bool {
		old := arm.Args[0]
		fitsAnyUnit := old.IsZero() || old.IsLiteral()
		isOverwritten := isInPlace || old == b.value && !v.IsLiteral()
		if isOverwritten && !fitsAnyUnit {
			arm.Op = Clobber
		}
		return arm.Op == Clobber || old.IsZero()
	})
	if b.owner != w.scope { // A closure has read the cell to compute v.
		v = w.Derive(Clobber, nil, v)
	}
	w.addArm(b, v)
}

// closure walks a function literal that may run at any time from here on, or never.
func (w *Walker) closure(fn *function, lit *ast.FuncLit) {
	before := w.locals.current
	w.readFromCells(lit)
	entry := w.locals.current
	w.function(fn, lit.Body)
	forks := w.locals.forks([]*version{w.locals.current, entry})
	w.locals.checkout(before, nil)

	// From here on, a variable that the closure assigns may hold that value too.
	for _, f := range forks {
		b := f.variable
		if b.variable == nil || !b.declared || len(f.arms) != 2 {
			continue
		}
		atExit, atEntry := f.arms[0].value, f.arms[1].value
		if atExit.widened() == atEntry {
			continue
		}
		if b.byClosure == nil {
			b.byClosure = w.Node(Merge, nil, atExit)
		} else {
			b.byClosure = w.Node(Merge, nil, b.byClosure, atExit)
		}
		w.locals.set(b, w.withClosures(b, b.value))
	}
}

// readFromCells lets a closure see the cell of each number that may be assigned after it. Any result may be.
func (w *Walker) readFromCells(lit *ast.FuncLit) {
	changes := w.changesIn(w.Body.Node)
	for _, local := range slices.AppendSeq(slices.Clip(changes.locals), w.scope.sig.Results().Variables()) {
		b := w.locals.vars[local]
		if b == nil || !b.declared || !w.Decls.Class(local.Type()).Numeric() {
			continue
		}
		if b.isResult || changes.last[w.Graph.intern(Path{Name: local})] > lit.End() {
			w.locals.set(b, w.Node(Copy, nil, w.cellOf(b)))
		}
	}
}

// withClosures returns what a variable that is given v holds, if closures assign it too.
func (w *Walker) withClosures(b *binding, v *Value) *Value {
	if b.byClosure == nil {
		return v
	}
	if b.overwritten && v != nil && !v.IsZero() {
		v = w.Node(Clobber, nil, v, nil)
	}
	return w.Node(Merge, nil, v, b.byClosure)
}

// lend notes that a callee may write through the pointer v, whose expression is e.
// It returns what the callee is given: for &n, the present value of n, which is then clobbered.
func (w *Walker) lend(e ast.Expr, v *Value) *Value {
	if v == nil || !code.IsPointer(w.Info.TypeOf(e)) {
		return v
	}
	if from := v.Origin(); from.Op == Read && from.Slot.Decl.Role != decl.Local && code.Addressed(e) != nil {
		from.Slot.Lent = true
	}
	cell := v
	for !cell.isCell && (cell.Op == Copy || cell.Op == Convert) {
		cell = cell.Args[0]
	}
	b := cell.variable
	if b == nil || b.value == nil {
		return v
	}
	v.Leave(Dropped)
	given := w.Node(Convert, e, b.value)
	given.Duration = v.Duration
	w.clobber(b, e)
	return given
}

// clobber leaves a variable with only what its type and its name state.
func (w *Walker) clobber(b *binding, at ast.Expr) {
	t := b.variable.Type()
	v := w.Node(Clobber, at, b.value)
	v.State(w.Decls.TypeClaim(t))
	if w.Decls.Class(t) == decl.Duration {
		v.Duration, v.Marks = true, Presumed
		w.MarkLive(v)
	}
	w.assignLocal(b.variable, at, v)
}

// Store puts v behind a pointer or into a container, as *holder = v and holder[i] = v do.
func (w *Walker) Store(holder ast.Expr, v *Value) {
	store := indirectStore{value: v, isDeref: code.IsPointer(w.Info.TypeOf(holder))}
	if code.Container(holder) != holder {
		w.Expr(holder).Leave(Dropped) // In table[n][i] = v, this is the use of n.
	}
	holder = code.Container(w.Unconverted(code.Container(holder)))
	if target := code.Addressed(holder); target != nil {
		w.Assign(target, v)
		return
	}
	if local := w.Local(holder); local != nil {
		w.storeInLocal(local, holder, store)
		return
	}
	if w.Object(holder) != nil {
		w.update(w.slotNamed(holder), v, true)
		return
	}
	pointer := w.Expr(holder) // *field() = v
	pointer.Leave(Dropped)
	w.storeBehind(pointer, store, maxPointers)
}

// An indirectStore is an assignment through a pointer or into a container.
type indirectStore struct {
	value   *Value
	isDeref bool // It is *p = v, and not list[i] = v.
}

// mayGoInto reports whether the store may change s, which is not so if s is only an element of the container.
func (store indirectStore) mayGoInto(s *Slot) bool {
	return store.isDeref || code.Element(s.Decl.Obj.Type()) != code.Pointee(s.Decl.Obj.Type())
}

// storeInLocal is Store for a pointer or container in a local. If it is not known
// what that leads to, the local itself holds the new value beside its old ones.
func (w *Walker) storeInLocal(local *types.Var, name ast.Expr, store indirectStore) {
	b := w.locals.vars[local]
	if b == nil {
		return
	}
	isStored := w.storeBehind(b.value, store, maxPointers)
	switch {
	case isStored:
	case b.value != nil && isRescaled(store.value, b.value): // list[i] /= 1000
		w.locals.set(b, w.Node(Clobber, nil, b.value, store.value, nil))
	default:
		w.assignLocal(local, name, w.Derive(Merge, nil, b.value, store.value))
	}
}

// maxPointers bounds the copies through which the targets of a pointer are sought, and the arms of each.
const maxPointers = 6

// storeBehind writes to each slot and cell that a pointer or container may lead to,
// through at most depth values, and reports whether there is one.
func (w *Walker) storeBehind(holder *Value, store indirectStore, depth int) (isStored bool) {
	switch {
	case holder == nil, depth == 0:
	case holder.variable != nil && store.isDeref:
		w.assignLocal(holder.variable.variable, holder.Expr, store.value)
		return true
	case holder.isCell && code.IsPointer(w.Graph.Type(holder)) == store.isDeref:
		w.AddArg(holder, store.value)
		if isRescaled(store.value, holder) {
			holder.Op = Clobber
		}
		return true
	case holder.Op == Read && store.mayGoInto(holder.Slot):
		w.update(holder.Slot, store.value, true)
		return true
	case holder.KeepsNumber() && len(holder.Args) <= maxPointers:
		for _, arg := range holder.Args {
			isStored = w.storeBehind(arg, store, depth-1) || isStored
		}
	}
	return isStored
}
