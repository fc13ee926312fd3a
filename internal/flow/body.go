package flow

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/directive"
)

// A Body is a function or a package-level initialiser.
type Body struct {
	Node       ast.Node   // a FuncDecl or a ValueSpec
	InTest     bool       // It is in a _test.go file.
	IsTestCode bool       // It is InTest, or its file imports package testing.
	AsksFlags  bool       // It asks whether a flag was given, which guards against the flag's default.
	Ordered    []ast.Expr // the numbers and times whose order it tests

	number       int  // in the order of file names and positions, from 1
	hasDotImport bool // Its file has an import such as . "time".
	queued       bool // It has been walked, or will be.
}

// rank orders values by their bodies. The nodes of slots have none, and come first.
func (body *Body) rank() int {
	if body == nil {
		return 0
	}
	return body.number
}

// holdsUnitDirective reports whether a //timeunits:unit comment stands in the body.
func (body *Body) holdsUnitDirective(directives []directive.Directive) bool {
	return slices.ContainsFunc(directives, func(d directive.Directive) bool {
		return d.Units != nil && body.Node.Pos() <= d.Comment.Pos() && d.Comment.Pos() < body.Node.End()
	})
}

// listBodies finds the bodies of the package. Drivers give its files in different orders.
func (b *builder) listBodies() {
	pass := b.graph.pass
	byName := func(x, y *ast.File) int {
		return cmp.Compare(pass.Fset.File(x.FileStart).Name(), pass.Fset.File(y.FileStart).Name())
	}
	b.bodies = make([]Body, 0, pass.Pkg.Scope().Len())
	for _, file := range slices.SortedFunc(slices.Values(pass.Files), byName) {
		b.listBodiesOf(file)
	}
}

// listBodiesOf finds the bodies of one file, except for the long ones in a generated file.
func (b *builder) listBodiesOf(file *ast.File) {
	info := b.graph.Info
	body := Body{InTest: code.InTest(b.graph.pass, file)}
	body.IsTestCode = body.InTest || slices.ContainsFunc(file.Imports, importsTesting)
	body.hasDotImport = slices.ContainsFunc(file.Imports, isDotImport)
	isGenerated, _ := code.Provenance(file)

	add := func(n ast.Node, name *ast.Ident, definition ast.Node) {
		if isGenerated && code.IsLong(n) {
			return
		}
		body.Node, body.number = n, len(b.bodies)+1
		b.bodies = append(b.bodies, body)
		if obj := info.Defs[name]; obj != nil && code.SignatureOf(obj.Type()) != nil {
			b.unsummarized[obj] = definition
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
				spec, ok := spec.(*ast.ValueSpec)
				if !ok || spec.Values == nil {
					continue
				}
				add(spec, spec.Names[0], spec.Values[0])
				if top.Tok == token.CONST {
					b.graph.definitions[info.Defs[spec.Names[0]]] = spec.Values[0]
				}
			}
		}
	}
}

func importsTesting(spec *ast.ImportSpec) bool { return spec.Path.Value == `"testing"` }

func isDotImport(spec *ast.ImportSpec) bool { return spec.Name != nil && spec.Name.Name == "." }
