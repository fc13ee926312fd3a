package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// A walker turns one body into values.
type walker struct {
	*builder
	locals
	body       *Body
	fn         *function
	scope      *function // fn or, in a literal that is called where it stands, the function around it
	capping    ast.Expr  // the condition that only caps its operand, as in if x > limit { x = limit }
	inLogCall  bool      // The call being walked writes a log or makes an error.
	formatted  ast.Expr  // the receiver of the last call of Format, or of a method before it in the chain
	postponed  ast.Expr  // the call of the last go or defer statement
	assignedTo ast.Expr  // the first target of the assignment being walked

	changes  map[ast.Node]*changes
	watched  []*binding                // the tested places that a call or another name may change
	loops    []ast.Node                // that have been entered so far
	appended map[*types.Var][]ast.Expr // what each local list has been assigned since its declaration
	keyed    map[*Path]*elements       // the containers that are indexed by constants
}

// A function is the declaration or literal whose statements are being walked.
type function struct {
	node    ast.Node // FuncDecl or FuncLit
	owner   types.Object
	sig     *types.Signature
	runsNow bool       // It is a literal that is called where it stands.
	metric  *Value     // whose samples it returns
	yields  *Value     // the items of an iterator
	exits   []*version // the locals at each return
}

func (g *builder) newWalker(b *Body) *walker {
	return &walker{
		builder: g, body: b, changes: map[ast.Node]*changes{}, keyed: map[*Path]*elements{}, appended: map[*types.Var][]ast.Expr{},
		locals: locals{vars: map[*types.Var]*binding{}, fields: map[*Path]*binding{}, current: &version{}},
	}
}

func (g *builder) walk(b *Body) {
	w := g.newWalker(b)
	switch node := b.Node.(type) {
	case *ast.FuncDecl:
		if fn, ok := g.Defs[node.Name].(*types.Func); ok {
			w.decls.DeclareFields(node.Type)
			w.function(&function{node: node, owner: fn, sig: fn.Signature()}, node.Body)
		}
	case *ast.ValueSpec:
		w.valueSpec(node)
	}
}

// function walks a body, and leaves the locals as they are when it has returned.
func (w *walker) function(fn *function, block *ast.BlockStmt) {
	outer, scope, inLogCall := w.fn, w.scope, w.inLogCall
	if w.fn, w.inLogCall = fn, false; !fn.runsNow || outer == nil {
		w.scope = fn
	}
	w.declareParams()
	w.statements(block)
	if outer != nil && fn.exits != nil {
		w.join(fn.exits)
	}
	w.fn, w.scope, w.inLogCall = outer, scope, inLogCall
}

// funcLit walks a function literal where it stands, so that it sees the variables
// around it. It returns what the literal yields if it is an iterator.
func (w *walker) funcLit(lit *ast.FuncLit, fn *function) *Value {
	w.decls.DeclareFields(lit.Type)
	if fn.node, fn.sig = lit, code.SignatureOf(w.TypeOf(lit)); code.YieldOf(fn.sig) != nil && w.decls.Class(fn.sig).Numeric() {
		fn.yields = w.node(Merge, nil)
	}
	if fn.runsNow || w.fn == nil {
		w.function(fn, lit.Body)
	} else {
		w.closure(fn, lit)
	}
	return fn.yields
}

func (w *walker) declareParams() {
	owner, sig := w.fn.owner, w.fn.sig
	declare := func(param *types.Var, s *Slot) {
		value := w.read(s, nil)
		if value != nil {
			value.Expr = &ast.Ident{NamePos: param.Pos(), Name: param.Name()}
		}
		if w.fn.metric != nil && w.decls.Class(param.Type()) == decl.Metric {
			value = w.fn.metric
		}
		w.declareLocal(param, value)
	}
	for i := range sig.Params().Len() {
		declare(sig.Params().At(i), w.paramSlot(owner, sig, i))
	}
	if recv := sig.Recv(); recv != nil && w.isScratch {
		declare(recv, w.slotFor(w.decls.Receiver(owner, sig)))
	} else if recv != nil {
		declare(recv, w.optionSlot(owner, sig))
	}
	for result := range sig.Results().Variables() {
		w.declareLocal(result, w.zero(result.Type())).isResult = true
	}
}

// stmt walks one node of a block: a simple statement, a variable's declaration
// or a condition.
func (w *walker) stmt(n ast.Node) {
	switch s := n.(type) {
	case ast.Expr:
		w.expr(s)
	case *ast.ExprStmt:
		w.expr(s.X).leave(Dropped)
	case *ast.IncDecStmt:
		w.expr(s.X) // The value escapes, as the step of 1 has no unit.
	case *ast.GoStmt:
		w.callLater(s.Call)
	case *ast.DeferStmt:
		w.callLater(s.Call)
	case *ast.SendStmt:
		w.store(s.Chan, w.expr(s.Value))
	case *ast.AssignStmt:
		w.assignStmt(s)
	case *ast.ValueSpec:
		w.valueSpec(s)
	case *ast.ReturnStmt:
		w.returnStmt(s)
	}
}

// callLater walks the call of a go or defer statement.
func (w *walker) callLater(e *ast.CallExpr) {
	w.postponed = e
	w.expr(e).leave(Dropped)
}

// declStmt reads what a local declaration states, and defines its constants.
func (w *walker) declStmt(decl *ast.GenDecl) {
	w.decls.DeclareLocal(decl)
	if decl.Tok == token.CONST {
		for _, spec := range decl.Specs {
			w.valueSpec(spec.(*ast.ValueSpec))
		}
	}
}

func (w *walker) returnStmt(s *ast.ReturnStmt) {
	results := w.fn.sig.Results()
	values := w.tuple(s.Results, results.Len())
	for i := range results.Len() {
		if len(s.Results) == results.Len() {
			w.bindFunc(nil, results.At(i).Type(), s.Results[i])
		}
		if b := w.vars[results.At(i)]; len(s.Results) == 0 {
			values[i] = w.derive(Copy, nil, b.value)
		} else if b.cell != nil { // A deferred closure may read or change the result.
			w.assignLocal(b.variable, nil, values[i])
			values[i] = b.value
		}
		if w.fn.metric != nil && w.decls.Class(results.At(i).Type()) == decl.Number {
			w.sample(nil, values[i], w.fn.metric)
		} else {
			w.write(w.resultSlot(w.fn.owner, w.fn.sig, i), values[i])
		}
	}
	w.fn.exits = append(w.fn.exits, w.current)
}

// classOf returns the class of the type of e, which may be nil.
func (w *walker) classOf(e ast.Expr) decl.Class { return w.decls.Class(w.TypeOf(e)) }
