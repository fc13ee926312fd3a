package flow

import (
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
)

// A Call is one call of a function, while it is being walked.
type Call struct {
	*ast.CallExpr                  // For f(g()), where g has several results, it has no Args.
	Callee        types.Object     // what is called, or nil
	Signature     *types.Signature // as declared, before instantiation
	Returns       decl.Class       // of the first result
	Receiver      ast.Expr         // nil unless a method is called

	ReceiverValue *Value
	Values        []*Value // of the arguments
	Results       []*Value

	// A Library may set these.
	IsLog     bool                      // The call writes a log or makes an error.
	Callbacks map[ast.Expr]*ast.FuncLit // the function literal to walk in the place of an argument that wraps it
	Metric    *Value                    // the metric whose samples the callbacks return

	owner       types.Object // of the slots: the callee, or its named function type
	isFormatted bool         // Its result is a time.Time that is only formatted.
}

// paramIndex returns the index of the parameter that takes argument i.
func (c *Call) paramIndex(i int) int { return min(i, c.Signature.Params().Len()-1) }

// Param returns the parameter that takes argument i.
func (c *Call) Param(i int) *types.Var { return c.Signature.Params().At(c.paramIndex(i)) }

// ArgNamed returns the index of the argument for the parameter of that name, or -1.
func (c *Call) ArgNamed(name string) int {
	for i := range min(c.Signature.Params().Len(), len(c.Args)) {
		if c.Param(i).Name() == name {
			return i
		}
	}
	return -1
}

// IsSpread reports whether the arguments are the results of another call, and so have no expressions.
func (c *Call) IsSpread() bool { return len(c.Args) != len(c.Values) }

// Items returns the arguments with their values, or none if the call IsSpread.
func (c *Call) Items() []Item { return itemsOf(c.Args, c.Values) }

// callback returns the function literal that an argument is or wraps, or nil.
func (c *Call) callback(arg ast.Expr) *ast.FuncLit {
	if lit, ok := arg.(*ast.FuncLit); ok {
		return lit
	}
	return c.Callbacks[arg]
}

// ParamSlot returns the slot of the parameter that takes argument i, or nil if that can hold no number.
func (w *Walker) ParamSlot(c *Call, i int) *Slot {
	return w.paramSlot(c.owner, c.Signature, c.paramIndex(i))
}

// call walks a call or conversion and returns its results.
func (w *Walker) call(e *ast.CallExpr) []*Value {
	if w.Converted(e) != nil {
		return []*Value{w.conversion(e)}
	}
	defer w.forgetTestsAtCall(e)
	c := &Call{CallExpr: e, Callee: w.Object(e.Fun), isFormatted: w.formatted == e}
	if builtin, ok := c.Callee.(*types.Builtin); ok {
		return []*Value{w.builtin(builtin.Name(), e)}
	}
	isFollowed := w.callee(c)
	if !isFollowed {
		w.exprs(e.Args...) // They escape.
		return nil
	}

	w.prepare(c)
	outerInLog := w.InLog
	w.InLog = c.IsLog
	w.invoke(c)
	w.InLog = outerInLog
	return c.Results
}

// callee walks what is called, and completes c with it. It reports whether the graph can follow the call.
func (w *Walker) callee(c *Call) bool {
	fun := ast.Unparen(c.Fun)
	if code.IsLocal(c.Callee) {
		definition := w.Definition(c.Fun)
		if definition == c.Fun && w.Graph.definitions[c.Callee] != nil {
			return false // The local is reassigned, so there is no telling what is called.
		}
		if _, seen := w.build.unsummarized[c.Callee]; !seen {
			w.build.unsummarized[c.Callee] = definition
		}
		if w.Selects(definition, types.MethodVal) { // get := d.Seconds; get()
			fun, c.Callee = definition, w.Object(definition)
		}
	}
	c.owner, c.Signature = code.SignatureOwner(c.Callee, w.Info.TypeOf(c.Fun))

	lit, isLiteral := fun.(*ast.FuncLit)
	_, isDeclared := c.Callee.(*types.Func)
	switch {
	case w.Selects(fun, types.MethodVal):
		c.Receiver = fun.(*ast.SelectorExpr).X
		if c.isFormatted || c.Callee.Name() == "Format" {
			w.formatted = c.Receiver
		}
		c.ReceiverValue = w.Expr(c.Receiver)
	case isLiteral:
		w.build.summarizeBody(&function{node: lit, sig: c.Signature}, lit.Body)
		w.funcLit(lit, &function{runsNow: c.CallExpr != w.postponed})
	case !isDeclared:
		w.Expr(fun)
	}
	if c.Signature == nil || w.Selects(c.Fun, types.MethodExpr) {
		return false
	}
	if results := c.Signature.Results(); results.Len() > 0 {
		c.Returns = w.Decls.Class(results.At(0).Type())
	}
	return true
}

// invoke walks the arguments of a call and sets its results.
func (w *Walker) invoke(c *Call) {
	w.arguments(c)
	isIntercepted := w.intercept(c)
	// The callbacks come after the libraries have found the metric that they may sample.
	for i, arg := range c.Args {
		if lit := c.callback(arg); lit != nil {
			c.Values[i] = w.funcLit(lit, &function{metric: c.Metric})
		}
	}
	if isIntercepted {
		return
	}
	if v := w.methodOfNumber(c); v != nil {
		c.Results = []*Value{v}
		return
	}
	if w.isYield(c) {
		w.AddArg(w.fn.yields, c.Values[len(c.Values)-1])
		return
	}
	w.passArguments(c)
	w.checkUnixFraction(c)
	if !w.build.scanner.reassigned[c.Callee] { // Otherwise there is no telling which function gives the results.
		c.Results = w.results(c)
	}
	w.observe(c)
}

// isYield reports whether c hands on an item of the iterator that is being walked.
func (w *Walker) isYield(c *Call) bool {
	return w.fn != nil && w.fn.yields != nil && c.Callee == w.fn.sig.Params().At(0)
}

// arguments evaluates the arguments that are no callbacks.
func (w *Walker) arguments(c *Call) {
	if len(c.Args) == 1 {
		if results, ok := w.Info.TypeOf(c.Args[0]).(*types.Tuple); ok {
			c.Values = w.tuple(c.Args, results.Len())
			c.CallExpr = &ast.CallExpr{Fun: c.Fun, Lparen: c.Lparen, Rparen: c.Rparen}
			return
		}
	}
	c.Values = make([]*Value, len(c.Args))
	for i, arg := range c.Args {
		if c.callback(arg) == nil {
			c.Values[i] = w.Expr(arg)
		}
	}
}

// passArguments writes the arguments to their parameters, and clobbers a local whose address is the receiver.
func (w *Walker) passArguments(c *Call) {
	w.build.summarize(c.owner)
	for i := range c.Values {
		w.passArgument(c, i)
	}
	b := w.bindingOf(c.Receiver)
	if b == nil || b.value == nil {
		return
	}
	isWrapper := code.Payload(b.variable.Type()) != nil // What its methods store, their summaries tell.
	if w.lendsReceiver(c.CallExpr, c.Receiver) && !isWrapper {
		w.clobber(b, c.Receiver)
	}
}

// passArgument writes argument i to its parameter, or to where the callee's summary says that it goes.
func (w *Walker) passArgument(c *Call, i int) {
	v, s := c.Values[i], w.ParamSlot(c, i)
	if w.InLog {
		v.Leave(Logged)
	}
	var summary decl.Summary
	if s != nil && !s.statesUnit() {
		summary = w.Graph.SummaryOf(s.Decl)
	}
	if !c.IsSpread() {
		w.bindFunc(c.Param(i), c.Param(i).Type(), c.Args[i])
		if known.UnixTimes[code.Qualified(c.Callee)] { // The call is in the graph even if nothing is known of the number.
			v = w.OrUnknown(v, c.Args[i])
		}
		if summary&(decl.Passes|decl.Target) == 0 {
			v = w.lend(c.Args[i], v)
		}
	}
	switch {
	case summary&decl.Fills != 0 && !c.IsSpread(): // setIfZero(&c.Wait, v)
		c.ReceiverValue.Leave(Dropped)
		w.Store(c.filled(), v)
	case v != nil && c.formatsLength(s):
		w.Sink(v, s.Describe(), decl.Number, clue.ByLibrary.Says(s.claim().Scale))
	case summary&decl.Passes != 0 && s.Decl.Foreign && !holdsReal(s.Decl):
		// Another package's helper only returns the argument, so its parameter wants nothing.
	default:
		w.write(s, v)
	}
}

// holdsReal reports whether d is a Duration that is known to be a length of time.
func holdsReal(d *decl.Decl) bool { return d.Holds == decl.Real }

// filled returns what a helper that stores a parameter stores it in.
func (c *Call) filled() ast.Expr {
	if c.Receiver != nil && code.Payload(c.Signature.Recv().Type()) != nil {
		return c.Receiver
	}
	return c.Args[0]
}

// builtin walks the call of a built-in function, and returns its result.
func (w *Walker) builtin(name string, e *ast.CallExpr) *Value {
	args := w.exprs(e.Args...)
	switch name {
	case "new", "make":
		if w.info.Types[e.Args[0]].IsType() {
			return w.newCell(e, w.Info.TypeOf(e))
		}
		return w.Derive(Copy, e, args[0]) // new(int64(d))
	case "len", "cap", "delete", "clear", "close":
		args[0].Leave(Dropped)
	case "print", "println", "panic":
		for _, arg := range args {
			arg.Leave(Logged)
		}
	case "append":
		items := itemsOf(e.Args, args)
		w.compose(e, items)
		return w.container(e, items)
	case "min", "max":
		v := args[0]
		for i, other := range args[1:] {
			if v != nil || other != nil {
				v = w.Node(Pick, e, w.OrUnknown(v, e.Args[i]), w.OrUnknown(other, e.Args[i+1]))
				v.Guarded = name == "max"
			}
		}
		return v
	}
	return nil
}
