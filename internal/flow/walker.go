package flow

import (
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// A Walker turns one body into values. Its exported members are those that a [Library] needs.
type Walker struct {
	code.Syntax
	Graph *Graph // as far as it has been built
	Decls *decl.Table
	Body  *Body

	InLog      bool     // The call being walked writes a log or makes an error.
	AssignedTo ast.Expr // the first target of the assignment being walked, or nil

	info   *types.Info
	build  *builder
	locals locals
	fn     *function // whose statements are being walked; nil in an initialiser
	scope  *function // fn or, in a literal that is called where it stands, the function around it

	capping   ast.Expr // the last condition that only caps its operand, as in if x > limit { x = limit }
	formatted ast.Expr // the receiver of the last call of Format, or of a method before it in the chain
	postponed ast.Expr // the call of the last go or defer statement

	changes  map[ast.Node]*changes     // what each loop or body may assign
	loops    []ast.Node                // those that have been entered so far
	watched  []*binding                // the tested places that a call or another name may change
	appended map[*types.Var][]ast.Expr // what each local map or slice has been assigned since its declaration
	indexed  map[*Path]*elements       // the containers that are indexed by constants
}

// newStatelessWalker returns a walker that can add values and reach slots, but not walk code.
func (b *builder) newStatelessWalker(body *Body) *Walker {
	return &Walker{Syntax: b.graph.Syntax, Graph: b.graph, Decls: b.decls, Body: body, info: b.graph.Info, build: b}
}

func (b *builder) newWalker(body *Body) *Walker {
	w := b.newStatelessWalker(body)
	w.locals = locals{vars: map[*types.Var]*binding{}, fields: map[*Path]*binding{}, current: &version{}}
	w.changes = map[ast.Node]*changes{}
	w.appended = map[*types.Var][]ast.Expr{}
	w.indexed = map[*Path]*elements{}
	return w
}

// walk adds the values of the walker's body to the graph.
func (w *Walker) walk() {
	switch node := w.Body.Node.(type) {
	case *ast.FuncDecl:
		if fn, ok := w.info.Defs[node.Name].(*types.Func); ok {
			w.Decls.DeclareFields(node.Type)
			w.function(&function{node: node, owner: fn, sig: fn.Signature()}, node.Body)
		}
	case *ast.ValueSpec:
		w.valueSpec(node)
	}
}

// Package returns the package that is being analysed.
func (w *Walker) Package() *types.Package { return w.Graph.pass.Pkg }

// ClassOf returns the class of the type of e, which may be nil.
func (w *Walker) ClassOf(e ast.Expr) decl.Class { return w.Decls.Class(w.Info.TypeOf(e)) }

// pathOf is short for the graph's PathOf.
func (w *Walker) pathOf(e ast.Expr) *Path { return w.Graph.PathOf(e) }

// Node adds a value that is made of args. It is a Duration if its first argument
// is, and Unknown if an argument is nil.
func (w *Walker) Node(op Op, e ast.Expr, args ...*Value) *Value {
	w.build.made++
	v := &Value{Op: op, Expr: e, Body: w.Body, ID: w.build.made}
	if w.InLog {
		v.Exit = Logged
	}
	for _, arg := range args {
		w.AddArg(v, arg)
	}
	return v
}

// AddArg gives v one more argument, as Node does.
func (w *Walker) AddArg(v, arg *Value) {
	if arg == nil {
		v.Marks |= Unknown
		return
	}
	if len(v.Args) == 0 && arg.Duration {
		v.Duration = true
	}
	w.build.connect(arg, v)
}

// Derive is like Node, but returns nil if nothing is known of any argument.
func (w *Walker) Derive(op Op, e ast.Expr, args ...*Value) *Value {
	for _, arg := range args {
		if arg != nil {
			return w.Node(op, e, args...)
		}
	}
	return nil
}

// MarkLive keeps v, and all that is or will be connected to it, in the graph.
func (w *Walker) MarkLive(v *Value) { w.build.markLive(v) }

// Source adds a value whose unit is stated.
func (w *Walker) Source(e ast.Expr, claim clue.Claim) *Value {
	v := w.Node(Source, e)
	v.State(claim)
	w.MarkLive(v)
	return v
}

// Duration adds a Duration of which only the marks are known.
func (w *Walker) Duration(e ast.Expr, marks Marks) *Value {
	v := w.Node(Source, e)
	v.Duration, v.Marks = true, marks
	w.MarkLive(v)
	return v
}

// OrUnknown returns v or, if that is nil, an Unknown value for e.
func (w *Walker) OrUnknown(v *Value, e ast.Expr) *Value {
	if v == nil {
		return w.Node(Source, e, nil)
	}
	return v
}

// zero returns the zero value of a type, which fits any unit.
func (w *Walker) zero(t types.Type) *Value {
	class := w.Decls.Class(t)
	if !class.Numeric() && class != decl.Metric {
		return nil
	}
	v := w.Node(Source, nil)
	v.Duration = class == decl.Duration
	return v
}
