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

// A builder is the state that the walks of all bodies share.
type builder struct {
	graph        *Graph
	decls        *decl.Table
	libraries    []Library
	newLibraries func() []Library

	bodies  []Body
	queue   []*Body // the bodies that are still to be walked
	scanner *scanner
	made    int // the number of values so far, live or not

	// The functions that have no summary yet. Each maps to its FuncDecl or, if it is a
	// variable, to the expression that it starts as, and to nil once it has been looked at.
	unsummarized map[types.Object]ast.Node

	isScratch bool // The graph is that of one helper, and tracks all its inputs.
}

// Build returns the graph of a package. It calls libraries once for each graph that it
// makes, so a Library may keep state. With walkAll it also walks the functions that
// cannot hold a unit, which tests do to show that this changes nothing.
func Build(
	pass *analysis.Pass, decls *decl.Table, directives []directive.Directive, libraries func() []Library, walkAll bool,
) *Graph {
	b := &builder{
		graph: &Graph{
			Syntax:      decls.Syntax,
			pass:        pass,
			slots:       map[*decl.Decl]*Slot{},
			summaries:   map[*decl.Decl]decl.Summary{},
			paths:       map[any]*Path{},
			definitions: map[types.Object]ast.Expr{},
		},
		decls:        decls,
		libraries:    libraries(),
		newLibraries: libraries,
		unsummarized: map[types.Object]ast.Node{},
	}
	b.listBodies()
	b.scanner = newScanner(b)
	for i := range b.bodies {
		body := &b.bodies[i]
		isRelevant := b.scanner.scan(body)
		if isRelevant || walkAll || body.holdsUnitDirective(directives) {
			b.enqueue(body)
		}
	}
	b.summarizeForImporters()
	b.linkImplementations()
	for ; len(b.queue) > 0; b.queue = b.queue[1:] { // A walk may add to the queue.
		b.newWalker(b.queue[0]).walk()
	}
	b.addEscapes()
	b.sortValues()
	b.listSlots()
	b.markRescaledByCallees()
	return b.graph
}

// scratch returns a builder for the graph of one helper.
func (b *builder) scratch() *builder {
	graph := *b.graph
	graph.Values, graph.Bucketless, graph.slots = nil, nil, map[*decl.Decl]*Slot{}
	return &builder{
		graph:        &graph,
		decls:        b.decls,
		libraries:    b.newLibraries(),
		newLibraries: b.newLibraries,
		scanner:      &scanner{},
		unsummarized: b.unsummarized,
		isScratch:    true,
	}
}

// enqueue calls for the walk of a body, unless that has been done before.
func (b *builder) enqueue(body *Body) {
	if !body.queued {
		body.queued = true
		b.queue = append(b.queue, body)
	}
}

// connect makes from an argument of to.
func (b *builder) connect(from, to *Value) {
	to.Args = append(to.Args, from)
	from.Users = append(from.Users, to)
	if from.live != to.live {
		b.markLive(from)
		b.markLive(to)
	}
}

// markLive puts v and all that is connected to it into the graph. The functions
// that mention a slot reached on the way must then be walked.
func (b *builder) markLive(v *Value) {
	g := b.graph
	add := func(values ...*Value) {
		for _, v := range values {
			if !v.live {
				v.live = true
				g.Values = append(g.Values, v)
			}
		}
	}
	next := len(g.Values)
	add(v)
	for ; next < len(g.Values); next++ {
		v := g.Values[next]
		if v.Op == SlotNode {
			b.scanner.enqueueMentions(v.Slot.Decl.Owner)
		}
		add(v.Args...)
		add(v.Users...)
	}
}

// addEscapes gives an Escape to each value that nothing uses. A conversion
// that escapes is still held to the unit of its type:
//
//	client.Delete(GracePeriodSeconds(n))
func (b *builder) addEscapes() {
	for _, v := range b.graph.Values {
		if len(v.Users) > 0 || v.Exit == Dropped || v.Op.isEnd() {
			continue
		}
		w := b.newStatelessWalker(v.Body)
		t := b.graph.Type(v)
		isConversion := v.Op == Convert && w.Converted(v.Expr) != nil
		if isConversion && b.decls.Class(t) == decl.Number && b.decls.TypeClaim(t).Known() {
			sink := w.Sink(v, code.Describe(w.Conversion(v.Expr).Fun), decl.Number, b.decls.TypeClaim(t))
			sink.Decl.Obj = code.NameOf(code.Element(t))
		} else {
			w.Node(Escape, v.Expr, v).Exit = v.Exit
		}
	}
}

// sortValues puts the values in an order that does not depend on that of the walks.
func (b *builder) sortValues() {
	slices.SortFunc(b.graph.Values, func(x, y *Value) int { return cmp.Or(x.Body.rank()-y.Body.rank(), x.ID-y.ID) })
	for i, v := range b.graph.Values {
		v.ID = i
	}
}

// listSlots numbers the live slots, and gives each its writes and reads in order.
func (b *builder) listSlots() {
	g := b.graph
	byID := func(x, y *Value) int { return x.ID - y.ID }
	for _, v := range g.Values {
		if v.Op != SlotNode {
			continue
		}
		slices.SortFunc(v.Args, byID)
		slices.SortFunc(v.Users, byID)
		s := v.Slot
		s.ID = len(g.Slots)
		s.Summary = g.SummaryOf(s.Decl)
		s.Writes, s.Reads = outsideTests(v.Args), outsideTests(v.Users)
		g.Slots = append(g.Slots, s)
	}
}

// outsideTests returns the uses of a slot that are not FromTest.
func outsideTests(uses []*Value) []*Value {
	fromTest := func(v *Value) bool { return v.FromTest }
	if slices.ContainsFunc(uses, fromTest) {
		return slices.DeleteFunc(slices.Clone(uses), fromTest)
	}
	return uses
}

// markRescaledByCallees marks a slot as rescaled if it is lent to a parameter that is:
//
//	func toSeconds(n *int64) { *n /= 1000 }
//
//	toSeconds(&s.Total)
func (b *builder) markRescaledByCallees() {
	for _, s := range b.graph.Slots {
		if !s.Rescaled || s.Decl.Role != decl.Param {
			continue
		}
		for _, write := range s.Writes {
			if from := write.Origin(); from.Op == Read && from.Slot.Lent {
				from.Slot.Rescaled = true
			}
		}
	}
}
