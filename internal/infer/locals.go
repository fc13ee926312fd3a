package infer

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
)

// maxChanged bounds the variables that one loop or switch may assign for their
// values to be followed along its break and continue statements.
const maxChanged = 256

// locals tracks the current value of each local variable along the branches of
// a function. Each branch is a layer that can be undone.
type locals struct {
	vars   map[*types.Var]*binding
	layers []*layer
	dead   bool // the code being walked cannot be reached
}

type binding struct {
	value     *Value
	depth     int      // of the layer that declares it
	addresses []*Value // cells made by &x
	nameless  bool     // a result, whose name its slot has
}

// A layer remembers the values that a branch has replaced.
type layer struct {
	changed []*binding
	old     map[*binding]*Value
}

// An outcome is the state in which one path leaves a construct.
type outcome []change

type change struct {
	variable *binding
	value    *Value
}

func (l *locals) declareLocal(v *types.Var, value *Value) *binding {
	b := &binding{value: value, depth: len(l.layers)}
	l.vars[v] = b
	return b
}

func (l *locals) set(b *binding, value *Value) {
	if depth := len(l.layers); b.depth < depth {
		top := l.layers[depth-1]
		if _, saved := top.old[b]; !saved {
			if top.old == nil {
				top.old = map[*binding]*Value{}
			}
			top.old[b], top.changed = b.value, append(top.changed, b)
		}
	}
	b.value = value
}

// snapshot returns what has changed since there were depth layers, or nothing
// at all on a path that cannot be reached.
func (l *locals) snapshot(depth int) []outcome {
	if l.dead {
		return nil
	}
	var changes outcome
	for i, inner := range l.layers[depth:] {
		for _, b := range inner.changed {
			inOuter := slices.ContainsFunc(l.layers[depth:depth+i], func(outer *layer) bool { _, ok := outer.old[b]; return ok })
			if b.depth <= depth && !inOuter {
				changes = append(changes, change{b, b.value})
			}
		}
	}
	return []outcome{changes}
}

// changes counts the variables assigned since there were depth layers.
func (l *locals) changes(depth int) (n int) {
	for _, layer := range l.layers[depth:] {
		n += len(layer.changed)
	}
	return n
}

// branch walks code that may not run, undoes its assignments and returns them.
func (l *locals) branch(walk func()) []outcome {
	depth, dead := len(l.layers), l.dead
	top := &layer{}
	l.layers = append(l.layers, top)
	walk()
	result := l.snapshot(depth)
	for _, b := range top.changed {
		b.value = top.old[b]
	}
	l.layers, l.dead = l.layers[:depth], dead
	return result
}

// join continues after paths that have come together again.
func (w *walker) join(paths []outcome) {
	w.dead = len(paths) == 0
	var order []*binding
	arms := map[*binding][]*Value{}
	for _, path := range paths {
		for _, c := range path {
			if arms[c.variable] == nil {
				order = append(order, c.variable)
			}
			arms[c.variable] = append(arms[c.variable], c.value)
		}
	}
	for _, b := range order {
		values := arms[b]
		if len(values) < len(paths) {
			values = append(values, b.value)
		}
		if values = slices.Compact(values); len(values) == 1 {
			w.set(b, values[0])
		} else {
			w.set(b, w.derive(Merge, nil, values...))
		}
	}
}

// assignedIn returns the variables declared so far that a loop assigns.
func (w *walker) assignedIn(loop ast.Node) []*binding {
	var found []*binding
	seen := map[*binding]bool{}
	note := func(targets ...ast.Expr) {
		for _, target := range targets {
			if target == nil {
				continue
			}
			v := w.local(code.Container(target))
			if b := w.vars[v]; b != nil && !seen[b] && w.classOf(v.Type()).numeric() {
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
