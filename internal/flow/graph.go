// Package flow walks the functions of a package into a graph. Its nodes are
// [Value]s, one for each expression or use that may hold a time, and its edges
// lead from operands to what is made of them. A [Slot] is a place that outlives
// a statement, such as a field: writes lead into its node, and reads out of it.
//
//	func Stop(p *Pod, d time.Duration) { p.GraceSeconds = int64(d) }
//
// becomes
//
//	slot d → read d → convert int64(d) → write → slot GraceSeconds
//
// The graph is complete: every use of a value in it has an edge, so no later
// stage reads the syntax to learn what happens to a number. A use that the walker
// does not understand is an Escape, and a write that it cannot see is a Clobber.
//
// The graph records what the code does and what its words say. It concludes no
// unit, and is read-only once [Build] has returned.
package flow

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/directive"
)

// A Graph is the part of a package that has to do with time.
type Graph struct {
	Values     []*Value // by file name and then in the order of evaluation; each has its index as ID
	Slots      []*Slot  // those that have a node among the Values; each has its index as ID
	Bucketless []*Value // histograms of less than seconds that have the default buckets

	code.Syntax
	pass        *analysis.Pass
	slots       map[*decl.Decl]*Slot
	relays      map[*decl.Decl]decl.Summary // of the helpers that this package defines
	paths       map[any]*Path               // by expression, and by content
	definitions map[types.Object]ast.Expr   // that each local and each constant is declared with
}

// Holds reports whether v, which may be nil, is among the Values.
func (g *Graph) Holds(v *Value) bool { return v != nil && v.live }

// A builder is the state that the walks of all bodies share.
type builder struct {
	*Graph
	decls *decl.Table

	seeds        *seeder
	bodies       []Body
	queue        []*Body                   // still to be walked
	unsummarized map[types.Object]ast.Node // a FuncDecl, or the expression that a variable starts as; nil once summarised
	metrics      map[string]*Value         // that a registry keeps, by their names
	made         int                       // values so far, live or not
	isScratch    bool                      // The graph is that of one helper, and tracks all its inputs.
}

// scratch returns a builder for the graph of one helper.
func (g *builder) scratch() *builder {
	graph := *g.Graph
	graph.Values, graph.Bucketless, graph.slots = nil, nil, map[*decl.Decl]*Slot{}
	return &builder{Graph: &graph, decls: g.decls, seeds: &seeder{}, unsummarized: g.unsummarized, metrics: map[string]*Value{}, isScratch: true}
}

// Build returns the graph of a package. With walkAll it also walks the functions
// that cannot hold a unit, which tests do to show that it changes nothing.
func Build(pass *analysis.Pass, decls *decl.Table, directives []directive.Directive, walkAll bool) *Graph {
	g := &builder{
		Graph: &Graph{
			Syntax: decls.Syntax, pass: pass, slots: map[*decl.Decl]*Slot{}, relays: map[*decl.Decl]decl.Summary{},
			paths: map[any]*Path{}, definitions: map[types.Object]ast.Expr{},
		},
		decls: decls, unsummarized: map[types.Object]ast.Node{}, metrics: map[string]*Value{},
	}
	g.walkBodies(directives, walkAll)
	g.addEscapes()
	g.finish()
	return g.Graph
}

// addEscapes gives an Escape to each value that nothing uses. What escapes is
// still held to the unit of its type, as in Delete(GracePeriodSeconds(n)).
func (g *builder) addEscapes() {
	for _, v := range g.Values {
		if len(v.Users) > 0 || v.Exit == Dropped || v.Op >= Compare && v.Op != Read {
			continue
		}
		w := &walker{builder: g, body: v.Body}
		if t := g.Type(v); v.Op == Convert && g.Converted(v.Expr) != nil && g.decls.Class(t) == decl.Number && g.decls.TypeClaim(t).Known() {
			s := w.demand(v, code.Describe(v.Expr.(*ast.CallExpr).Fun), decl.Number, decl.Traits{Claim: g.decls.TypeClaim(t)})
			s.Obj = code.NameOf(code.Element(t))
		} else {
			w.node(Escape, v.Expr, v).Exit = v.Exit
		}
	}
}

// finish puts the graph in an order that does not depend on that of the walks.
func (g *builder) finish() {
	none := new(Body) // of slots, which come first
	inOrder := func(a, b *Value) int { return cmp.Or(cmp.Or(a.Body, none).rank-cmp.Or(b.Body, none).rank, a.ID-b.ID) }
	slices.SortFunc(g.Values, inOrder)
	for i, v := range g.Values {
		v.ID = i
	}
	for _, v := range g.Values {
		if v.Op != SlotNode {
			continue
		}
		s := v.Slot
		s.ID, g.Slots = len(g.Slots), append(g.Slots, s)
		slices.SortFunc(v.Args, inOrder)
		slices.SortFunc(v.Users, inOrder)
		s.Summary = g.SummaryOf(s.Decl)
		s.Writes, s.Reads = outsideTests(v.Args), outsideTests(v.Users)
	}
	for _, s := range g.Slots {
		for _, write := range s.Writes {
			// After toSeconds(&s.Total), Total is rescaled if the parameter is.
			if from := write.Origin(); s.Rescaled && s.Role == decl.Param && from.Op == Read && from.Slot.Lent {
				from.Slot.Rescaled = true
			}
		}
	}
}

func outsideTests(uses []*Value) []*Value {
	fromTest := func(v *Value) bool { return v.FromTest }
	if slices.ContainsFunc(uses, fromTest) {
		return slices.DeleteFunc(slices.Clone(uses), fromTest)
	}
	return uses
}

// SlotOf returns the slot of a declaration, or nil if it is not in the graph.
func (g *Graph) SlotOf(d *decl.Decl) *Slot {
	if s := g.slots[d]; s != nil && s.Node.live {
		return s
	}
	return nil
}

// Place returns the line of something in the graph's package.
func (g *Graph) Place(at code.Positioned) decl.Place {
	return decl.PlaceOf(g.pass.Fset, g.pass.Pkg.Path(), at.Pos())
}

// PlaceOf returns the line on which a slot is declared, in whichever package.
func (g *Graph) PlaceOf(s *Slot) decl.Place {
	if s.StatedAt != nil || s.Obj == nil || s.Obj.Pkg() == nil {
		return g.Place(s)
	}
	return decl.PlaceOf(g.pass.Fset, s.Obj.Pkg().Path(), s.Pos())
}

// A Worklist visits values until nothing changes. Its zero value is ready to use.
type Worklist struct {
	queued []bool
	queue  []*Value
}

// Spread visits each of the values, and again each that a visit reports as changed.
func (l *Worklist) Spread(g *Graph, values []*Value, visit func(v *Value, changed func(*Value))) {
	if l.queued == nil {
		l.queued, l.queue = make([]bool, len(g.Values)), make([]*Value, 0, len(g.Values))
	}
	push := func(v *Value) {
		if !l.queued[v.ID] {
			l.queued[v.ID], l.queue = true, append(l.queue, v)
		}
	}
	for _, v := range values {
		push(v)
	}
	for len(l.queue) > 0 {
		v := l.queue[len(l.queue)-1]
		l.queued[v.ID], l.queue = false, l.queue[:len(l.queue)-1]
		visit(v, push)
	}
}
