package cast

import (
	"cmp"
	"go/ast"
	"go/token"
	"math"

	"github.com/timeunits/timeunits/internal/unit"
)

// A measure is what the arithmetic of one expression shows of its unit.
//
//	                   power  factor
//	n                    0      1
//	n * 1e6              0      1e6
//	float64(d) * x       1      1
//	float64(d) / 1e9     1      1e-9
//	n / float64(d)      -1      1
//	d / time.Second      0      1      (scaled)
type measure struct {
	power  int     // how often nanoseconds multiply the value, less how often they divide it
	factor float64 // the product of the plain constants that multiply it

	constant bool
	scaled   bool // Nanoseconds have been divided out of it.
	mixed    bool // Nanoseconds were added to a number of no known unit: int64(d) + n.
	borrowed bool // Some of its nanoseconds come from a Duration, and not from a declaration.
}

// The measures of the operands that hold no arithmetic.
var (
	plainNumber         = measure{factor: 1}
	duration            = measure{power: 1, factor: 1, borrowed: true}
	declaredNanoseconds = measure{power: 1, factor: 1}
)

// isCount reports whether m is a ratio of two times, or counts a unit other than
// nanoseconds, as float64(d) / 1e6 does, or is a rate in such a unit.
func (m measure) isCount() bool {
	switch m.power {
	case 1:
		return isUnit(1 / m.factor)
	case -1:
		return isUnit(m.factor)
	}
	return m.power == 0 && m.scaled
}

// isNanoseconds reports whether m is in the unit of a Duration.
func (m measure) isNanoseconds() bool { return m.power == 1 && !m.isCount() }

// isScaledUp reports whether m is a number that constants have turned into nanoseconds: ms * 1e6.
func (m measure) isScaledUp() bool { return m.power == 0 && !m.constant && isUnit(m.factor) }

// isPlainConstant reports whether m is a constant such as 5, which is no Duration.
func (m measure) isPlainConstant() bool { return m.constant && m.power == 0 && !m.scaled }

// isUnit reports whether so many nanoseconds make one of the larger units.
func isUnit(nanos float64) bool { return unit.ScaleOf(math.Abs(nanos))&^unit.Nano != 0 }

// measure returns the measure of an expression, or of a statement such as x *= 2.
func (j *judge) measure(n ast.Node) measure {
	m, ok := j.measures[n]
	if ok {
		return m
	}
	m = j.compute(n)
	if e, ok := n.(ast.Expr); ok {
		if value, ok := j.constant(e); ok {
			m.constant = true
			if m.isPlainConstant() {
				m.factor = value
			}
		}
	}
	j.measures[n] = m
	return m
}

func (j *judge) compute(n ast.Node) measure {
	op, operands := j.operation(n)
	if op == token.ILLEGAL {
		return j.measureOperand(n.(ast.Expr))
	}
	x := j.measure(operands[0])
	switch op {
	case same:
		conversion := j.Syntax.Conversion(n)
		if conversion != nil && j.isNanosecondType(j.Syntax.Info.TypeOf(conversion)) {
			return declaredNanoseconds
		}
		return x.settled()
	case token.MUL:
		return x.times(j.measure(operands[1]))
	case token.QUO:
		return x.times(j.measure(operands[1]).inverse())
	case token.SHL:
		return x.times(j.measureShift(operands[1]))
	case token.SHR:
		return x.times(j.measureShift(operands[1]).inverse())
	case token.REM:
		// The remainder of n % int64(d) is a part of d.
		if y := j.measure(operands[1]); y.isNanoseconds() {
			x = y
		}
	case token.ADD:
		for _, operand := range operands[1:] {
			x = x.plus(j.measure(operand))
		}
	}
	if x.isPlainConstant() {
		return plainNumber // rand.Intn(1000) is not 1000.
	}
	x.constant = false
	return x.settled()
}

// measureOperand returns the measure of an expression that holds no arithmetic.
func (j *judge) measureOperand(e ast.Expr) measure {
	if isNanoseconds(j.declarationOf(e)) {
		return declaredNanoseconds
	}
	if j.Syntax.IsUntyped(e) {
		return plainNumber // The 2 of d / 2 has been given the type Duration.
	}
	if value, ok := j.Syntax.Number(e); ok && value > 1 && value < 1000 {
		return plainNumber // const replicas time.Duration = 3
	}
	if j.isDuration(j.Syntax.Info.TypeOf(e)) {
		return duration
	}
	if j.isNanosecondType(j.Syntax.Info.TypeOf(e)) {
		return declaredNanoseconds
	}
	if v := j.variableOf(e); v != nil {
		return v.measure
	}
	return plainNumber
}

// measureShift returns the factor of a shift to the left. Ten bits are near enough to 1000.
func (j *judge) measureShift(count ast.Expr) measure {
	bits, ok := j.Syntax.Number(count)
	if !ok {
		return plainNumber
	}
	return measure{factor: math.Pow(1000, bits/10), constant: true}
}

// constant returns the value of a constant, or of a call such as math.Pow10(9).
func (j *judge) constant(e ast.Expr) (float64, bool) {
	switch j.Syntax.Calls(e) {
	case "math.Pow10":
		exponent, ok := j.Syntax.Number(e.(*ast.CallExpr).Args[0])
		return math.Pow(10, exponent), ok
	case "math.Pow":
		args := e.(*ast.CallExpr).Args
		base, hasBase := j.Syntax.Number(args[0])
		exponent, hasExponent := j.Syntax.Number(args[len(args)-1])
		return math.Pow(base, exponent), hasBase && hasExponent
	}
	return j.Syntax.Number(e)
}

// settled returns m with its constants spent, if they have made a count of it.
func (m measure) settled() measure {
	if m.power != 0 && m.isCount() {
		return measure{factor: 1, constant: m.constant, scaled: true}
	}
	return m
}

func (m measure) inverse() measure {
	m.power, m.factor = -m.power, 1/m.factor
	return m
}

func (m measure) times(other measure) measure {
	cancels := m.power*other.power < 0
	return measure{
		power:    m.power + other.power,
		factor:   m.scalingFactor() * other.scalingFactor(),
		constant: m.constant && other.constant,
		scaled:   m.scaled || other.scaled || cancels,
		mixed:    m.mixed || other.mixed,
		borrowed: m.borrowed || other.borrowed,
	}
}

// scalingFactor leaves out a constant that is too small to change the unit: the 2 of 2 * float64(d) / 1e9.
func (m measure) scalingFactor() float64 {
	if m.constant && unit.Keeps(m.factor) {
		return 1
	}
	return m.factor
}

// plus returns the measure of a sum, or of a choice between two numbers.
func (m measure) plus(other measure) measure {
	m, other = m.settled(), other.settled()
	switch {
	case other.isPlainConstant():
		return m
	case m.isPlainConstant():
		return other
	case m.isScaledUp() && (other.isScaledUp() || other.power == 1): // ts.Sec*1e9 + ts.Nsec
		return other
	case other.isScaledUp() && m.power == 1:
		return m
	}
	return measure{
		power:    cmp.Or(m.power, other.power),
		factor:   1,
		scaled:   m.scaled || other.scaled,
		mixed:    m.mixed || other.mixed || m.power != other.power,
		borrowed: m.borrowed || other.borrowed,
	}
}
