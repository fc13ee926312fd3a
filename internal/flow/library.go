package flow

import (
	"cmp"
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
)

// A Library tells the walker what some code means that Go alone does not explain,
// such as flag.Int("wait", 5, "in seconds"). It sets the functions that it needs, and
// leaves the others nil. The walker asks each library in turn.
//
// A library adds to the graph through the exported methods of [Walker]. Most need only
// [Walker.Source], for a value whose unit is given, and [Walker.Sink], for one that must have a unit.
type Library struct {
	// IsRelevant reports whether a function that mentions obj must be walked. It
	// is needed only where no name, type or string in that function hints at a unit.
	IsRelevant func(obj types.Object) bool

	// Scan sees every call in the package before any function is walked. It may
	// read types and mark slots, but there are no values yet.
	Scan func(w *Walker, call *ast.CallExpr)

	// Prepare sees a call before its arguments are evaluated, and may set its IsLog and Callbacks.
	Prepare func(w *Walker, c *Call)

	// Intercept sees a call whose arguments have been evaluated, except for its callbacks.
	// If it returns true, it has walked the call and set its Results: the arguments are
	// not passed to the parameters, and no other library is asked.
	Intercept func(w *Walker, c *Call) (isDone bool)

	// Observe sees a call that has been walked as plain Go, and may replace its Results.
	// If it returns true, it has explained the arguments, and no other library is asked.
	Observe func(w *Walker, c *Call) (isDone bool)

	// Compose sees a value that is put together from items: e is a composite literal, a
	// call of append, or a concatenation. It may return the value of a struct literal.
	Compose func(w *Walker, e ast.Expr, items []Item) *Value

	// Entry returns the unit that a key gives to the entry holder[key] of a map. If a
	// value is being stored in the entry, it also holds that value to the unit.
	Entry func(w *Walker, holder, key ast.Expr, stored *Value) clue.Claim
}

// An Item is an argument of a call, an element of a literal, or a piece of a concatenation.
type Item struct {
	Name  string // of the field, or the constant key in a map; otherwise empty
	Expr  ast.Expr
	Value *Value // nil if nothing is known of it
}

// itemsOf pairs expressions with their values.
func itemsOf(exprs []ast.Expr, values []*Value) []Item {
	items := make([]Item, len(exprs))
	for i, e := range exprs {
		items[i] = Item{Expr: e, Value: values[i]}
	}
	return items
}

// The methods below each ask all the libraries that have one of the functions.

func (w *Walker) isRelevantToLibrary(obj types.Object) bool {
	for _, library := range w.build.libraries {
		if library.IsRelevant != nil && library.IsRelevant(obj) {
			return true
		}
	}
	return false
}

func (w *Walker) showToScan(call *ast.CallExpr) {
	for _, library := range w.build.libraries {
		if library.Scan != nil {
			library.Scan(w, call)
		}
	}
}

func (w *Walker) prepare(c *Call) {
	for _, library := range w.build.libraries {
		if library.Prepare != nil {
			library.Prepare(w, c)
		}
	}
}

func (w *Walker) intercept(c *Call) (isDone bool) {
	for _, library := range w.build.libraries {
		if library.Intercept != nil && library.Intercept(w, c) {
			return true
		}
	}
	return false
}

func (w *Walker) observe(c *Call) {
	for _, library := range w.build.libraries {
		if library.Observe != nil && library.Observe(w, c) {
			return
		}
	}
}

func (w *Walker) compose(e ast.Expr, items []Item) (v *Value) {
	for _, library := range w.build.libraries {
		if library.Compose != nil {
			v = cmp.Or(v, library.Compose(w, e, items))
		}
	}
	return v
}

func (w *Walker) entry(holder, key ast.Expr, stored *Value) clue.Claim {
	for _, library := range w.build.libraries {
		if library.Entry == nil {
			continue
		}
		if claim := library.Entry(w, holder, key, stored); claim.Known() {
			return claim
		}
	}
	return clue.Claim{}
}
