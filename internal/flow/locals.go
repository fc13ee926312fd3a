package flow

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
)

// locals holds the value that each local variable has at the point of the walk.
// Every assignment makes a new version of that state, and the versions form a
// tree, so moving to another branch costs only as much as the branches differ.
type locals struct {
	vars    map[*types.Var]*binding
	current *version
}

// A binding is one local variable.
type binding struct {
	holding
	addresses []*Value // cells made by &x
	nameless  bool     // a result, whose name its slot has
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

func newLocals() locals { return locals{vars: map[*types.Var]*binding{}, current: &version{}} }

func (l *locals) declareLocal(v *types.Var, value *Value) *binding {
	b := &binding{}
	l.vars[v] = b
	l.set(b, value)
	return b
}

func (l *locals) set(b *binding, value *Value) {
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
		if len(f.arms) == 1 || slices.Contains(f.arms, holding{}) { // the same on all, or out of scope
			continue
		}
		var values []*Value
		for _, arm := range f.arms {
			values = append(values, w.widened(arm.value))
		}
		if values = slices.Compact(values); len(values) == 2 {
			w.dropUnscaled(values)
		}
		if len(values) == 1 {
			w.set(f.variable, values[0])
		} else {
			w.set(f.variable, w.derive(Merge, nil, values...))
		}
	}
}

// dropUnscaled forgets a Duration on the one of two paths that does not multiply
// it by a unit, as after `if n > 0 { d *= time.Second }`. There it is a marker.
func (w *walker) dropUnscaled(arms []*Value) {
	for i, raw := range arms {
		scaled := arms[1-i]
		if raw != nil && raw.IsCast() && raw.Duration && scaled != nil && rescales(scaled, func(from *Value) bool { return from == raw }) &&
			w.rules.Apply(belief.TestedMarker, raw) {
			arms[i] = nil
		}
	}
}

// assignedIn returns the numeric variables in scope that a loop assigns.
func (w *walker) assignedIn(loop ast.Node) []*binding {
	var found []*binding
	seen := map[*binding]bool{}
	note := func(targets ...ast.Expr) {
		for _, target := range targets {
			if target == nil {
				continue
			}
			v := w.Local(code.Container(target))
			if b := w.vars[v]; b != nil && b.declared && !seen[b] && w.decls.Class(v.Type()).Numeric() {
				seen[b], found = true, append(found, b)
			}
		}
	}
	for n := range ast.Preorder(loop) {
		switch n := n.(type) {
		case *ast.AssignStmt:
			note(n.Lhs...)
		case *ast.RangeStmt:
			note(n.Key, n.Value)
		case *ast.SendStmt:
			note(n.Chan)
		}
	}
	return found
}
