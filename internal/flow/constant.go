package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/unit"
)

// This file tells what a constant in a product is: a plain factor, or a length of time.

// factorOf returns the value of a constant, or of a power that is as good as one: math.Pow10(-9).
func (w *Walker) factorOf(e ast.Expr) (value float64, isConstant bool) {
	call, ok := w.Unconverted(w.Definition(w.Unconverted(e))).(*ast.CallExpr)
	if !ok || w.IsConstant(e) {
		return w.Number(e)
	}
	base, exponent := w.power(call)
	times, isConstant := w.Number(exponent)
	if base == 0 || !isConstant {
		return 0, false
	}
	value = math.Pow(base, times)
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, false
	}
	return value, true
}

// power returns the operands of math.Pow10(n), or of math.Pow with a constant base.
// For any other call the base is 0.
func (w *Walker) power(call *ast.CallExpr) (base float64, exponent ast.Expr) {
	switch name := w.Calls(call); {
	case name == "math.Pow10":
		return 10, call.Args[0]
	case name == "math.Pow" && len(call.Args) == 2:
		base, _ = w.Number(call.Args[0])
		return base, call.Args[1]
	}
	return 0, nil
}

// hasStatedUnit reports whether e is a named constant with a unit of its own, such as maxWaitMs.
func (w *Walker) hasStatedUnit(e ast.Expr) bool {
	c, ok := w.Object(w.Unconverted(e)).(*types.Const)
	if !ok || c.Pkg() == nil {
		return false
	}
	d := w.Decls.Of(c)
	if d == nil {
		return false
	}
	claim := d.Claim
	return claim.Known() && !claim.Source.IsInferred()
}

// isUnitConstant reports whether e is one of time.Nanosecond to time.Hour.
func (w *Walker) isUnitConstant(e ast.Expr) bool {
	c, ok := w.Object(w.Unconverted(e)).(*types.Const)
	return ok && code.InPackage(c, "time") && code.IsDuration(c.Type())
}

// unitBehind returns the time constant that a local or a constant only gives
// another name to, as after step := time.Second. For any other e it returns e, also
// for nanosPerSecond, whose name makes it a plain factor.
func (w *Walker) unitBehind(e ast.Expr) ast.Expr {
	definition := w.Definition(w.Unconverted(e))
	isAlias := !w.isUnitConstant(e) && w.isUnitConstant(definition)
	if isAlias && !w.hasStatedUnit(e) && !clue.HasTwoUnits(code.Describe(e)) {
		return definition
	}
	return e
}

// lengthOf returns the nanoseconds in a constant that is a length of time.
func (w *Walker) lengthOf(e ast.Expr) (nanos float64, isTime bool) {
	if receiver, name := w.Method(w.Unconverted(e)); name == "Nanoseconds" {
		e = receiver
	}
	value, isConstant := w.Number(w.unitBehind(e))
	if !isConstant || value == 0 || w.dimension(e) != 1 {
		return 0, false
	}
	return value, true
}

// dimension returns the power of time in a constant: 1 for 5 * time.Second, and
// 0 for 5 or for time.Second / time.Millisecond.
func (w *Walker) dimension(e ast.Expr) int {
	switch e := w.Unconverted(w.unitBehind(e)).(type) {
	case *ast.UnaryExpr:
		return w.dimension(e.X)
	case *ast.BinaryExpr:
		x, y := w.dimension(e.X), w.dimension(e.Y)
		switch e.Op {
		case token.MUL:
			return x + y
		case token.QUO:
			return x - y
		}
		return max(x, y)
	default:
		// A Duration of under a millisecond is more likely a count, unless package time declares it.
		c := w.Object(e)
		value, isConstant := code.ConstantValue(c)
		isDuration := isConstant && w.Decls.Class(c.Type()) == decl.Duration
		if isDuration && (code.InPackage(c, "time") || math.Abs(value) >= unit.Milli.Nanos()) {
			return 1
		}
		return 0
	}
}

// spelledOut reads a product of literals such as 24 * 60 * 60 as seconds, and
// 5 * 60 * 1000 as milliseconds. For any other constant it returns nil.
func (w *Walker) spelledOut(e ast.Expr, terms []term) *Value {
	sixties, scale := 0, unit.Second
	for _, t := range terms {
		_, isLiteral := t.expr.(*ast.BasicLit)
		switch {
		case !isLiteral, t.divides:
			return nil
		case t.value == 365: // 1000 * 365 * 24 * 60 * 60 may be a millennium.
			return nil
		case sixtiesIn(t.expr) > 0:
			sixties += sixtiesIn(t.expr)
		case t.value >= 1000:
			scale = scale.Times(t.value)
		}
	}
	var trust clue.Trust
	switch {
	case scale == unit.Milli && sixties >= 2: // Three such factors are no accident.
		trust = clue.Declared
	case scale == unit.Milli && sixties == 1, scale == unit.Second && sixties >= 2:
		trust = clue.Ambiguous
	default:
		return nil
	}
	claim := clue.ByWriter.Claims(unit.Unit{Scale: scale}, code.Describe(e))
	claim.Trust = trust
	return w.Source(e, claim)
}

// sixtiesIn counts the steps of 60, up to two, in a literal for a minute, an hour or a day.
func sixtiesIn(e ast.Expr) int {
	if literal, ok := ast.Unparen(e).(*ast.BasicLit); ok {
		switch strings.TrimSuffix(strings.ReplaceAll(literal.Value, "_", ""), ".0") {
		case "60":
			return 1
		case "3600", "86400":
			return 2
		}
	}
	return 0
}
