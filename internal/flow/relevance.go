package flow

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
)

// A scanner finds the relevant bodies: those that mention something that can have a
// unit. Of the others it remembers what they mention, since that may get a unit later.
// It sees all code, so it is the part of this package that must be fast.
type scanner struct {
	build  *builder
	walker *Walker // through which the libraries reach slots; its Body is the one being scanned
	info   *types.Info
	scope  *types.Scope // of the package

	referents  map[types.Object]*referent
	interfaces map[*types.TypeName]bool // the interface types that are mentioned outside tests
	reassigned map[types.Object]bool    // the package's function variables that are assigned another function

	// These are about the body being scanned.
	isRelevant bool
	mentioned  []*referent
}

// A referent is an object that some body mentions.
type referent struct {
	isRelevant bool
	bodies     []*Body // those that mention it, and are not relevant by themselves
}

func newScanner(b *builder) *scanner {
	return &scanner{
		build:      b,
		walker:     b.newStatelessWalker(nil),
		info:       b.graph.Info,
		scope:      b.graph.pass.Pkg.Scope(),
		referents:  make(map[types.Object]*referent, len(b.bodies)),
		interfaces: map[*types.TypeName]bool{},
		reassigned: map[types.Object]bool{},
	}
}

// scan reads a body, and reports whether it is relevant.
func (s *scanner) scan(body *Body) bool {
	s.walker.Body, s.isRelevant, s.mentioned = body, false, s.mentioned[:0]
	ast.Walk(s, body.Node)
	if s.isRelevant {
		return true
	}
	for _, r := range s.mentioned {
		if len(r.bodies) == 0 || r.bodies[len(r.bodies)-1] != body {
			r.bodies = append(r.bodies, body)
		}
	}
	return false
}

// enqueueMentions calls for the walk of the bodies that mention obj.
func (s *scanner) enqueueMentions(obj types.Object) {
	if r := s.referents[obj]; r != nil {
		for _, body := range r.bodies {
			s.build.enqueue(body)
		}
		r.bodies = nil
	}
}

// Visit implements ast.Visitor.
func (s *scanner) Visit(n ast.Node) ast.Visitor {
	switch n := n.(type) {
	case *ast.CommentGroup:
		return nil
	case *ast.Ident:
		s.name(n)
		return nil
	case *ast.BasicLit:
		s.isRelevant = s.isRelevant || n.Kind == token.STRING && mayStateUnit(n.Value)
		return nil
	case *ast.SelectorExpr:
		s.mention(s.info.Uses[n.Sel])
		ast.Walk(s, n.X)
		return nil
	case *ast.FuncDecl:
		s.mention(s.info.Defs[n.Name])
	case *ast.TypeSpec:
		s.mention(s.info.Defs[n.Name])
	case *ast.BinaryExpr: // 24 * 60 * 60 is a number of seconds.
		if n.Op == token.MUL && sixtiesIn(n.X)+sixtiesIn(n.Y) > 0 {
			s.isRelevant = true
		}
	case *ast.CallExpr:
		s.walker.showToScan(n)
	case *ast.AssignStmt:
		s.assignment(n)
	case *ast.CompositeLit:
		s.fields(n)
	}
	return s
}

// name looks at an identifier that stands alone. Most are local, and the
// package's scope shows that sooner than the much larger table of uses. A local
// that hides a package's name passes for it, which at worst costs a walk.
func (s *scanner) name(id *ast.Ident) {
	obj := s.scope.Lookup(id.Name)
	if obj == nil && s.walker.Body.hasDotImport {
		obj = s.info.Uses[id]
	}
	if obj == nil {
		s.isRelevant = s.isRelevant || clue.MayName(id.Name)
	}
	s.mention(obj)
}

// assignment notes a function variable of the package that is given another
// function outside tests. The function that it starts as then says nothing of a call.
func (s *scanner) assignment(assign *ast.AssignStmt) {
	id, ok := assign.Lhs[0].(*ast.Ident)
	if !ok || assign.Tok != token.ASSIGN || s.walker.Body.InTest {
		return
	}
	if obj := s.scope.Lookup(id.Name); s.build.unsummarized[obj] != nil {
		s.build.unsummarized[obj] = nil
		s.reassigned[obj] = true
	}
}

// fields mentions the fields that a struct literal fills.
func (s *scanner) fields(lit *ast.CompositeLit) {
	for _, element := range lit.Elts {
		key, _ := code.Item(element)
		if key == nil { // A struct literal without keys fills every field.
			if fields, ok := code.Pointee(s.info.TypeOf(lit)).Underlying().(*types.Struct); ok {
				for field := range fields.Fields() {
					s.mention(field)
				}
			}
			return
		}
		if name, ok := key.(*ast.Ident); ok {
			s.mention(s.info.Uses[name])
		}
	}
}

// mention notes that the body being scanned refers to obj, which may be nil.
func (s *scanner) mention(obj types.Object) {
	if obj == nil || obj.Pkg() == nil || code.IsLocal(obj) {
		return
	}
	if name, ok := obj.(*types.TypeName); ok && !s.walker.Body.InTest && types.IsInterface(name.Type()) {
		s.interfaces[name] = true
	}
	if s.isRelevant {
		return
	}
	obj = code.Origin(obj)
	r := s.referents[obj]
	if r == nil {
		r = &referent{}
		r.isRelevant = s.build.decls.IsRelevant(obj) || isRelevantText(obj) || s.walker.isRelevantToLibrary(obj)
		s.referents[obj] = r
	}
	s.isRelevant = r.isRelevant
	s.mentioned = append(s.mentioned, r)
}

// maxText bounds the bytes of a string that makes a body relevant. Longer strings are data.
const maxText = 2000

// mayStateUnit reports whether a string, perhaps still quoted, may state a unit.
func mayStateUnit(text string) bool {
	if len(text) >= maxText {
		return false
	}
	return clue.MayComment(text) || known.MayBeProtocol(strings.Trim(text, "\"`")) || clue.MayFormat(text)
}

// isRelevantText reports whether obj is a string constant that may state a unit.
func isRelevantText(obj types.Object) bool {
	c, ok := obj.(*types.Const)
	return ok && c.Val().Kind() == constant.String && mayStateUnit(constant.StringVal(c.Val()))
}
