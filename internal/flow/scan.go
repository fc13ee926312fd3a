package flow

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/known"
)

// A Body is a function or a package-level initialiser. Most have nothing to do
// with time and are never walked. One is walked if it is a seed, or mentions a
// slot that the graph has connected to something that has a unit.
type Body struct {
	Node       ast.Node   // FuncDecl or ValueSpec
	InTest     bool       // It is in a _test.go file.
	IsTestCode bool       // It is InTest, or its file imports package testing.
	AsksFlags  bool       // whether one was given, which guards against their defaults
	Ordered    []ast.Expr // the numbers and times whose order it tests

	rank       int  // by file name and position, from 1
	dotImports bool // its file has one
	queued     bool
}

// walkBodies walks the seeds, and the bodies that those walks call for.
func (g *builder) walkBodies(directives []directive.Directive, all bool) {
	g.listBodies()
	g.seeds = &seeder{
		builder: g, referents: make(map[types.Object]*referent, len(g.bodies)), interfaces: map[*types.TypeName]bool{},
		wireTypes: map[wireType]bool{}, reassigned: map[types.Object]bool{}, decodedOtherwise: map[*Slot]bool{},
	}
	for i := range g.bodies {
		if b := &g.bodies[i]; g.seeds.isSeed(b) || all || holdsUnitDirective(b, directives) {
			g.enqueue(b)
		}
	}
	g.seeds.markDecodedDurations()
	for fn := range g.unsummarized {
		if decl.IsVisible(fn) && !known.IsStandard(g.pass, g.pass.Pkg.Path()) {
			g.summarize(fn)
		}
	}
	g.linkImplementations(g.seeds.interfaces)
	for ; len(g.queue) > 0; g.queue = g.queue[1:] {
		g.walk(g.queue[0])
	}
}

func (g *builder) listBodies() {
	g.bodies = make([]Body, 0, g.pass.Pkg.Scope().Len())
	name := func(file *ast.File) string { return g.pass.Fset.File(file.FileStart).Name() }
	for _, file := range slices.SortedFunc(slices.Values(g.pass.Files), func(a, b *ast.File) int { return cmp.Compare(name(a), name(b)) }) {
		body := Body{InTest: code.InTest(g.pass, file)}
		body.IsTestCode = body.InTest || slices.ContainsFunc(file.Imports, importsTesting)
		body.dotImports = slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return spec.Name != nil && spec.Name.Name == "." })
		generated, _ := code.Provenance(file)
		add := func(n ast.Node, name *ast.Ident, definition ast.Node) {
			if generated && code.IsLong(n) {
				return
			}
			body.Node, body.rank = n, len(g.bodies)+1
			g.bodies = append(g.bodies, body)
			if obj := g.Defs[name]; obj != nil && code.SignatureOf(obj.Type()) != nil {
				g.unsummarized[obj] = definition
			}
		}
		for _, top := range file.Decls {
			switch top := top.(type) {
			case *ast.FuncDecl:
				if top.Body != nil {
					add(top, top.Name, top)
				}
			case *ast.GenDecl:
				for _, spec := range top.Specs {
					if spec, ok := spec.(*ast.ValueSpec); ok && spec.Values != nil {
						add(spec, spec.Names[0], spec.Values[0])
						if top.Tok == token.CONST {
							g.definitions[g.Defs[spec.Names[0]]] = spec.Values[0]
						}
					}
				}
			}
		}
	}
}

func importsTesting(spec *ast.ImportSpec) bool { return spec.Path.Value == `"testing"` }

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
