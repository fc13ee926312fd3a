package flow

import (
	"go/ast"
	"go/types"
	"slices"
)

// locals holds the value that each local variable has at the point of the walk.
// Every assignment makes a new version of that state, and the versions form a
// tree, so moving to another branch costs only as much as the branches differ.
type locals struct {
	vars    map[*types.Var]*binding
	fields  map[*Path]*binding
	current *version
}

// A binding is one local variable, or one field that a condition has tested.
type binding struct {
	holding
	variable *types.Var // nil for a field that a condition has narrowed
	owner    *function  // that declares it
	tested   ast.Expr   // what a condition has tested, if that is watched for changes
	isResult bool       // Its name is stated by the slot of the result.

	cell *Value   // what pointers and closures see of it, once there are any
	arms []*Value // of the cell, as far as they have not been clobbered

	byClosure   *Value // what closures assign to it
	overwritten bool   // A closure gives it a value that has nothing to do with the old one, or converts that.
}

// A holding is what a variable holds in one version.
type holding struct {
	value    *Value
	declared bool
}

// A version is the state of the locals after one assignment.
type version struct {
	parent        *version
	depth         int
	variable      *binding
	before, after holding
}

func (w *walker) declareLocal(v *types.Var, value *Value) *binding {
	b := &binding{variable: v, owner: w.scope}
	w.vars[v] = b
	w.set(b, value)
	return b
}

func (l *locals) set(b *binding, value *Value) {
	value.leave(Dropped)
	l.current = &version{l.current, l.current.depth + 1, b, b.holding, holding{value, true}}
	b.holding = l.current.after
}

// checkout goes to another version. It shows each variable to touch, which may
// be nil, just before changing it.
func (l *locals) checkout(to *version, touch func(*binding)) {
	change := func(b *binding, h holding) {
		if touch != nil {
			touch(b)
		}
		b.holding = h
	}
	var redo []*version
	for from, ahead := l.current, to; from != ahead; {
		if from.depth >= ahead.depth {
			change(from.variable, from.before)
			from = from.parent
		} else {
			redo, ahead = append(redo, ahead), ahead.parent
		}
	}
	for _, v := range slices.Backward(redo) {
		change(v.variable, v.after)
	}
	l.current = to
}

// A fork is a variable with the different values that several paths give it.
type fork struct {
	variable *binding
	arms     []holding
}

// forks compares the versions in which paths end, and stays in the last.
func (l *locals) forks(paths []*version) []fork {
	l.checkout(paths[0], nil)
	var found []fork
	var touched []int
	index := map[*binding]int{}
	for _, path := range paths[1:] {
		touched = touched[:0]
		l.checkout(path, func(b *binding) {
			if _, seen := index[b]; !seen {
				index[b], found = len(found), append(found, fork{b, []holding{b.holding}})
			}
			touched = append(touched, index[b])
		})
		for _, i := range touched {
			if f := &found[i]; f.arms[len(f.arms)-1] != f.variable.holding {
				f.arms = append(f.arms, f.variable.holding)
			}
		}
	}
	return found
}

// join continues after paths that have come together again.
func (w *walker) join(paths []*version) {
	for _, f := range w.forks(paths) {
		if len(f.arms) == 1 || slices.Contains(f.arms, holding{}) { // It is the same on all paths, or out of scope.
			continue
		}
		var values []*Value
		agree := true // once what the conditions have shown is forgotten
		for _, arm := range f.arms {
			values, agree = append(values, arm.value), agree && arm.value.widened() == f.arms[0].value.widened()
		}
		switch {
		case f.variable.variable == nil:
			w.set(f.variable, nil)
		case agree:
			w.set(f.variable, values[0].widened())
		default:
			if len(values) == 2 {
				w.dropUnscaled(values)
			}
			w.set(f.variable, w.derive(Merge, nil, values...))
		}
	}
}

// dropUnscaled forgets a Duration on the one of two paths that does not multiply
// it by a unit, as after `if n > 0 { d *= time.Second }`. There it is a marker.
func (w *walker) dropUnscaled(arms []*Value) {
	for i, raw := range arms {
		if raw != nil && raw.IsCast() && raw.Duration && rescales(arms[1-i], raw) {
			arms[i] = w.node(Narrowed, nil, raw)
		}
	}
}
