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
	fields  map[*Path]*binding // the fields and package variables that a condition has tested
	current *version
}

// A binding is one local variable, or one field that a condition has tested.
type binding struct {
	holding
	variable *types.Var // nil for a field
	owner    *function  // the function that declares it
	isResult bool       // It is a named result, whose name is stated by the slot of that result.
	tested   ast.Expr   // what a condition has tested, if that is watched for changes

	cell *Value   // what pointers and closures see of it, once there are any
	arms []*Value // the arguments of the cell, as far as they have not been clobbered

	byClosure   *Value // what closures assign to it
	overwritten bool   // A closure gives it a value that has nothing to do with the old one, or converts that.
}

// A holding is what a variable holds in one version.
type holding struct {
	value    *Value
	declared bool // The variable is in scope.
}

// A version is the state of the locals after one assignment.
type version struct {
	parent        *version
	depth         int
	variable      *binding
	before, after holding
}

func (w *Walker) declareLocal(v *types.Var, value *Value) *binding {
	b := &binding{variable: v, owner: w.scope}
	w.locals.vars[v] = b
	w.locals.set(b, value)
	return b
}

// bindingOf returns the binding of the local that e names, or nil.
func (w *Walker) bindingOf(e ast.Expr) *binding { return w.locals.vars[w.Local(e)] }

// set makes a new version in which b has a value. Each use of b will be a value
// of its own, so this one does not escape if there is none.
func (l *locals) set(b *binding, value *Value) {
	value.Leave(Dropped)
	after := holding{value: value, declared: true}
	l.current = &version{parent: l.current, depth: l.current.depth + 1, variable: b, before: b.holding, after: after}
	b.holding = after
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
	// Undo the assignments up to the common ancestor, and then redo those that lead down to the other version.
	var redo []*version
	for from, ahead := l.current, to; from != ahead; {
		if from.depth >= ahead.depth {
			change(from.variable, from.before)
			from = from.parent
		} else {
			redo = append(redo, ahead)
			ahead = ahead.parent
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
	var touched []int // the indexes in found of the variables that one checkout has changed
	index := map[*binding]int{}
	for _, path := range paths[1:] {
		touched = touched[:0]
		l.checkout(path, func(b *binding) {
			if _, seen := index[b]; !seen {
				index[b] = len(found)
				found = append(found, fork{b, []holding{b.holding}})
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
func (w *Walker) join(paths []*version) {
	for _, f := range w.locals.forks(paths) {
		isOutOfScope := slices.Contains(f.arms, holding{})
		if len(f.arms) > 1 && !isOutOfScope {
			w.locals.set(f.variable, w.joined(f))
		}
	}
}

// joined returns the value of a variable where the paths of its fork meet.
func (w *Walker) joined(f fork) *Value {
	if f.variable.variable == nil {
		return nil // What a test has shown of a field ends here.
	}
	var values []*Value
	agree := true // They are one value, once what the conditions have shown is forgotten.
	for _, arm := range f.arms {
		values = append(values, arm.value)
		agree = agree && arm.value.widened() == values[0].widened()
	}
	if agree {
		return values[0].widened()
	}
	if len(values) == 2 {
		w.narrowUnscaled(values)
	}
	return w.Derive(Merge, nil, values...)
}

// narrowUnscaled takes a number that was cast to a Duration for a marker, on the one
// of two paths that does not multiply it by a unit:
//
//	d := time.Duration(n)
//	if n > 0 {
//		d *= time.Second
//	}
func (w *Walker) narrowUnscaled(arms []*Value) {
	for i, arm := range arms {
		isCastToDuration := arm != nil && arm.IsCast() && arm.Duration
		if isCastToDuration && isRescaled(arms[1-i], arm) {
			arms[i] = w.Node(Narrowed, nil, arm)
		}
	}
}
