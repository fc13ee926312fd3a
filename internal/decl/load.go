package decl

import (
	"cmp"
	"go/ast"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/known"
)

// Load reads the declarations of a package. The settings are those of the flag -unit.
func Load(pass *analysis.Pass, settings []directive.Assignment, directives []directive.Directive) *Table {
	t := newTable(pass)
	t.importDirectives()

	// What is known of types comes first, since it decides the Class of all other declarations.
	codecs := t.indexFiles()
	conversions := t.readBodies()
	overrides := t.overrides(settings, directives)
	t.declareFilled(conversions, overrides)
	t.declareCodecs(codecs)
	t.applyOverrides(overrides)

	for _, file := range pass.Files {
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				t.readFuncComment(t.defined(decl.Name), decl.Doc)
			case *ast.GenDecl:
				t.declareSpecs(decl)
			}
		}
	}
	return t
}

// indexFiles notes the generated files, the top-level types and the functions that may
// never return. It returns the methods by which types encode or decode themselves.
func (t *Table) indexFiles() (codecs []*ast.FuncDecl) {
	for _, file := range t.pass.Files {
		isGenerated, _ := code.Provenance(file)
		t.generated[t.pass.Fset.File(file.Pos())] = isGenerated
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.GenDecl:
				t.noteTypes(decl)
			case *ast.FuncDecl:
				// Some drivers drop the long bodies of generated files, so no result may rest on one.
				if decl.Body == nil || isGenerated && code.IsLong(decl) {
					continue
				}
				t.noteFinalCall(decl)
				if decl.Recv != nil && known.Codecs[decl.Name.Name] {
					codecs = append(codecs, decl)
				}
			}
		}
	}
	return codecs
}

// DeclareLocal reads a declaration inside a function.
func (t *Table) DeclareLocal(decl *ast.GenDecl) {
	t.noteTypes(decl)
	t.declareSpecs(decl)
}

// declareSpecs reads the comments and tags in a declaration of types, variables or constants.
func (t *Table) declareSpecs(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			t.DeclareFields(spec.Type)
			t.readFuncComment(t.defined(spec.Name), docOf(decl, spec.Doc))
		case *ast.ValueSpec:
			t.DeclareFields(spec.Type)
			// A comment on `var a, b int` may be about either name.
			if len(spec.Names) == 1 {
				t.readVarComments(t.defined(spec.Names[0]), docOf(decl, spec.Doc), spec.Comment)
			}
		}
	}
}

// docOf returns a spec's comment. That of a whole group describes no one member.
func docOf(decl *ast.GenDecl, own *ast.CommentGroup) *ast.CommentGroup {
	if len(decl.Specs) == 1 {
		return cmp.Or(own, decl.Doc)
	}
	return own
}

// DeclareFields reads the fields and methods of the struct and interface types in e, which may be nil.
func (t *Table) DeclareFields(e ast.Expr) {
	if e == nil {
		return
	}
	ast.PreorderStack(e, nil, func(n ast.Node, stack []ast.Node) bool {
		field, ok := n.(*ast.Field)
		if !ok {
			return true
		}
		for _, name := range field.Names {
			obj := t.defined(name)
			if obj == nil || code.IsLocal(obj) {
				continue // It is a parameter.
			}
			t.readVarComments(obj, field.Doc, field.Comment)
			if field.Tag != nil {
				holder := stack[len(stack)-2].(*ast.StructType) // The FieldList stands between them.
				t.readTag(obj, field.Tag, holder)
			}
		}
		return true
	})
}

// state adds what a clue states to what is known of d, which may be nil.
func (t *Table) state(d *Decl, stated Traits) {
	if d == nil {
		return
	}
	d.add(stated)
	if d.Informative() {
		t.stated[d.Owner] = true
	}
}
