package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
)

// A walker turns one body into values.
type walker struct {
	*builder
	locals
	body       *Body
	fn         *function
	ceiling    ast.Expr // the operand that the condition being walked only caps
	telling    bool     // the call being walked writes a log or makes an error
	surveyed   *survey
	assignedTo ast.Expr          // the first target of the assignment being walked
	narrowed   map[*Value]*Value // for each value that a condition stands in, the one that it replaced
}

// A function is the declaration or literal whose statements are being walked.
type function struct {
	owner  types.Object
	sig    *types.Signature
	metric *Value     // whose samples it returns
	yields *Value     // the items of an iterator
	exits  []*version // the locals at each return
}

func (g *builder) newWalker(b *Body) *walker {
	return &walker{builder: g, body: b, locals: newLocals(), narrowed: map[*Value]*Value{}}
}

func (g *builder) walk(b *Body) {
	w := g.newWalker(b)
	switch node := b.Node.(type) {
	case *ast.FuncDecl:
		if fn, ok := g.Info.Defs[node.Name].(*types.Func); ok {
			w.function(&function{owner: fn, sig: fn.Signature()}, node.Type, node.Body)
		}
	case *ast.ValueSpec:
		w.valueSpec(node)
	}
}

// function walks a body. A literal is walked where it stands, as code that may
// or may not run there, so that it sees the variables around it.
func (w *walker) function(fn *function, signature *ast.FuncType, block *ast.BlockStmt) {
	outer, before := w.fn, w.current
	w.fn = fn
	w.declareParams(signature)
	w.statements(block)
	if w.fn = outer; outer != nil {
		w.join(append(fn.exits, before))
	}
}

func (w *walker) declareParams(signature *ast.FuncType) {
	w.decls.DeclareFields(signature)
	i := 0
	for _, field := range signature.Params.List {
		for _, name := range field.Names {
			param := w.fn.sig.Params().At(i)
			value := w.read(w.paramSlot(w.fn.owner, w.fn.sig, i), name)
			if value != nil {
				value.UnitNeutral = true
			}
			if w.fn.metric != nil && w.decls.Class(param.Type()) == decl.Metric {
				value = w.fn.metric
			}
			w.declareLocal(param, value)
			i++
		}
	}
	if recv := w.fn.sig.Recv(); recv != nil {
		w.declareLocal(recv, nil)
	}
	for result := range w.fn.sig.Results().Variables() {
		w.declareLocal(result, w.zero(result.Type())).nameless = true
	}
}

// stmt walks one node of a block: a simple statement, a variable's declaration
// or a condition.
func (w *walker) stmt(n ast.Node) {
	switch s := n.(type) {
	case ast.Expr:
		w.expr(s)
	case *ast.ExprStmt:
		w.expr(s.X)
	case *ast.GoStmt:
		w.expr(s.Call)
	case *ast.DeferStmt:
		w.expr(s.Call)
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
		if len(s.Results) == 0 {
			values[i] = w.vars[results.At(i)].value
		} else if len(s.Results) == results.Len() {
			w.bindFunc(nil, results.At(i).Type(), s.Results[i])
		}
		if w.fn.metric != nil && w.decls.Class(results.At(i).Type()) == decl.Number {
			w.sample(nil, values[i], w.fn.metric)
		} else {
			w.write(w.resultSlot(w.fn.owner, w.fn.sig, i), values[i])
		}
	}
	w.fn.exits = append(w.fn.exits, w.current)
}

// words returns the reader of the texts in an expression.
func (w *walker) words(at ast.Expr) clue.Reader { return clue.Reader{Rules: w.rules, At: at} }
