package infer

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
)

// A body is a function or a package-level initialiser. Most have nothing to do
// with time and are never walked. One is walked if it is a seed, or mentions a
// slot that the graph has connected to something that has a unit.
type body struct {
	node       ast.Node // FuncDecl or ValueSpec
	inTest     bool
	dotImports bool // its file has one
	queued     bool
	asksFlags  bool // whether one was given, which guards against their defaults
}

// maxGenerated bounds the bytes of a body in a generated file, where nothing is
// reported. Getters and setters pass units on; codecs and tables tell nothing.
const maxGenerated = 400

type scanner struct {
	bodies   []body
	queue    []*body
	required []types.Object
}

func (in *inference) walkBodies(directives []Directive, all bool) {
	in.listBodies()
	seeds := newSeeder(in)
	for i := range in.bodies {
		if b := &in.bodies[i]; seeds.isSeed(b) || all || holdsUnitDirective(b, directives) {
			in.enqueue(b)
		}
	}
	in.linkImplementations(seeds.interfaces)
	for len(in.queue)+len(in.required) > 0 {
		for _, b := range in.queue {
			in.walk(b)
		}
		in.queue = in.queue[:0]
		for _, owner := range in.required {
			for _, b := range seeds.takeMentions(owner) {
				in.enqueue(b)
			}
		}
		in.required = in.required[:0]
	}
}

func (in *inference) listBodies() {
	in.bodies = make([]body, 0, in.pass.Pkg.Scope().Len())
	for _, file := range in.pass.Files {
		inTest := code.InTest(in.pass, file)
		dotImports := slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return spec.Name != nil && spec.Name.Name == "." })
		add := func(n ast.Node) { in.bodies = append(in.bodies, body{node: n, inTest: inTest, dotImports: dotImports}) }
		generated, _ := code.Provenance(file)
		worthReading := func(n ast.Node) bool { return !generated || n.End()-n.Pos() <= maxGenerated }
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				if decl.Body != nil && worthReading(decl.Body) {
					add(decl)
					in.noteDefinition(decl.Name, decl)
					in.noteEnding(decl)
				}
			case *ast.GenDecl:
				for _, spec := range decl.Specs {
					if spec, ok := spec.(*ast.ValueSpec); ok && spec.Values != nil && worthReading(spec) {
						add(spec)
						in.noteDefinition(spec.Names[0], spec.Values[0])
					}
				}
			}
		}
	}
}

func holdsUnitDirective(b *body, directives []Directive) bool {
	return slices.ContainsFunc(directives, func(d Directive) bool {
		return d.Units != nil && b.node.Pos() <= d.Comment.Pos() && d.Comment.Pos() < b.node.End()
	})
}

func (in *inference) enqueue(b *body) {
	if !b.queued {
		b.queued = true
		in.queue = append(in.queue, b)
	}
}

func (in *inference) requireMentions(owner types.Object) {
	if owner != nil && !code.IsLocal(owner) {
		in.required = append(in.required, owner)
	}
}
