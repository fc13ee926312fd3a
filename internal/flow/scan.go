package flow

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/directive"
)

// A Body is a function or a package-level initialiser. Most have nothing to do
// with time and are never walked. One is walked if it is a seed, or mentions a
// slot that the graph has connected to something that has a unit.
type Body struct {
	Node      ast.Node // FuncDecl or ValueSpec
	InTest    bool
	AsksFlags bool       // whether one was given, which guards against their defaults
	Compared  []ast.Expr // the operands of its orderings, times included

	file       string
	dotImports bool // its file has one
	queued     bool
}

// compare orders bodies by file name and position, after the nil Body of slots.
func (b *Body) compare(other *Body) int {
	switch {
	case b == other:
		return 0
	case b == nil:
		return -1
	case other == nil:
		return 1
	}
	return cmp.Or(cmp.Compare(b.file, other.file), cmp.Compare(b.Node.Pos(), other.Node.Pos()))
}

// A scanner decides which bodies are walked.
type scanner struct {
	bodies   []Body
	queue    []*Body
	required []types.Object
}

func (g *builder) walkBodies(directives []directive.Directive, all bool) {
	g.listBodies()
	seeds := newSeeder(g)
	for i := range g.bodies {
		if b := &g.bodies[i]; seeds.isSeed(b) || all || holdsUnitDirective(b, directives) {
			g.enqueue(b)
		}
	}
	g.linkImplementations(seeds.interfaces)
	for len(g.queue)+len(g.required) > 0 {
		for _, b := range g.queue {
			g.walk(b)
		}
		g.queue = g.queue[:0]
		for _, owner := range g.required {
			for _, b := range seeds.takeMentions(owner) {
				g.enqueue(b)
			}
		}
		g.required = g.required[:0]
	}
}

func (g *builder) listBodies() {
	g.bodies = make([]Body, 0, g.pass.Pkg.Scope().Len())
	for _, file := range g.pass.Files {
		body := Body{InTest: code.InTest(g.pass, file), file: g.pass.Fset.File(file.FileStart).Name()}
		body.dotImports = slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return spec.Name != nil && spec.Name.Name == "." })
		for body.Node = range decl.Bodies(file) {
			g.bodies = append(g.bodies, body)
		}
	}
}

func holdsUnitDirective(b *Body, directives []directive.Directive) bool {
	return slices.ContainsFunc(directives, func(d directive.Directive) bool {
		return d.Units != nil && b.Node.Pos() <= d.Comment.Pos() && d.Comment.Pos() < b.Node.End()
	})
}

func (g *builder) enqueue(b *Body) {
	if !b.queued {
		b.queued = true
		g.queue = append(g.queue, b)
	}
}

func (g *builder) requireMentions(owner types.Object) {
	if owner != nil && !code.IsLocal(owner) {
		g.required = append(g.required, owner)
	}
}
