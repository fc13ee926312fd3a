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

// A seeder finds the seeds: the bodies that mention something that can have a
// unit. Of the others it remembers what they mention. It sees all code, so it is
// what must be fast.
type seeder struct {
	*builder
	referents  map[types.Object]*referent
	interfaces map[*types.TypeName]bool // mentioned outside tests

	reassigned map[types.Object]bool // the package's function variables that are given another function than their first
	wireTypes  map[wireType]bool     // that noteCoder has seen

	decodedFromText  []*Slot
	decodedOtherwise map[*Slot]bool

	body      *Body // being looked at
	seed      bool
	mentioned []*referent
}

// A referent is an object that some body mentions.
type referent struct {
	timely bool
	bodies []*Body // that mention it and are no seeds
}

func (s *seeder) isSeed(b *Body) bool {
	s.body, s.seed, s.mentioned = b, false, s.mentioned[:0]
	ast.Walk(s, b.Node)
	if s.seed {
		return true
	}
	for _, r := range s.mentioned {
		if last := len(r.bodies) - 1; last < 0 || r.bodies[last] != b {
			r.bodies = append(r.bodies, b)
		}
	}
	return false
}

// enqueueMentions calls for the walk of the bodies that mention obj.
func (s *seeder) enqueueMentions(obj types.Object) {
	if r := s.referents[obj]; r != nil {
		for ; len(r.bodies) > 0; r.bodies = r.bodies[1:] {
			s.enqueue(r.bodies[0])
		}
	}
}

// Visit implements ast.Visitor.
func (s *seeder) Visit(n ast.Node) ast.Visitor {
	switch n := n.(type) {
	case *ast.CommentGroup:
		return nil
	case *ast.Ident:
		s.name(n)
		return nil
	case *ast.BasicLit:
		s.seed = s.seed || n.Kind == token.STRING && mayHoldUnit(n.Value)
		return nil
	case *ast.SelectorExpr:
		s.mention(s.Uses[n.Sel])
		ast.Walk(s, n.X)
		return nil
	case *ast.FuncDecl:
		s.mention(s.Defs[n.Name])
	case *ast.TypeSpec:
		s.mention(s.Defs[n.Name])
	case *ast.BinaryExpr:
		s.seed = s.seed || n.Op == token.MUL && (sixtiesIn(n.X) > 0 || sixtiesIn(n.Y) > 0)
	case *ast.CallExpr:
		s.noteCoder(n)
	case *ast.AssignStmt:
		if id, ok := n.Lhs[0].(*ast.Ident); ok && n.Tok == token.ASSIGN && !s.body.InTest {
			if obj := s.pass.Pkg.Scope().Lookup(id.Name); s.unsummarized[obj] != nil {
				s.unsummarized[obj], s.reassigned[obj] = nil, true
			}
		}
	case *ast.CompositeLit:
		s.fields(n)
	}
	return s
}

// name looks at an identifier that stands alone. Most are local, and the
// package's scope shows that sooner than the much larger table of uses. A local
// that hides a package's name passes for it, which at worst costs a walk.
func (s *seeder) name(id *ast.Ident) {
	obj := s.pass.Pkg.Scope().Lookup(id.Name)
	if obj == nil && s.body.dotImports {
		obj = s.Uses[id]
	}
	if obj == nil {
		s.seed = s.seed || clue.MayName(id.Name)
	}
	s.mention(obj)
}

// fields mentions the fields that a struct literal fills.
func (s *seeder) fields(lit *ast.CompositeLit) {
	for _, item := range lit.Elts {
		pair, keyed := item.(*ast.KeyValueExpr)
		if !keyed {
			if fields, ok := code.Pointee(s.TypeOf(lit)).Underlying().(*types.Struct); ok {
				for field := range fields.Fields() {
					s.mention(field)
				}
			}
			return
		}
		if key, ok := pair.Key.(*ast.Ident); ok {
			s.mention(s.Uses[key])
		}
	}
}

func (s *seeder) mention(obj types.Object) {
	if obj == nil || obj.Pkg() == nil || code.IsLocal(obj) {
		return
	}
	if name, ok := obj.(*types.TypeName); ok && !s.body.InTest && types.IsInterface(name.Type()) {
		s.interfaces[name] = true
	}
	if s.seed {
		return
	}
	obj = code.Origin(obj)
	r := s.referents[obj]
	if r == nil {
		r = &referent{timely: s.decls.IsRelevant(obj) || isTimelyText(obj) || socketOption(obj).Known() || known.IsHistogram(obj)}
		s.referents[obj] = r
	}
	s.seed, s.mentioned = r.timely, append(s.mentioned, r)
}

// mayHoldUnit reports whether a string, perhaps still quoted, may state
// a unit. Long strings are data.
func mayHoldUnit(text string) bool {
	return len(text) < 2000 && (clue.MayComment(text) || known.MayBeProtocol(strings.Trim(text, "\"`")) || clue.MayFormat(text))
}

// isTimelyText reports whether obj is a string constant that may state a unit.
func isTimelyText(obj types.Object) bool {
	c, ok := obj.(*types.Const)
	return ok && c.Val().Kind() == constant.String && mayHoldUnit(constant.StringVal(c.Val()))
}
