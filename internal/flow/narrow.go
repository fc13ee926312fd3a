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

// A condition may show that a value need not be in its usual unit. In the branch on
// which that holds, the variable or field has a Narrowed value.

// assume narrows what a condition tests, for the branch on which it holds or fails.
// The condition may be nil.
func (w *Walker) assume(condition ast.Expr, holds bool) {
	x, limit := w.upperBound(condition, holds)
	switch {
	case x == nil:
	case limit == 0 || unit.IsMarker(limit):
		// Zero and small negative values are markers, which are the same in every unit:
		//
		//	if ttl < 0 { return int64(ttl) }
		w.narrow(x, 0)
	case limit > 0 && limit <= unit.Second.Nanos() && w.ClassOf(x) == decl.Duration:
		// A Duration of under a second may be a count:
		//
		//	if d < 1000 { d *= time.Second }
		w.narrow(x, FromNumber)
	}
}

// upperBound returns the variable or field that a condition shows to be at most
// some constant, or nil.
func (w *Walker) upperBound(condition ast.Expr, holds bool) (x ast.Expr, limit float64) {
	switch test := ast.Unparen(condition).(type) {
	case *ast.UnaryExpr:
		if test.Op == token.NOT {
			return w.upperBound(test.X, !holds)
		}
	case *ast.BinaryExpr:
		if test.Op == token.LAND || test.Op == token.LOR {
			return w.upperBoundOfTwo(test, holds)
		}
		return w.upperBoundOfComparison(test, holds)
	}
	return nil, 0
}

// upperBoundOfTwo is upperBound for a && b and a || b.
func (w *Walker) upperBoundOfTwo(test *ast.BinaryExpr, holds bool) (x ast.Expr, limit float64) {
	left, leftLimit := w.upperBound(test.X, holds)
	right, rightLimit := w.upperBound(test.Y, holds)
	bothApply := (test.Op == token.LAND) == holds
	if bothApply && left != nil {
		return left, leftLimit
	}
	// If only one side need apply, both must be about the same thing: d == 0 || d == -1.
	if bothApply || left != nil && w.pathOf(left) == w.pathOf(right) {
		return right, max(leftLimit, rightLimit)
	}
	return nil, 0
}

// upperBoundOfComparison is upperBound for x < 5, 0 == *p and the like.
func (w *Walker) upperBoundOfComparison(test *ast.BinaryExpr, holds bool) (x ast.Expr, limit float64) {
	x, op, limit := w.againstConstant(test)
	x = code.Container(x)
	if _, isVariable := w.Object(x).(*types.Var); !isVariable {
		return nil, 0
	}
	boundsIfTrue := op == token.LSS || op == token.LEQ || op == token.EQL
	isOneLength := limit > 0 && !code.IsOrdering(op) // d == time.Millisecond
	if boundsIfTrue != holds || isOneLength {
		return nil, 0
	}
	return x, limit
}

// againstConstant reads a comparison as "x op limit", on whichever side the
// constant stands. If there is no constant, x is nil.
func (w *Walker) againstConstant(test *ast.BinaryExpr) (x ast.Expr, op token.Token, limit float64) {
	if limit, isConstant := w.Number(test.Y); isConstant {
		return test.X, test.Op, limit
	}
	if limit, isConstant := w.Number(test.X); isConstant {
		return test.Y, code.Mirrored(test.Op), limit
	}
	return nil, test.Op, 0
}

// maxFallthroughs bounds the values that lead into one clause of a switch by fallthrough.
const maxFallthroughs = 64

// caseTest returns the condition under which a clause of a switch on a tag runs. It
// counts the clauses that fall into it, and is nil if one of those is the default or
// does anything else.
//
//	case time.Minute:
//		fallthrough
//	case 0: // This runs if d == time.Minute || d == 0.
func caseTest(s *ast.SwitchStmt, clause *ast.CaseClause) (test ast.Expr) {
	if clause.List == nil {
		return nil
	}
	values := clause.List
	i, _ := slices.BinarySearchFunc(s.Body.List, clause.Pos(), func(other ast.Stmt, pos token.Pos) int {
		return cmp.Compare(other.Pos(), pos)
	})
	for _, earlier := range slices.Backward(s.Body.List[:i]) {
		earlier := earlier.(*ast.CaseClause)
		if !fallsThrough(earlier) {
			break
		}
		if len(earlier.Body) > 1 || earlier.List == nil || len(values) > maxFallthroughs {
			return nil
		}
		values = slices.Concat(earlier.List, values)
	}
	for _, value := range values {
		equal := &ast.BinaryExpr{X: s.Tag, Op: token.EQL, Y: value}
		if test == nil {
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

// narrow gives a variable or field a Narrowed value with those marks, until the
// branch ends. A field is narrowed only in the struct that was tested.
func (w *Walker) narrow(x ast.Expr, marks Marks) {
	var tested *Value
	b := w.bindingOf(x)
	if b != nil {
		tested = b.value.widened()
	} else {
		tested = w.read(w.slotNamed(x), x)
	}
	if tested == nil {
		return
	}
	if b == nil {
		b = w.bindField(x)
	}
	if !w.watch(b, x) {
		return
	}
	v := w.Node(Narrowed, nil, tested)
	v.Marks = marks
	w.locals.set(b, v)
}

// bindField returns the binding of a field or package variable, which it makes if there is none.
func (w *Walker) bindField(x ast.Expr) *binding {
	path := w.pathOf(x)
	if w.locals.fields[path] == nil {
		w.locals.fields[path] = &binding{holding: holding{declared: true}}
	}
	return w.locals.fields[path]
}

// testedField returns the binding of a field or package variable that a condition has tested, or nil.
func (w *Walker) testedField(e ast.Expr) *binding {
	if len(w.locals.fields) == 0 {
		return nil
	}
	return w.locals.fields[w.pathOf(e)]
}

// widened returns v, which may be nil, without what a condition has shown of it.
// A test of its magnitude holds beyond the branch, and so stays.
func (v *Value) widened() *Value {
	if v != nil && v.Op == Narrowed && v.Marks != Unknown {
		return v.Args[0]
	}
	return v
}

// testMagnitude handles a test that tells Unix times in two units apart.
// From there on the tested value v may be in either:
//
//	if stamp > 1e12 { return time.UnixMilli(stamp) }
func (w *Walker) testMagnitude(v *Value) {
	x := w.Unconverted(v.Expr)
	if _, isVariable := w.Object(x).(*types.Var); !isVariable {
		return
	}
	if read := v.Origin(); read.Op == Read && !read.FromTest {
		read.Slot.MagnitudeTested = true
	}
	w.narrow(x, Unknown)
}
