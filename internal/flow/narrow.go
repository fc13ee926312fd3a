package flow

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/unit"
)

// assume narrows what a condition tests, for the branch on which it holds or
// fails. Zero and small negative values are markers, like the -1 of a key that
// never expires, and are the same in every unit. A Duration of under a second
// may be a count that the branch goes on to scale.
func (w *walker) assume(condition ast.Expr, holds bool) {
	switch x, limit := w.upperBound(condition, holds); {
	case x == nil:
	case limit == 0 || unit.IsMarker(limit):
		w.narrow(x, 0)
	case limit > 0 && limit <= 1e9 && w.classOf(x) == decl.Duration:
		w.narrow(x, FromNumber)
	}
}

// upperBound returns the variable or field that a condition shows to be at most
// some constant, or nil.
func (w *walker) upperBound(condition ast.Expr, holds bool) (x ast.Expr, limit float64) {
	if not, ok := ast.Unparen(condition).(*ast.UnaryExpr); ok && not.Op == token.NOT {
		return w.upperBound(not.X, !holds)
	}
	test, ok := ast.Unparen(condition).(*ast.BinaryExpr)
	if !ok {
		return nil, 0
	}
	if test.Op == token.LAND || test.Op == token.LOR {
		left, first := w.upperBound(test.X, holds)
		right, second := w.upperBound(test.Y, holds)
		switch both := (test.Op == token.LAND) == holds; {
		case both && left != nil:
			return left, first
		case both, left != nil && w.PathOf(left) == w.PathOf(right):
			return right, max(first, second)
		}
		return nil, 0
	}
	x, op, limit := w.againstConstant(test)
	below := op == token.LSS || op == token.LEQ || op == token.EQL
	if _, variable := w.Object(code.Container(x)).(*types.Var); !variable || below != holds || limit > 0 && !code.IsOrdering(op) {
		return nil, 0
	}
	return code.Container(x), limit
}

// againstConstant reads a comparison as "x op limit", on whichever side the
// constant stands. If there is no constant, x is nil.
func (w *walker) againstConstant(test *ast.BinaryExpr) (x ast.Expr, op token.Token, limit float64) {
	if limit, constant := w.Number(test.Y); constant {
		return test.X, test.Op, limit
	}
	if limit, constant := w.Number(test.X); constant {
		return test.Y, code.Mirrored(test.Op), limit
	}
	return nil, test.Op, 0
}

// caseTest returns the condition under which a clause of a switch on a tag runs.
// It is nil if the clause may also run for other values, or after other statements:
//
//	case time.Minute:
//		fallthrough
//	case 0:
func caseTest(s *ast.SwitchStmt, clause *ast.CaseClause) (test ast.Expr) {
	values := clause.List
	i, _ := slices.BinarySearchFunc(s.Body.List, clause.Pos(), func(other ast.Stmt, pos token.Pos) int {
		return cmp.Compare(other.Pos(), pos)
	})
	for _, earlier := range slices.Backward(s.Body.List[:i]) {
		earlier := earlier.(*ast.CaseClause)
		if !fallsThrough(earlier) {
			break
		}
		if len(earlier.Body) > 1 || earlier.List == nil || clause.List == nil || len(values) > maxTrail {
			return nil
		}
		values = slices.Concat(earlier.List, values)
	}
	for _, value := range values {
		if equal := (&ast.BinaryExpr{X: s.Tag, Op: token.EQL, Y: value}); test == nil {
			test = equal
		} else {
			test = &ast.BinaryExpr{X: test, Op: token.LOR, Y: equal}
		}
	}
	return test
}

func fallsThrough(clause *ast.CaseClause) bool {
	if len(clause.Body) == 0 {
		return false
	}
	branch, ok := clause.Body[len(clause.Body)-1].(*ast.BranchStmt)
	return ok && branch.Tok == token.FALLTHROUGH
}

// narrow gives a variable or field a Narrowed value of that shape, until the
// branch ends. A field is narrowed only in the struct that was tested.
func (w *walker) narrow(x ast.Expr, shape Marks) {
	var tested *Value
	b := w.vars[w.Local(x)]
	if b != nil {
		tested = b.value.widened()
	} else if tested = w.read(w.slotNamed(x), x); tested != nil {
		if b = w.fields[w.PathOf(x)]; b == nil {
			b = &binding{holding: holding{declared: true}}
			w.fields[w.PathOf(x)] = b
		}
	}
	if tested != nil && w.watch(b, x) {
		v := w.node(Narrowed, nil, tested)
		v.Marks = shape
		w.set(b, v)
	}
}

// narrowedField returns the binding of a field or package variable that a condition has tested, or nil.
func (w *walker) narrowedField(e ast.Expr) *binding {
	if len(w.fields) == 0 {
		return nil
	}
	return w.fields[w.PathOf(e)]
}

// widened forgets what a condition has shown of a value, where its branch ends.
// A test of its magnitude holds beyond that.
func (v *Value) widened() *Value {
	if v != nil && v.Op == Narrowed && v.Marks != Unknown {
		return v.Args[0]
	}
	return v
}

// testMagnitude handles x > 1e12, which tells Unix times in two units apart.
// From there on x may be in either.
func (w *walker) testMagnitude(x ast.Expr, v *Value) {
	x = w.Unconverted(x)
	if _, variable := w.Object(x).(*types.Var); !variable {
		return
	}
	if read := v.Origin(); read.Op == Read && !read.FromTest {
		read.Slot.MagnitudeTested = true
	}
	w.narrow(x, Unknown)
}
