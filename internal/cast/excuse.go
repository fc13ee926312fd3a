package cast

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// unexcused returns those of the casts whose unit cannot be shown.
func (j *judge) unexcused(casts []Cast) []Cast {
	if len(casts) == 0 {
		return nil
	}
	j.readVariables()
	return slices.DeleteFunc(casts, j.isExcused)
}

func (j *judge) isExcused(c Cast) bool {
	switch {
	case j.isSameInEveryUnit(c.Operand):
		return true
	case c.Direction == ToNumber:
		return j.isScaledToCount(c) || j.isUnitFactor(c) || j.staysNanoseconds(c)
	case c.Form == Argument:
		return false // fmt.Sscanf(text, "%d", &d) takes whatever number the text holds.
	}
	return j.isScaledToDuration(c) || j.isPlainFactor(c) || j.isNanosecondsAlready(c)
}

// isSameInEveryUnit reports whether e is zero, a small negative marker or the limit of a Duration:
//
//	time.Duration(0)
//	int64(NoExpiry) // const NoExpiry time.Duration = -1
//	time.Duration(math.MaxInt64)
func (j *judge) isSameInEveryUnit(e ast.Expr) bool {
	value, ok := j.Syntax.Number(e)
	return ok && unit.IsSameInEveryScale(value)
}

// isScaledToCount reports whether a Duration is divided on the spot, inside the
// cast or around it, by a Duration or by a constant that leads to a known unit:
//
//	int64(d / time.Second)
//	float64(d) / 1e9
//	float64(a) / float64(b)
//
// Any other divisor leaves nanoseconds, as in int64(d) / int64(n).
func (j *judge) isScaledToCount(c Cast) bool {
	if operand := j.measure(c.Operand); operand.isCount() || operand.power < 0 {
		return true
	}
	for n := range j.arithmeticAround(c.Expr) {
		if j.measure(n).isCount() && !j.isRescaled(n) {
			return true
		}
	}
	return false
}

// isUnitFactor reports whether a cast makes a factor of a unit, to scale another number on the spot:
//
//	n * int64(time.Millisecond)
//	x / float64(time.Second)
//
// The constant 30 * int64(time.Second) scales nothing. It is a number of nanoseconds.
func (j *judge) isUnitFactor(c Cast) bool {
	if value, ok := j.Syntax.Number(c.Operand); !ok || unit.ScaleOf(value) == 0 {
		return false
	}
	for n, from := range j.arithmeticAround(c.Expr) {
		switch op, operands := j.operation(n); op {
		case same:
		case token.QUO, token.REM:
			return from == operands[1]
		case token.MUL:
			if !j.measure(n).constant {
				// The timeout of int64(timeout) * replicas is no unit, even if it is one second.
				return j.mentionsPackageTime(c.Operand)
			}
		default:
			return false
		}
	}
	return false
}

// mentionsPackageTime reports whether e has a constant such as time.Hour in it.
func (j *judge) mentionsPackageTime(e ast.Expr) bool {
	for n := range ast.Preorder(e) {
		id, ok := n.(*ast.Ident)
		if !ok {
			continue
		}
		if obj := j.Syntax.Info.Uses[id]; code.InPackage(obj, "time") && obj.Name() != "Duration" {
			return true
		}
	}
	return false
}

// isScaledToDuration reports whether a number is multiplied on the spot by a
// constant that leads from a known unit to nanoseconds:
//
//	time.Duration(ms * 1e6)
//	time.Duration(seconds) * 1e9
func (j *judge) isScaledToDuration(c Cast) bool {
	if j.measure(c.Operand).isScaledUp() {
		return true
	}
	for n := range j.arithmeticAround(c.Expr) {
		if j.measure(n).isScaledUp() && !j.isRescaled(n) {
			return true
		}
	}
	return false
}

// isRescaled reports whether the result of n is multiplied or divided by a further
// constant. Only all the constants together tell the unit: int64(d) / 1000 / 60 has none.
func (j *judge) isRescaled(n ast.Node) bool {
	for outer := range j.arithmeticAround(n) {
		if op, _ := j.operation(outer); op != same {
			return isProduct(op) && j.measure(outer).factor != j.measure(n).factor
		}
	}
	return false
}

// isPlainFactor reports whether a number becomes a Duration only to multiply or divide another:
//
//	time.Duration(n) * time.Millisecond
//	d / time.Duration(n)
//	(1 + time.Duration(attempt)) * backoff
func (j *judge) isPlainFactor(c Cast) bool {
	for n, from := range j.arithmeticAround(c.Expr) {
		if j.measure(from).power != 0 {
			return false // time.Duration(n) + d has taken n for nanoseconds.
		}
		var other measure
		switch op, operands := j.operation(n); {
		case op == token.MUL && from == operands[0]:
			other = j.measure(operands[1])
		case op == token.MUL, op == token.QUO && from == operands[1]:
			other = j.measure(operands[0])
		}
		if other.power > 0 || other.scaled {
			return true
		}
	}
	return false
}

// isNanosecondsAlready reports whether a number only returns to a Duration, or is
// declared to be nanoseconds:
//
//	time.Duration(rand.Int63n(int64(d)))
//	time.Duration(c.timeout.Load()) // if all that is stored there is int64(d)
//	time.Duration(c.TimeoutNanos)
func (j *judge) isNanosecondsAlready(c Cast) bool {
	m := j.measure(c.Operand)
	return m.isNanoseconds() && !m.mixed
}

// staysNanoseconds reports whether the number that a Duration becomes only returns
// to a Duration, or goes where nanoseconds are declared:
//
//	time.Duration(float64(d) * 1.5)
//	c.timeout.Store(int64(d)) // if all that loads it is time.Duration(c.timeout.Load())
//	c.TimeoutNanos = int64(d)
//	now.UnixNano() + int64(d)
func (j *judge) staysNanoseconds(c Cast) bool {
	fate, holder := j.follow(c.Expr)
	if fate == stored {
		return holder.arrives
	}
	return fate == arrives || fate == unused
}
