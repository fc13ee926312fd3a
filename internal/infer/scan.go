package infer

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/known"
)

// A body is a function or a package-level initialiser. Most have nothing to do
// with time and are never walked. One is walked if it mentions something that
// can have a unit, or a slot that the graph has connected to such a thing.
type body struct {
	node   ast.Node // FuncDecl or ValueSpec
	inTest bool
	queued bool

	mentioned []types.Object // if it is no seed
	asksFlags bool           // whether one was given, which guards against their defaults
}

// maxGenerated bounds the bytes of a body in a generated file, where nothing is
// reported. Getters and setters pass units on; codecs and tables tell nothing.
const maxGenerated = 400

type scanner struct {
	bodies     []*body
	queue      []*body
	timely     map[types.Object]bool
	mentions   map[types.Object][]*body // nil until needed
	required   []types.Object
	scratch    []types.Object
	interfaces map[*types.TypeName]bool // mentioned outside tests
}

func newScanner() scanner {
	return scanner{timely: map[types.Object]bool{}, interfaces: map[*types.TypeName]bool{}}
}

func (in *inference) walkBodies(directives []Directive, all bool) {
	in.listBodies()
	for _, b := range in.bodies {
		if in.isSeed(b) || all || holdsUnitDirective(b, directives) {
			in.enqueue(b)
		}
	}
	in.linkImplementations()
	for len(in.queue)+len(in.required) > 0 {
		for i := 0; i < len(in.queue); i++ {
			in.walk(in.queue[i])
		}
		in.queue = in.queue[:0]
		if len(in.required) > 0 && in.mentions == nil {
			in.indexMentions()
		}
		for _, owner := range in.required {
			for _, b := range in.mentions[owner] {
				in.enqueue(b)
			}
			delete(in.mentions, owner)
		}
		in.required = in.required[:0]
	}
}

func (in *inference) listBodies() {
	for _, file := range in.pass.Files {
		inTest := InTest(in.pass, file)
		generated, _ := Provenance(file)
		worthReading := func(n ast.Node) bool { return !generated || n.End()-n.Pos() <= maxGenerated }
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				if decl.Body != nil && worthReading(decl.Body) {
					in.bodies = append(in.bodies, &body{node: decl, inTest: inTest})
					in.definitions[in.info.Defs[decl.Name]] = decl
				}
			case *ast.GenDecl:
				for _, spec := range decl.Specs {
					if spec, ok := spec.(*ast.ValueSpec); ok && spec.Values != nil && worthReading(spec) {
						in.bodies = append(in.bodies, &body{node: spec, inTest: inTest})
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
	if owner != nil && !isLocal(owner) {
		in.required = append(in.required, owner)
	}
}

// visitMentions calls visit for each object that a body refers to, the fields
// of positional literals included, and other for each new name, string and product.
func (in *inference) visitMentions(b *body, visit func(types.Object), other func(ast.Node)) {
	ast.Inspect(b.node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.CommentGroup:
			return false
		case *ast.Ident:
			if obj := in.info.Uses[n]; obj == nil {
				other(n)
			} else if _, imported := obj.(*types.PkgName); !imported && !isLocal(obj) && obj.Pkg() != nil {
				visit(origin(obj))
			}
			return false
		case *ast.BasicLit:
			if n.Kind == token.STRING {
				other(n)
			}
			return false
		case *ast.BinaryExpr:
			if n.Op == token.MUL {
				other(n)
			}
		case *ast.CompositeLit:
			if len(n.Elts) == 0 {
				break
			}
			if _, keyed := n.Elts[0].(*ast.KeyValueExpr); keyed {
				break
			}
			if fields, ok := pointee(in.info.TypeOf(n)).Underlying().(*types.Struct); ok {
				for field := range fields.Fields() {
					visit(field.Origin())
				}
			}
		}
		return true
	})
	for _, name := range declaredNames(b.node) {
		if obj := in.info.Defs[name]; obj != nil {
			visit(obj)
		}
	}
}

func (in *inference) isSeed(b *body) bool {
	seed, mentioned := false, in.scratch[:0]
	in.visitMentions(b, func(obj types.Object) {
		if name, ok := obj.(*types.TypeName); ok && !b.inTest && types.IsInterface(name.Type()) {
			in.interfaces[name] = true
		}
		if seed = seed || in.isTimely(obj); !seed {
			mentioned = append(mentioned, obj)
		}
	}, func(n ast.Node) { seed = seed || mayStateUnit(n) })
	if in.scratch = mentioned; !seed {
		b.mentioned = slices.Clone(mentioned)
	}
	return seed
}

// mayStateUnit is a quick test of a new name, a string or a product such as 5 * 60 * 1000.
func mayStateUnit(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.Ident:
		return clue.MayName(n.Name)
	case *ast.BasicLit:
		return mayHoldUnit(n.Value)
	case *ast.BinaryExpr:
		return slices.ContainsFunc([]ast.Expr{n.X, n.Y}, func(e ast.Expr) bool {
			literal, ok := ast.Unparen(e).(*ast.BasicLit)
			return ok && (literal.Value == "60" || literal.Value == "3600" || literal.Value == "86400")
		})
	}
	return false
}

// mayHoldUnit reports whether a string, perhaps still quoted, may state
// a unit. Long strings are data.
func mayHoldUnit(text string) bool {
	return len(text) < 2000 && (clue.MayComment(text) || known.MayBeProtocol(strings.Trim(text, "\"`")) || clue.MayFormat(text))
}

func (in *inference) indexMentions() {
	in.mentions = map[types.Object][]*body{}
	for _, b := range in.bodies {
		for _, obj := range b.mentioned {
			if list := in.mentions[obj]; !b.queued && (len(list) == 0 || list[len(list)-1] != b) {
				in.mentions[obj] = append(list, b)
			}
		}
	}
}

// isTimely reports whether a mention of obj can bring a unit into a body.
func (in *inference) isTimely(obj types.Object) bool {
	timely, ok := in.timely[obj]
	if !ok {
		timely = in.stated[obj] || clue.MayName(obj.Name()) || in.isSetting(obj) || in.typeIsTimely(obj.Type(), 2) ||
			slices.ContainsFunc(in.importFact(obj), Entry.timely)
		if c, ok := obj.(*types.Const); ok && c.Val().Kind() == constant.String {
			timely = timely || mayHoldUnit(constant.StringVal(c.Val()))
		}
		in.timely[obj] = timely
	}
	return timely
}

func (e Entry) timely() bool { return e.Known() || e.Offers|e.Rejects != 0 }

func (in *inference) typeIsTimely(t types.Type, depth int) bool {
	if _, basic := t.(*types.Basic); basic {
		return false
	}
	elem := element(t)
	named, _ := elem.(*types.Named)
	switch under := elem.Underlying().(type) {
	case *types.Basic:
		return named != nil && in.typeDecl(named.Obj()) != Decl{}
	case *types.Signature:
		for _, vars := range [...]*types.Tuple{under.Params(), under.Results()} {
			for v := range vars.Variables() {
				if clue.MayName(v.Name()) || depth > 0 && in.typeIsTimely(v.Type(), depth-1) {
					return true
				}
			}
		}
		return named != nil && (in.stated[named.Obj()] || slices.ContainsFunc(in.importFact(named.Obj()), Entry.timely))
	}
	return false
}
