package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// A function is the declaration or literal whose statements are being walked.
type function struct {
	node    ast.Node     // a FuncDecl or a FuncLit
	owner   types.Object // of the slots of its parameters and results; nil for a literal
	sig     *types.Signature
	runsNow bool       // It is a literal that is called where it stands.
	metric  *Value     // the metric whose samples it returns, if it is a callback of one
	yields  *Value     // the Merge of its items, if it is an iterator
	exits   []*version // the locals at each return
}

// function walks a body, and leaves the locals as they are when it has returned.
func (w *Walker) function(fn *function, block *ast.BlockStmt) {
	outer, outerScope, outerInLog := w.fn, w.scope, w.InLog
	w.fn, w.InLog = fn, false
	if !fn.runsNow || outer == nil {
		w.scope = fn
	}
	w.declareParams()
	w.statements(block)
	if outer != nil && fn.exits != nil {
		w.join(fn.exits)
	}
	w.fn, w.scope, w.InLog = outer, outerScope, outerInLog
}

// funcLit walks a function literal where it stands, so that it sees the variables
// around it. It returns what the literal yields if it is an iterator.
func (w *Walker) funcLit(lit *ast.FuncLit, fn *function) *Value {
	w.Decls.DeclareFields(lit.Type)
	fn.node, fn.sig = lit, code.SignatureOf(w.Info.TypeOf(lit))
	if code.YieldOf(fn.sig) != nil && w.Decls.Class(fn.sig).Numeric() {
		fn.yields = w.Node(Merge, nil)
	}
	if fn.runsNow || w.fn == nil {
		w.function(fn, lit.Body)
	} else {
		w.closure(fn, lit)
	}
	return fn.yields
}

// declareParams makes locals of the parameters, the receiver and the results of the function being walked.
func (w *Walker) declareParams() {
	owner, sig := w.fn.owner, w.fn.sig
	for i := range sig.Params().Len() {
		w.declareParam(sig.Params().At(i), w.paramSlot(owner, sig, i))
	}
	if receiver := sig.Recv(); receiver != nil {
		if w.build.isScratch { // A helper may return its receiver.
			w.declareParam(receiver, w.build.slotFor(w.Decls.Receiver(owner, sig)))
		} else {
			w.declareParam(receiver, w.optionSlot(owner, sig))
		}
	}
	for result := range sig.Results().Variables() {
		w.declareLocal(result, w.zero(result.Type())).isResult = true
	}
}

// declareParam makes a local that starts as a read of s, which may be nil.
func (w *Walker) declareParam(param *types.Var, s *Slot) {
	value := w.read(s, nil)
	if value != nil {
		value.Expr = &ast.Ident{NamePos: param.Pos(), Name: param.Name()}
	}
	if w.fn.metric != nil && w.Decls.Class(param.Type()) == decl.Metric {
		value = w.fn.metric // The callback is given an observer of its metric.
	}
	w.declareLocal(param, value)
}

// stmt walks one node of a block: a simple statement, a variable's declaration
// or a condition.
func (w *Walker) stmt(n ast.Node) {
	switch s := n.(type) {
	case ast.Expr:
		w.Expr(s)
	case *ast.ExprStmt:
		w.Expr(s.X).Leave(Dropped)
	case *ast.IncDecStmt:
		w.Expr(s.X) // The value escapes, as the step of 1 has no unit.
	case *ast.GoStmt:
		w.callLater(s.Call)
	case *ast.DeferStmt:
		w.callLater(s.Call)
	case *ast.SendStmt:
		w.Store(s.Chan, w.Expr(s.Value))
	case *ast.AssignStmt:
		w.assignStmt(s)
	case *ast.ValueSpec:
		w.valueSpec(s)
	case *ast.ReturnStmt:
		w.returnStmt(s)
	}
}

// callLater walks the call of a go or defer statement.
func (w *Walker) callLater(e *ast.CallExpr) {
	w.postponed = e
	w.Expr(e).Leave(Dropped)
}

// declStmt reads what a local declaration states, and defines its constants.
func (w *Walker) declStmt(group *ast.GenDecl) {
	w.Decls.DeclareLocal(group)
	if group.Tok == token.CONST {
		for _, spec := range group.Specs {
			w.valueSpec(spec.(*ast.ValueSpec))
		}
	}
}

// returnStmt writes each returned value to the slot of its result.
func (w *Walker) returnStmt(s *ast.ReturnStmt) {
	results := w.fn.sig.Results()
	values := w.tuple(s.Results, results.Len())
	for i := range results.Len() {
		result, v := results.At(i), values[i]
		if len(s.Results) == results.Len() {
			w.bindFunc(nil, result.Type(), s.Results[i])
		}
		b := w.locals.vars[result]
		if len(s.Results) == 0 {
			v = w.Derive(Copy, nil, b.value)
		} else if b.cell != nil { // A deferred closure may read or change the result.
			w.assignLocal(result, nil, v)
			v = b.value
		}
		if w.fn.metric != nil && w.Decls.Class(result.Type()) == decl.Number {
			w.Sample(nil, v, w.fn.metric)
		} else {
			w.write(w.resultSlot(w.fn.owner, w.fn.sig, i), v)
		}
	}
	w.fn.exits = append(w.fn.exits, w.locals.current)
}

// Sample hands v to a metric. Either may be nil.
func (w *Walker) Sample(e ast.Expr, v, metric *Value) {
	if v != nil && metric != nil {
		w.Node(Sample, e, v, metric)
	}
}
