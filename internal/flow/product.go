package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A chain of multiplications and divisions is read as a whole, since the order of its
// terms is up to the author. Its constants fold into one Factor for each time constant:
//
//	24 * time.Duration(days) * time.Hour
//
// is one Scale of time.Duration(days), by 24 hours.

// A term is one link in such a chain.
type term struct {
	expr    ast.Expr
	divides bool
	value   float64 // of a constant, and otherwise 0
	parts   []term  // of a measured length, such as time.Minute.Milliseconds()
}

func (t term) multiplies() bool { return !t.divides }

func (t term) isMeasured() bool { return t.parts != nil }

func (t term) isThousands() bool { return t.value == 1e3 || t.value == 1e6 || t.value == 1e9 }

// A chain is such an expression, with its terms sorted.
type chain struct {
	expr       *ast.BinaryExpr
	isDuration bool // Its type is a Duration.

	terms    []term  // all of them, in order
	operands []term  // what is scaled
	times    []term  // the constants that are lengths of time, in order
	named    []term  // the named plain constants that multiply
	plain    float64 // the product of the plain constants
	isVague  bool    // as Vague in Factor
	isLoose  bool    // as Loose in Factor

	hasTimeOperand bool // A time constant has been moved from the times to the operands.
}

// fold takes a plain constant into the chain.
func (c *chain) fold(t term) {
	if t.divides && t.value != 0 {
		c.plain /= t.value
	} else {
		c.plain *= t.value
	}
}

// product returns the value of a * or / expression of type t.
func (w *Walker) product(e *ast.BinaryExpr, t types.Type) *Value {
	if !code.Has(t, types.IsInteger|types.IsFloat) {
		w.exprs(e.X, e.Y)
		return nil
	}
	c := &chain{expr: e, isDuration: w.Decls.Class(t) == decl.Duration, terms: w.flatten(e, false, nil), plain: 1}
	for _, t := range c.terms {
		w.sortTerm(c, t)
	}
	if len(c.times) > 0 && !slices.ContainsFunc(c.operands, term.multiplies) {
		w.chooseConstantOperand(c)
	}
	if len(c.operands) == 0 {
		return w.spelledOut(e, c.terms)
	}
	v := w.scaledOperand(c)
	switch {
	case v == nil, c.plain == 0:
		return nil
	case len(c.times) > 0:
		return w.scaleByTimes(c, v)
	}
	return w.scaleByPlain(c, v)
}

// scaleByPlain applies the constants of a chain that has no time constant to its operand v.
func (w *Walker) scaleByPlain(c *chain, v *Value) *Value {
	isCompound := v.Op == Product || v.Op == Divide
	if isCompound && c.plain == 1 {
		return v
	}
	// A 1000 that another constant nearly cancels may convert a plain number, or may make a share of it:
	//
	//	250 * stepMillis / 1000
	isPlainNumber := !isCompound && !c.hasTimeOperand && !v.Origin().Duration
	if isPlainNumber && unit.Keeps(c.plain) && slices.ContainsFunc(c.terms, term.isThousands) {
		return w.OrUnknown(nil, c.expr)
	}
	return w.scale(c.expr, v, &Factor{Plain: c.plain, Loose: c.isLoose, Vague: c.isVague}, c.isDuration)
}

// scaleByTimes applies each time constant of a chain to its operand v.
func (w *Walker) scaleByTimes(c *chain, v *Value) *Value {
	// The plain constants go with the time constant that they belong to, or else
	// with the first: 24 * time.Hour, or d / time.Hour / 24.
	plainDivides := math.Abs(c.plain) < 1
	host := max(0, slices.IndexFunc(c.times, func(t term) bool { return t.divides == plainDivides }))
	for i, t := range c.times {
		if countsIntervals(t) {
			return w.quotient(c)
		}
		factor := timeFactor(t)
		if i == host {
			factor.Plain *= c.plain
		}
		factor.Loose = factor.Loose || c.isLoose
		v = w.scale(c.expr, v, factor, c.isDuration)
		w.MarkLive(v)
	}
	return v
}

// countsIntervals reports whether t divides by a length of time that is no unit: d / (5 * time.Second).
func countsIntervals(t term) bool { return t.divides && timeFactor(t).Loose }

// scale adds operand times a factor.
func (w *Walker) scale(e ast.Expr, operand *Value, factor *Factor, isDuration bool) *Value {
	negates := factor.Plain < 0
	if negates {
		forgetMarker(operand)
	}
	v := w.Node(Scale, e, operand)
	v.Factor, v.Duration, v.Guarded = factor, isDuration, negates
	return v
}

// quotient returns the value of a chain that divides one time by another, and so has no unit.
func (w *Walker) quotient(c *chain) *Value {
	if c.isDuration {
		return w.Duration(c.expr, Quotient)
	}
	return nil
}

// flatten appends the terms of e, which is itself a divisor if divides is set.
func (w *Walker) flatten(e *ast.BinaryExpr, divides bool, terms []term) []term {
	for i, side := range [...]ast.Expr{e.X, e.Y} {
		isDivisor := i == 1 && e.Op == token.QUO
		t := term{expr: ast.Unparen(side), divides: divides != isDivisor}
		value, isConstant := w.factorOf(t.expr)
		t.value = value
		if inner, ok := t.expr.(*ast.BinaryExpr); ok && w.comesApart(inner, t, isConstant) {
			terms = w.flatten(inner, t.divides, terms)
		} else {
			t.parts = w.measured(t)
			terms = append(terms, t)
		}
	}
	return terms
}

// comesApart reports whether the operands of the term t, which is e, are terms of the chain around it.
func (w *Walker) comesApart(e *ast.BinaryExpr, t term, isConstant bool) bool {
	switch e.Op {
	case token.MUL: // A divisor that is a length of time stays whole: d / (5 * time.Second).
		return !isConstant || !t.divides || w.dimension(e) != 1
	case token.QUO: // So does a constant quotient, which may have been rounded, unless nothing is left of it.
		return !isConstant || t.value == 0
	}
	return false
}

// measured reads a factor such as time.Minute.Milliseconds() as times
// time.Minute, divided by time.Millisecond. For any other term it returns nil.
func (w *Walker) measured(t term) []term {
	call := w.Unconverted(t.expr)
	receiver, name := w.Method(call)
	scale := known.DurationMethods[name] &^ unit.Nano
	if t.divides || scale == 0 {
		return nil
	}
	length, isTime := w.lengthOf(receiver)
	if !isTime {
		return nil
	}
	return []term{{expr: receiver, value: length}, {expr: call, divides: true, value: scale.Nanos()}}
}

// sortTerm files a term as a time constant, a plain constant or an operand.
func (w *Walker) sortTerm(c *chain, t term) {
	length, isTime := w.lengthOf(t.expr)
	if w.unitBehind(t.expr) != t.expr {
		w.Expr(t.expr) // It is folded, so its value escapes.
	}
	// Outside Durations, time.Nanosecond and time.Microsecond are used as 1 and 1000:
	//
	//	seconds * int64(time.Microsecond)
	if !c.isDuration && math.Abs(length) < unit.Milli.Nanos() {
		isTime = false
	}
	_, isConstant := w.factorOf(t.expr)
	switch {
	case t.isMeasured():
		c.times = append(c.times, t.parts...)
	case isTime:
		t.value = length
		c.times = append(c.times, t)
	case length != 0 && !isConstant: // time.Microsecond.Nanoseconds()
		t.value = length
		c.fold(t)
	case !isConstant, w.hasStatedUnit(t.expr):
		c.operands = append(c.operands, t)
	default:
		c.fold(t)
		w.noteNamedFactor(c, t)
	}
}

// noteNamedFactor looks at a plain constant of a chain, if it has a name.
func (w *Walker) noteNamedFactor(c *chain, t term) {
	name, ok := w.Object(w.Unconverted(t.expr)).(*types.Const)
	if !ok {
		return
	}
	if name.Pkg() == w.Package() {
		w.Expr(t.expr) // It is folded, so its value escapes.
	}
	if t.multiplies() && t.value != 0 {
		c.named = append(c.named, t)
	}
	// A number of things, or a small share, may convert nothing: seconds * batchSize.
	if clue.NamesAmount(name.Name()) || t.value < 1 {
		c.isVague = true
	}
}

// chooseConstantOperand picks what is scaled in a chain in which only constants multiply. It
// prefers a length of time that is no unit, then a named count, and then the first unit:
//
//	defaultTimeout * time.Second
//	retries * time.Second
//	5 * time.Minute
func (w *Walker) chooseConstantOperand(c *chain) {
	first := slices.IndexFunc(c.times, func(t term) bool { return t.multiplies() && !w.isUnitConstant(t.expr) })
	if first < 0 && c.named != nil && c.operands == nil {
		c.plain /= c.named[0].value
		c.operands = c.named[:1]
		return
	}
	if first < 0 {
		first = slices.IndexFunc(c.times, term.multiplies)
	}
	if first < 0 {
		return
	}
	c.operands = append(c.operands, c.times[first])
	c.times = slices.Delete(c.times, first, first+1)
	c.hasTimeOperand = true
	// The 1000 in 1000 * time.Second converts nothing.
	for _, t := range c.terms {
		if t.divides || t.isMeasured() {
			break
		}
		if t.value != 0 && w.dimension(t.expr) == 0 {
			c.plain /= math.Abs(t.value)
		}
	}
}

// scaledOperand walks the operands of a chain, and returns the one value that its
// constants scale, or nil if nothing is known of the result.
func (w *Walker) scaledOperand(c *chain) *Value {
	above, below := w.timeOperands(c)
	if c.isDuration && c.isProportion(len(above), len(below)) {
		return nil
	}
	if len(above) == 1 && below == nil {
		return above[0]
	}
	var v *Value
	switch {
	case below != nil:
		v = w.divided(c, above, below)
	case above != nil:
		v = w.Node(Product, c.expr, above...)
		v.Duration = c.isDuration
	case c.isDuration: // time.Duration(n) * time.Duration(attempt)
		v = w.Duration(c.expr, FromNumber)
	default:
		v = w.OrUnknown(nil, c.expr)
	}
	c.isLoose = true
	return v
}

// timeOperands walks the operands of a chain, and returns those that may be times:
// the ones above the line, which multiply, and the ones below it.
func (w *Walker) timeOperands(c *chain) (above, below []*Value) {
	for _, t := range c.operands {
		v := w.Expr(t.expr)
		isWhatIsScaled := len(c.operands) == 1 && t.multiplies()
		switch {
		case !isWhatIsScaled && w.isTally(t.expr, c.isDuration): // waitMs * attempt
			c.isLoose = true
			w.Derive(Product, c.expr, v) // This shows that it is used as a factor.
		case t.divides:
			below = append(below, w.OrUnknown(v, t.expr))
		default:
			above = append(above, w.OrUnknown(v, t.expr))
		}
	}
	return above, below
}

// isProportion reports whether a chain multiplies Durations and divides by others, so that a
// Duration is left. It is given the numbers of its operands above and below the line.
//
//	total * part / time.Second
func (c *chain) isProportion(above, below int) bool {
	dimension := above - below
	for _, t := range c.times {
		if t.divides {
			dimension--
		} else {
			dimension++
		}
	}
	dividesProduct := above > 1 && dimension < above
	divides := below > 0 || dividesProduct || slices.ContainsFunc(c.times, countsIntervals)
	return dimension > 0 && divides
}

// divided returns the value of a chain that divides by an operand that may be a time.
func (w *Walker) divided(c *chain, above, below []*Value) *Value {
	hasTimes := len(c.times) > 0 || c.hasTimeOperand
	hasOtherTerms := hasTimes || c.plain != 1 || c.isLoose
	if len(above) == 1 && len(below) == 1 && !hasOtherTerms {
		w.Node(Ratio, c.expr, above[0], below[0])
	}
	if !c.isDuration && above != nil && !hasTimes { // total * weight / sum
		v := above[0]
		if len(above) > 1 {
			v = w.Node(Product, c.expr, above...)
		}
		for _, divisor := range below {
			v = w.Node(Divide, c.expr, v, divisor)
		}
		return v
	}
	if c.isDuration && len(below) == 1 {
		w.Node(Product, c.expr, below[0]) // This shows that it is used as a factor.
	}
	c.times, c.hasTimeOperand, c.plain = nil, false, 1 // The constants say nothing of a quotient.
	return w.quotient(c)
}

// isTally reports whether a factor is surely no time. In a product of Durations,
// that is a cast from a number. Elsewhere it is a count, a length, a power or a
// random fraction.
func (w *Walker) isTally(e ast.Expr, amongDurations bool) bool {
	if inner := w.Converted(e); amongDurations && inner != nil {
		_, isNamedConstant := w.Object(inner).(*types.Const)
		isPlainConstant := isNamedConstant && w.dimension(inner) == 0
		return w.ClassOf(inner) != decl.Duration || isPlainConstant || w.isTally(inner, false)
	}
	switch e := w.Unconverted(e).(type) {
	case *ast.BinaryExpr:
		if _, isConstant := w.Number(e.Y); isConstant && (e.Op == token.ADD || e.Op == token.SUB) {
			return w.isTally(e.X, amongDurations) // attempt + 1
		}
		return w.IsPower(e) && w.dimension(e.X) == 0
	case *ast.CallExpr:
		return w.Object(e.Fun) == types.Universe.Lookup("len") || w.Calls(e) == "math/rand.Float64" || w.IsPower(e)
	default:
		v, ok := w.Object(e).(*types.Var)
		if !ok || amongDurations || w.Decls.Class(v.Type()) != decl.Number {
			return false
		}
		return clue.NamesCount(v.Name()) && !clue.MayName(v.Name())
	}
}
