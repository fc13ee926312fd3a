package infer

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
)

// A seeder finds the seeds: the bodies that mention something that can have a
// unit. Of the others it remembers what they mention. It sees all code, so it is
// what must be fast.
type seeder struct {
	*inference
	referents  map[types.Object]*referent
	interfaces map[*types.TypeName]bool // mentioned outside tests

	body      *body // being looked at
	seed      bool
	mentioned []*referent
}

// A referent is an object that some body mentions.
type referent struct {
	timely bool
	bodies []*body // that mention it and are no seeds
}

func newSeeder(in *inference) *seeder {
	return &seeder{inference: in, referents: make(map[types.Object]*referent, len(in.bodies)), interfaces: map[*types.TypeName]bool{}}
}

func (s *seeder) isSeed(b *body) bool {
	s.body, s.seed, s.mentioned = b, false, s.mentioned[:0]
	ast.Walk(s, b.node)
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

// takeMentions returns the bodies that mention obj, the first time that it is asked.
func (s *seeder) takeMentions(obj types.Object) (bodies []*body) {
	if r := s.referents[obj]; r != nil {
		bodies, r.bodies = r.bodies, nil
	}
	return bodies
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
		s.mention(s.info.Uses[n.Sel])
		ast.Walk(s, n.X)
		return nil
	case *ast.FuncDecl:
		s.mention(s.info.Defs[n.Name])
	case *ast.TypeSpec:
		s.mention(s.info.Defs[n.Name])
	case *ast.BinaryExpr:
		s.seed = s.seed || n.Op == token.MUL && (sixtiesIn(n.X) > 0 || sixtiesIn(n.Y) > 0)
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
		obj = s.info.Uses[id]
	}
	if obj == nil {
		s.seed = s.seed || clue.MayName(id.Name)
	}
	s.mention(obj)
}

// fields mentions those that a struct literal fills.
func (s *seeder) fields(lit *ast.CompositeLit) {
	for _, item := range lit.Elts {
		pair, keyed := item.(*ast.KeyValueExpr)
		if !keyed {
			if fields, ok := code.Pointee(s.info.TypeOf(lit)).Underlying().(*types.Struct); ok {
				for field := range fields.Fields() {
					s.mention(field)
				}
			}
			return
		}
		if key, ok := pair.Key.(*ast.Ident); ok {
			s.mention(s.info.Uses[key])
		}
	}
}

func (s *seeder) mention(obj types.Object) {
	if obj == nil || obj.Pkg() == nil || code.IsLocal(obj) {
		return
	}
	if name, ok := obj.(*types.TypeName); ok && !s.body.inTest && types.IsInterface(name.Type()) {
		s.interfaces[name] = true
	}
	if s.seed {
		return
	}
	obj = code.Origin(obj)
	r := s.referents[obj]
	if r == nil {
		r = &referent{timely: s.isTimely(obj)}
		s.referents[obj] = r
	}
	s.seed, s.mentioned = r.timely, append(s.mentioned, r)
}

// mayHoldUnit reports whether a string, perhaps still quoted, may state
// a unit. Long strings are data.
func mayHoldUnit(text string) bool {
	return len(text) < 2000 && (clue.MayComment(text) || known.MayBeProtocol(strings.Trim(text, "\"`")) || clue.MayFormat(text))
}

// isTimely reports whether a mention of obj can bring a unit into a body.
func (in *inference) isTimely(obj types.Object) bool {
	if c, ok := obj.(*types.Const); ok && c.Val().Kind() == constant.String && mayHoldUnit(constant.StringVal(c.Val())) {
		return true
	}
	return in.isStated(obj) || clue.MayName(obj.Name()) || in.isSetting(obj) || in.typeIsTimely(obj.Type(), 2)
}

// isStated reports whether more than its name tells of a unit or sign of obj.
func (in *inference) isStated(obj types.Object) bool {
	return in.stated[obj] || slices.ContainsFunc(in.importFact(obj), func(e Entry) bool { return e.Known() || e.Offers|e.Rejects != 0 })
}

func (in *inference) typeIsTimely(t types.Type, depth int) bool {
	if _, basic := t.(*types.Basic); basic {
		return false
	}
	elem := code.Element(t)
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
		return named != nil && in.isStated(named.Obj())
	}
	return false
}
