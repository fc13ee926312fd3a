package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A term is one link in a chain of multiplications and divisions.
type term struct {
	expr    ast.Expr
	divides bool
	value   float64 // of a constant
	parts   []term  // of a measured length, such as time.Minute.Milliseconds()
}

// A chain is such an expression, sorted so that its constants fold.
type chain struct {
	operands []term  // what is scaled
	times    []term  // constants that are lengths of time, in order
	plain    float64 // all other constants
	vague    bool    // as in Factor
}

// product returns the value of a * or / expression.
func (w *walker) product(e *ast.BinaryExpr, t types.Type) *Value {
	if !code.Has(t, types.IsInteger|types.IsFloat) {
		w.tuple([]ast.Expr{e.X, e.Y}, 2)
		return nil
	}
	terms := w.flatten(e, false, nil)
	duration := w.decls.Class(t) == decl.Duration
	c := w.sortTerms(terms, duration)
	if len(c.operands) == 0 {
		return w.spelledOut(e, terms)
	}
	v, loose := w.base(e, &c, duration)
	if v == nil || c.plain == 0 {
		return nil
	}
	if c.times == nil && unit.Keeps(c.plain) && !v.Origin().Duration && v.Op != Product && v.Op != Divide && slices.ContainsFunc(terms, term.isThousands) {
		return w.orUnknown(nil, e)
	}
	// The plain constants go with the time constant that they belong to:
	// 24 * time.Hour, or d / time.Hour / 24.
	host := slices.IndexFunc(c.times, func(t term) bool { return t.divides == (math.Abs(c.plain) < 1) })
	for i, time := range c.times {
		factor := w.timeFactor(time)
		if i == max(host, 0) {
			factor.Plain *= c.plain
		}
		if factor.Loose && time.divides {
			return w.quotient(e, duration)
		}
		factor.Loose = factor.Loose || loose
		v = w.scale(e, v, factor, duration)
		w.markLive(v)
	}
	if len(c.times) == 0 && (v.Op != Product && v.Op != Divide || c.plain != 1) {
		v = w.scale(e, v, &Factor{Plain: c.plain, Loose: loose, Vague: c.vague}, duration)
	}
	return v
}

func (w *walker) scale(e ast.Expr, operand *Value, factor *Factor, duration bool) *Value {
	if factor.Plain < 0 {
		forgetMarker(operand)
	}
	v := w.node(Scale, e, operand)
	v.Factor, v.Duration, v.Guarded = factor, duration, factor.Plain < 0
	return v
}

func (w *walker) quotient(e ast.Expr, duration bool) *Value {
	if duration {
		return w.duration(e, Quotient)
	}
	return nil
}

// flatten lists the terms of e. A constant quotient inside it stays whole,
// because integer division may have rounded it, unless nothing is left of it.
// So does a divisor that is a length of time.
func (w *walker) flatten(e *ast.BinaryExpr, divides bool, terms []term) []term {
	for i, side := range [...]ast.Expr{e.X, e.Y} {
		side = ast.Unparen(side)
		below := divides != (i == 1 && e.Op == token.QUO)
		value, constant := w.factorOf(side)
		inner, ok := side.(*ast.BinaryExpr)
		if ok && (inner.Op == token.MUL && (!constant || !below || w.dimension(side) != 1) || inner.Op == token.QUO && (!constant || value == 0)) {
			terms = w.flatten(inner, below, terms)
		} else {
			t := term{expr: side, divides: below, value: value}
			t.parts = w.measured(t)
			terms = append(terms, t)
		}
	}
	return terms
}

func (w *walker) sortTerms(terms []term, duration bool) chain {
	c := chain{plain: 1}
	var named []term // constants that may be the operand, if there is no other
	for _, t := range terms {
		length, isTime := w.lengthOf(t.expr)
		if w.unitBehind(t.expr) != t.expr {
			w.expr(t.expr) // It is folded, so its value escapes.
		}
		if isTime && !duration && math.Abs(length) < 1e6 {
			isTime = false
		}
		switch _, constant := w.factorOf(t.expr); {
		case t.isMeasured():
			c.times = append(c.times, t.parts...)
		case isTime:
			t.value = length
			c.times = append(c.times, t)
		case length != 0 && !constant:
			c.multiply(term{expr: t.expr, divides: t.divides, value: length})
		case !constant, w.statesUnit(t.expr):
			c.operands = append(c.operands, t)
		default:
			c.multiply(t)
			name, ok := w.Object(w.Unconverted(t.expr)).(*types.Const)
			if ok && name.Pkg() == w.Graph.pass.Pkg {
				w.expr(t.expr) // It is folded, so its value escapes.
			}
			if ok && !t.divides && t.value != 0 {
				named = append(named, t)
			}
			c.vague = c.vague || ok && (clue.NamesAmount(name.Name()) || t.value < 1)
		}
	}
	if slices.ContainsFunc(c.operands, term.multiplies) || c.times == nil {
		return c
	}
	// With nothing else to scale, a constant is the operand: a named count, or
	// the first length of time, preferring one that is not a unit.
	first := slices.IndexFunc(c.times, func(t term) bool { return t.multiplies() && !w.isUnitConstant(t.expr) })
	if first < 0 && named != nil && c.operands == nil {
		c.plain /= named[0].value
		c.operands = named[:1]
		return c
	}
	if first < 0 {
		first = slices.IndexFunc(c.times, term.multiplies)
	}
	if first >= 0 {
		c.operands = append(c.operands, c.times[first])
		c.times = slices.Delete(c.times, first, first+1)
		// The 1000 in 1000 * time.Second converts nothing.
		for _, t := range terms {
			if t.divides || t.isMeasured() {
				break
			}
			if t.value != 0 && w.dimension(t.expr) == 0 {
				c.plain /= math.Abs(t.value)
			}
		}
	}
	return c
}

// measured reads a factor such as time.Minute.Milliseconds() as times
// time.Minute, divided by time.Millisecond.
func (w *walker) measured(t term) []term {
	call := w.Unconverted(t.expr)
	if receiver, name := w.Method(call); !t.divides && known.DurationMethods[name]&^unit.Nano != 0 {
		if length, isTime := w.lengthOf(receiver); isTime {
			return []term{{expr: receiver, value: length}, {expr: call, divides: true, value: known.DurationMethods[name].Nanos()}}
		}
	}
	return nil
}

func (t term) isMeasured() bool { return t.parts != nil }

func (t term) isThousands() bool { return t.value == 1e3 || t.value == 1e6 || t.value == 1e9 }

func (t term) multiplies() bool { return !t.divides }

func (c *chain) multiply(t term) {
	if t.divides && t.value != 0 {
		c.plain /= t.value
	} else {
		c.plain *= t.value
	}
}

// statesUnit reports whether e is a named constant with a unit of its own.
func (w *walker) statesUnit(e ast.Expr) bool {
	c, ok := w.Object(w.Unconverted(e)).(*types.Const)
	if !ok || c.Pkg() == nil {
		return false
	}
	d := w.decls.Of(c)
	return d != nil && d.Known() && !d.Source.IsInferred()
}

func (w *walker) isUnitConstant(e ast.Expr) bool {
	c, ok := w.Object(w.Unconverted(e)).(*types.Const)
	return ok && code.InPackage(c, "time") && code.IsDuration(c.Type())
}

// unitBehind returns the time constant that a local or a constant only gives
// another name to, as after step := time.Second. For any other e it returns e, also
// for nanosPerSecond, whose name makes it a plain factor.
func (w *walker) unitBehind(e ast.Expr) ast.Expr {
	definition := w.defined(w.Unconverted(e))
	if !w.isUnitConstant(e) && w.isUnitConstant(definition) && !w.statesUnit(e) && !clue.HasTwoUnits(code.Describe(e)) {
		return definition
	}
	return e
}

// lengthOf returns the nanoseconds in a constant that is a length of time.
func (w *walker) lengthOf(e ast.Expr) (float64, bool) {
	if receiver, name := w.Method(w.Unconverted(e)); name == "Nanoseconds" {
		e = receiver
	}
	value, constant := w.Number(w.unitBehind(e))
	if !constant || value == 0 || w.dimension(e) != 1 {
		return 0, false
	}
	return value, true
}

// dimension returns the power of time in a constant: 1 for 5 * time.Second, and
// 0 for 5 or for time.Second / time.Millisecond.
func (w *walker) dimension(e ast.Expr) int {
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
		c := w.Object(e)
		if value, ok := code.ConstantValue(c); ok && w.decls.Class(c.Type()) == decl.Duration && (code.InPackage(c, "time") || math.Abs(value) >= 1e6) {
			return 1
		}
		return 0
	}
}

// timeFactor reads a length of time as so many of its coarsest whole unit.
func (w *walker) timeFactor(t term) *Factor {
	f := &Factor{Unit: unit.Nano, Divides: t.divides, Expr: t.expr}
	for scale := range unit.Any.All() {
		if math.Mod(t.value, scale.Nanos()) == 0 {
			f.Unit = scale
		}
	}
	f.Plain = t.value / f.Unit.Nanos()
	f.Loose = math.Abs(f.Plain) != 1
	return f
}

// base returns the one value that a chain scales, and whether unknown factors
// were left out to get it.
func (w *walker) base(e ast.Expr, c *chain, duration bool) (base *Value, loose bool) {
	var above, below []*Value // the operands that may be times
	for _, t := range c.operands {
		v := w.expr(t.expr)
		if (len(c.operands) > 1 || t.divides) && w.isTally(t.expr, duration) {
			loose = true
			w.derive(Product, e, v) // so that a cast is seen to be used as a factor
		} else if t.divides {
			below = append(below, w.orUnknown(v, t.expr))
		} else {
			above = append(above, w.orUnknown(v, t.expr))
		}
	}
	dimension := len(above) - len(below)
	for _, t := range c.times {
		if t.divides {
			dimension--
		} else {
			dimension++
		}
	}
	byLength := slices.ContainsFunc(c.times, func(t term) bool { return t.divides && w.timeFactor(t).Loose })
	switch {
	case duration && dimension > 0 && (below != nil || byLength || len(above) > 1 && dimension < len(above)):
		return nil, false
	case below != nil:
		if len(above) == 1 && len(below) == 1 && c.times == nil && c.plain == 1 && !loose {
			w.node(Ratio, e, above[0], below[0])
		}
		if duration && len(below) == 1 {
			w.derive(Product, e, below[0]) // so that it is seen to be used as a factor
		}
		if !duration && len(above) > 0 && c.times == nil {
			return w.divide(e, above, below), true
		}
		c.times, c.plain = nil, 1
		return w.quotient(e, duration), true
	case len(above) == 1:
		return above[0], loose
	case above == nil && duration:
		return w.duration(e, FromNumber), true
	case above == nil:
		return w.orUnknown(nil, e), true
	}
	product := w.node(Product, e, above...)
	product.Duration = duration
	return product, true
}

// divide returns the product of some plain numbers, divided by each of some others.
func (w *walker) divide(e ast.Expr, above, below []*Value) *Value {
	v := above[0]
	if len(above) > 1 {
		v = w.node(Product, e, above...)
	}
	for _, divisor := range below {
		v = w.node(Divide, e, v, divisor)
	}
	return v
}

// isTally reports whether a factor is surely no time: in a product of
// Durations, a cast from a number; elsewhere a count, a length, a power or a
// random fraction.
func (w *walker) isTally(e ast.Expr, duration bool) bool {
	if inner := w.Converted(e); duration && inner != nil {
		_, constant := w.Object(inner).(*types.Const)
		return w.classOf(inner) != decl.Duration || constant && w.dimension(inner) == 0 || w.isTally(inner, false)
	}
	switch e := w.Unconverted(e).(type) {
	case *ast.BinaryExpr:
		if _, constant := w.Number(e.Y); constant && (e.Op == token.ADD || e.Op == token.SUB) {
			return w.isTally(e.X, duration)
		}
		return w.IsPower(e) && w.dimension(e.X) == 0
	case *ast.CallExpr:
		return w.Object(e.Fun) == types.Universe.Lookup("len") || w.Calls(e) == "math/rand.Float64" || w.IsPower(e)
	default:
		v, ok := w.Object(e).(*types.Var)
		return ok && !duration && w.decls.Class(v.Type()) == decl.Number && clue.NamesCount(v.Name()) && !clue.MayName(v.Name())
	}
}

// spelledOut reads a constant such as 24 * 60 * 60 as seconds, and 5 * 60 * 1000 as milliseconds.
func (w *walker) spelledOut(e ast.Expr, terms []term) *Value {
	sixties, scale := 0, unit.Second
	for _, t := range terms {
		switch _, literal := t.expr.(*ast.BasicLit); {
		case !literal || t.divides, t.value == 365: // 1000 * 365 * 24 * 60 * 60 may be a millennium
			return nil
		case sixtiesIn(t.expr) > 0:
			sixties += sixtiesIn(t.expr)
		case t.value >= 1000:
			scale = scale.Times(t.value)
		}
	}
	if (sixties == 0 || scale != unit.Milli) && (sixties < 2 || scale != unit.Second) {
		return nil
	}
	claim := clue.ByWriter.Claims(unit.Unit{Scale: scale}, code.Describe(e))
	claim.Trust = clue.Ambiguous
	if sixties >= 2 && scale == unit.Milli { // Three factors are no accident.
		claim.Trust = clue.Declared
	}
	return w.source(e, claim)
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

// shiftFactor returns the factor that a constant shift stands for. Ten bits are near
// enough to a thousand, so that d >> 30 is in seconds.
func shiftFactor(op token.Token, bits float64) float64 {
	if op == token.SHR {
		bits = -bits
	}
	if math.Mod(bits, 10) == 0 {
		return math.Pow(1000, bits/10)
	}
	return math.Pow(2, bits)
}

// factorOf returns the value of a constant, or of a power that is as good as one: math.Pow10(-9).
func (w *walker) factorOf(e ast.Expr) (value float64, isConstant bool) {
	call, ok := w.Unconverted(w.defined(w.Unconverted(e))).(*ast.CallExpr)
	if !ok || w.IsConstant(e) {
		return w.Number(e)
	}
	base, exponent := w.power(call)
	value, isConstant = w.Number(exponent)
	value = math.Pow(base, value)
	if !isConstant || base == 0 || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, false
	}
	return value, true
}

// power returns the operands of math.Pow10(n), or of math.Pow with a constant base.
// For any other call the base is 0.
func (w *walker) power(call *ast.CallExpr) (base float64, exponent ast.Expr) {
	switch name := w.Calls(call); {
	case name == "math.Pow10":
		return 10, call.Args[0]
	case name == "math.Pow" && len(call.Args) == 2:
		base, _ = w.Number(call.Args[0])
		return base, call.Args[1]
	}
	return 0, nil
}
