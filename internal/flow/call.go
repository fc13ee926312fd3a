package flow

import (
	"cmp"
	"go/ast"
	"go/types"
	"time"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A call is one call of a function, with its operands evaluated.
type call struct {
	*ast.CallExpr
	callee    types.Object     // what is called, or nil
	owner     types.Object     // of the slots: the callee, or its named function type
	sig       *types.Signature // as declared, before instantiation
	returns   decl.Class       // of the first result
	receiver  ast.Expr
	formatted bool // Its result is a time.Time that is only formatted.
	self      *Value
	args      []*Value
}

// param returns the index of the parameter that takes argument i.
func (c *call) param(i int) int { return min(i, c.sig.Params().Len()-1) }

// variable returns the parameter that takes argument i.
func (c *call) variable(i int) *types.Var { return c.sig.Params().At(c.param(i)) }

func (w *walker) slotOfArgument(c *call, i int) *Slot { return w.paramSlot(c.owner, c.sig, c.param(i)) }

// argument returns the index of the argument for a named parameter, or -1.
func (c *call) argument(name string) int {
	for i := range min(c.sig.Params().Len(), len(c.Args)) {
		if c.variable(i).Name() == name {
			return i
		}
	}
	return -1
}

// call walks a call or conversion and returns its results.
func (w *walker) call(e *ast.CallExpr) []*Value {
	if w.Converted(e) != nil {
		return []*Value{w.conversion(e)}
	}
	defer w.forgetTestsAtCall(e)
	c, fun := &call{CallExpr: e, callee: w.Object(e.Fun), formatted: w.formatted == e}, ast.Unparen(e.Fun)
	if local, ok := c.callee.(*types.Var); ok && code.IsLocal(local) {
		definition := w.defined(e.Fun)
		if definition == e.Fun && w.definitions[local] != nil { // It is reassigned, so there is no telling what is called.
			w.tuple(e.Args, len(e.Args))
			return nil
		}
		if _, seen := w.unsummarized[local]; !seen {
			w.unsummarized[local] = definition
		}
		if w.Selects(definition, types.MethodVal) { // get := d.Seconds; get()
			fun, c.callee = definition, w.Object(definition)
		}
	}
	if builtin, ok := c.callee.(*types.Builtin); ok {
		return []*Value{w.builtin(builtin.Name(), e)}
	}
	c.owner, c.sig = code.SignatureOwner(c.callee, w.TypeOf(e.Fun))
	if w.Selects(fun, types.MethodVal) {
		c.receiver = fun.(*ast.SelectorExpr).X
		if c.formatted || c.callee.Name() == "Format" {
			w.formatted = c.receiver
		}
		c.self = w.expr(c.receiver)
	} else if lit, ok := fun.(*ast.FuncLit); ok {
		w.summarizeBody(&function{node: lit, sig: c.sig}, lit.Body)
		w.funcLit(lit, &function{runsNow: e != w.postponed})
	} else if _, declared := c.callee.(*types.Func); !declared {
		w.expr(fun)
	}
	if c.sig == nil || w.Selects(e.Fun, types.MethodExpr) {
		w.tuple(e.Args, len(e.Args))
		return nil
	}
	if c.sig.Results().Len() > 0 {
		c.returns = w.decls.Class(c.sig.Results().At(0).Type())
	}
	if v, ok := w.atomic(c); ok {
		return []*Value{v}
	}
	defer func(was bool) { w.inLogCall = was }(w.inLogCall)
	w.inLogCall = w.tells(c)
	metric := w.arguments(c)
	if v, ok := w.flag(c); ok {
		return []*Value{v}
	}
	if v := w.methodOfTime(c); v != nil {
		return []*Value{v}
	}
	if w.fn != nil && w.fn.yields != nil && c.callee == w.fn.sig.Params().At(0) {
		w.addArg(w.fn.yields, c.args[len(c.args)-1])
		return nil
	}
	w.pass(c)
	w.splitTime(c)
	w.samples(c)
	keyed := w.texts(c)
	if v := w.digits(c); v != nil {
		return []*Value{v}
	}
	if w.seeds.reassigned[c.callee] { // There is no telling which function gives the result.
		return nil
	}
	results := w.results(c)
	switch {
	case len(results) == 0:
	case metric != nil && c.returns == decl.Metric:
		results[0] = w.node(Copy, e, metric)
	case keyed.Known():
		results[0] = w.readUnderKey(c, keyed, results[0])
	}
	return results
}

// arguments evaluates the arguments, and returns the metric that the call
// makes or narrows, if any. Function literals come last, as they may sample it.
func (w *walker) arguments(c *call) *Value {
	if len(c.Args) == 1 {
		if results, ok := w.TypeOf(c.Args[0]).(*types.Tuple); ok {
			c.args = w.tuple(c.Args, results.Len())
			c.CallExpr = &ast.CallExpr{Fun: c.Fun, Lparen: c.Lparen, Rparen: c.Rparen}
			return nil
		}
	}
	c.args = make([]*Value, len(c.Args))
	for i, arg := range c.Args {
		if w.callback(arg) == nil {
			c.args[i] = w.expr(arg)
		}
	}
	metric := w.metricOf(c)
	for i, arg := range c.Args {
		if lit := w.callback(arg); lit != nil {
			c.args[i] = w.funcLit(lit, &function{metric: metric})
		}
	}
	return metric
}

// pass writes the arguments to their parameters.
func (w *walker) pass(c *call) {
	w.summarize(c.owner)
	for i, v := range c.args {
		s := w.slotOfArgument(c, i)
		if w.inLogCall {
			v.leave(Logged)
		}
		var relay decl.Summary
		if s != nil && !s.Known() {
			relay = w.SummaryOf(s.Decl)
		}
		if i < len(c.Args) {
			w.bindFunc(c.variable(i), c.variable(i).Type(), c.Args[i])
			if known.UnixTimes[code.Qualified(c.callee)] { // The conversion is in the graph even if nothing is known of the number.
				v = w.orUnknown(v, c.Args[i])
			}
			if relay&(decl.Passes|decl.Target) == 0 {
				v = w.lend(c.Args[i], v)
			}
			if t := w.TypeOf(c.Args[i]); s != nil && s.Class == decl.Open && code.IsPointer(t) && !w.inLogCall && !w.body.InTest && !w.isScratch {
				w.seeds.noteWireFields(t, known.Coder{}, false, nil) // The callee may fill it by reflection.
			}
		}
		switch {
		case relay&decl.Fills != 0 && len(c.Args) > 0:
			c.self.leave(Dropped)
			w.store(w.filled(c), v)
		case c.formatted && s != nil && v != nil && s.Kind == unit.Instant:
			// time.Unix(seconds, 0).UTC().Format("15:04:05") prints a length of time.
			w.demand(v, s.Describe(), decl.Number, decl.Traits{Claim: clue.ByLibrary.Says(s.Scale)})
		case relay&decl.Passes == 0 || !s.Foreign || s.Holds == decl.Real:
			w.write(s, v)
		}
	}
	if b := w.vars[w.Local(c.receiver)]; b != nil && b.value != nil && w.lendsReceiver(c.CallExpr, c.receiver) && code.Payload(b.variable.Type()) == nil {
		w.clobber(b, c.receiver)
	}
}

// results reads the results. One that passes an argument on is that argument.
func (w *walker) results(c *call) []*Value {
	results := make([]*Value, c.sig.Results().Len())
	for i := range results {
		s := w.resultSlot(c.owner, c.sig, i)
		if i == 0 && (s == nil || !s.Known()) {
			results[0] = w.handedOn(c, s)
		} else {
			results[i] = w.read(s, c.CallExpr)
		}
		if results[i] != nil && w.mayBeOffset(c) {
			results[i].Marks |= SinceEpoch
		}
		if i == 0 && code.Qualified(c.callee) == "time.ParseDuration" && len(c.Args) == 1 {
			text, _ := w.Text(c.Args[0])
			length, _ := time.ParseDuration(text) // It is 0 for any other text.
			results[0].Size = unit.SizeOf(float64(length.Nanoseconds()))
		}
		if i == 0 && results[0] == nil && s != nil && s.Class == decl.Number && (known.Fractional[code.Qualified(c.callee)] || w.IsPower(c.CallExpr)) {
			results[0] = w.orUnknown(nil, c.CallExpr)
		}
		if base, _ := w.power(c.CallExpr); base >= 10 { // Its size shows that it may convert a unit.
			value, _ := w.factorOf(c.CallExpr)
			results[0] = w.orUnknown(results[0], c.CallExpr)
			results[0].Size = unit.SizeOf(cmp.Or(value, base))
		}
		t := w.TypeOf(c.CallExpr)
		tuple, isTuple := t.(*types.Tuple)
		if isTuple {
			t = tuple.At(i).Type()
		}
		if results[i] == nil && w.decls.Class(t) == decl.Duration && mayDivide(c.sig, i) {
			results[i] = w.duration(c.CallExpr, Quotient)
		}
		if isTuple {
			results[i] = w.typed(results[i], c.CallExpr, t)
		}
	}
	return results
}

// mayBeOffset reports whether a call may measure the time since 1970: t.Sub(epoch),
// or time.Since of anything but a local or a field.
func (w *walker) mayBeOffset(c *call) bool {
	if !code.InPackage(c.callee, "time") || len(c.Args) != 1 {
		return false
	}
	start, _ := w.Object(c.Args[0]).(*types.Var)
	fixed := start == nil || start.Kind() == types.PackageVar
	fromNow := w.PathOf(c.Args[0]).Name == c.callee.Pkg().Scope().Lookup("Now")
	return !fromNow && (c.callee.Name() == "Sub" || c.callee.Name() == "Since" && fixed)
}

// splitTime judges time.Unix(sec, nsec), whose arguments are added: if the
// first is a Unix time, the second must not be one too.
func (w *walker) splitTime(c *call) {
	if c.receiver == nil && len(c.Args) == 2 && code.InPackage(c.callee, "time") && c.callee.Name() == "Unix" && !w.IsConstant(c.Args[0]) {
		w.demand(c.args[1], "parameter nsec of time.Unix", decl.Number, decl.Traits{Claim: clue.ByLibrary.Claims(unit.Unit{Scale: unit.Nano, Kind: unit.Span}, "")})
	}
}

// methodOfTime handles a method call on a number that has a unit by its type.
// It returns the result if that is one of a Duration's conversions.
func (w *walker) methodOfTime(c *call) *Value {
	if c.receiver == nil {
		return nil
	}
	if name := c.callee.Name(); len(c.Args) == 1 && (name == "Before" || name == "After" || name == "Compare") {
		w.noteOrdered(c.receiver, c.Args[0])
	}
	t := code.Pointee(c.sig.Recv().Type())
	if !code.Has(t, types.IsNumeric) {
		return nil
	}
	scale, converts := known.DurationMethods[c.callee.Name()]
	if !code.IsDuration(t) || !converts {
		label := "the receiver of " + c.callee.Name()
		if claim := w.decls.TypeClaim(t); claim.Known() && w.decls.Class(t) == decl.Number {
			w.demand(c.self, label, decl.Number, decl.Traits{Claim: claim})
		} else if code.IsDuration(t) {
			w.demand(c.self, label, decl.Duration, decl.Traits{Holds: decl.Real})
		}
		return nil
	}
	w.pass(c)
	self := c.self
	if self == nil { // the Duration is embedded
		self = w.duration(c.receiver, Presumed)
	}
	v := w.node(Method, c.CallExpr, self)
	v.Claim = clue.ByFormula.Claims(unit.Unit{Scale: scale, Kind: unit.Span}, "")
	v.Guarded = c.callee.Name() == "Abs"
	if v.Duration = code.IsDuration(w.TypeOf(c.CallExpr)); v.Duration {
		v.Marks = Real
	}
	w.markLive(v)
	return v
}

func (w *walker) builtin(name string, e *ast.CallExpr) *Value {
	args := w.tuple(e.Args, len(e.Args))
	t := w.TypeOf(e)
	switch name {
	case "new", "make":
		if !w.Types[e.Args[0]].IsType() {
			return w.derive(Copy, e, args[0])
		}
		return w.newCell(e, t)
	case "len", "cap", "delete", "clear", "close":
		args[0].leave(Dropped)
	case "print", "println", "panic":
		for _, arg := range args {
			arg.leave(Logged)
		}
	case "append":
		return w.list(e, e.Args, args)
	case "min", "max":
		v := args[0]
		for i, other := range args[1:] {
			if v != nil || other != nil {
				v = w.node(Pick, e, w.orUnknown(v, e.Args[i]), w.orUnknown(other, e.Args[i+1]))
				v.Guarded = name == "max"
			}
		}
		return v
	}
	return nil
}
