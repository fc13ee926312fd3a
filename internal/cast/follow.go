package cast

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
)

// A fate is what one statement does with a number of nanoseconds.
type fate uint8

const (
	leaks   fate = iota // It goes somewhere of which nothing is known.
	arrives             // It becomes a Duration again, or meets other nanoseconds.
	stored              // It goes into a variable that is followed.
	unused              // Nothing reads it, as with the x of x.Store(v).
)

// follow returns the fate of the nanoseconds in e, and the variable in which they are stored, if any.
func (j *judge) follow(e ast.Expr) (fate, *variable) {
	var outermost ast.Node = e
	for n, from := range j.arithmeticAround(e) {
		// atomic.StoreInt64((*int64)(&d), 30) fills d with a number of no known unit.
		if _, values := j.atomic(n); slices.ContainsFunc(values, j.isForeignNumber) {
			return leaks, nil
		}
		if j.measure(from).isNanoseconds() && (j.isDurationAgain(n) || j.meetsDeclaredNanoseconds(n)) {
			return arrives, nil
		}
		outermost = n
	}
	if !j.measure(outermost).isNanoseconds() {
		return leaks, nil
	}
	if e, ok := outermost.(ast.Expr); ok && j.isNanosecondType(j.Syntax.Info.TypeOf(e)) {
		return arrives, nil
	}
	if place, _ := j.atomic(outermost); place != nil && j.isDiscarded(outermost) {
		return unused, nil
	}
	if j.isComparedAlike(outermost) || j.isStoredInDuration(outermost) || j.isMetricSample(outermost) {
		return arrives, nil
	}
	switch target := j.targetOf(outermost); {
	case isNanoseconds(target):
		return arrives, nil
	case target != nil && j.variableNamed(target.Obj) != nil:
		return stored, j.variableNamed(target.Obj)
	}
	return leaks, nil
}

// isForeignNumber reports whether e is a number that is not known to be in nanoseconds.
func (j *judge) isForeignNumber(e ast.Expr) bool {
	m := j.measure(e)
	return (!m.isNanoseconds() || m.mixed) && !j.isSameInEveryUnit(e)
}

// isDurationAgain reports whether n is a conversion to a Duration.
func (j *judge) isDurationAgain(n ast.Node) bool {
	conversion := j.Syntax.Conversion(n)
	return conversion != nil && j.isDuration(j.Syntax.Info.TypeOf(conversion))
}

// meetsDeclaredNanoseconds reports whether n is a sum or a remainder with an operand that is declared so:
//
//	now.UnixNano() + int64(d)
//	now.UnixNano() % int64(d)
func (j *judge) meetsDeclaredNanoseconds(n ast.Node) bool {
	op, operands := j.operation(n)
	return (op == token.ADD || op == token.REM) && slices.ContainsFunc(operands, j.isDeclared)
}

// isDeclared reports whether e is in nanoseconds by declarations alone.
func (j *judge) isDeclared(e ast.Expr) bool {
	m := j.measure(e)
	return m.isNanoseconds() && !m.borrowed
}

// isComparedAlike reports whether n is compared with other nanoseconds, or with a constant such as 0:
//
//	backoff > float64(limit)
//	int64(d) < now.UnixNano() - last
func (j *judge) isComparedAlike(n ast.Node) bool {
	test, ok := j.parent(n).(*ast.BinaryExpr)
	if !ok || test.Op.Precedence() != token.EQL.Precedence() {
		return false
	}
	if j.isDeclared(test.X) || j.isDeclared(test.Y) {
		return true
	}
	return !j.isForeignNumber(test.X) && !j.isForeignNumber(test.Y)
}

// isDiscarded reports whether an atomic operation gives no number, or nothing takes it.
func (j *judge) isDiscarded(call ast.Node) bool {
	_, isStatement := j.parent(call).(*ast.ExprStmt)
	return isStatement || !isNumeric(j.Syntax.Info.TypeOf(call.(ast.Expr)))
}

// isStoredInDuration reports whether n is the v of atomic.StoreInt64((*int64)(&d), v).
func (j *judge) isStoredInDuration(n ast.Node) bool {
	place, _ := j.atomic(j.parent(n))
	if place == nil || !code.IsPointer(j.Syntax.Info.TypeOf(place)) {
		return false
	}
	return j.isDuration(j.Syntax.Info.TypeOf(j.Syntax.Unconverted(place)))
}
