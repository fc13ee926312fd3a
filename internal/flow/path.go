package flow

import (
	"go/ast"
	"go/types"
)

// A Path identifies what an expression denotes by the objects that it is built
// from. Two expressions have the same *Path if they select, index or call the
// same things: user.Wait is not defaults.Wait, and *p is p.
type Path struct {
	Name any   // a types.Object, an operator, or the text of a constant
	Of   *Path // what is selected from or indexed; a receiver, first argument or left operand
	With *Path // an index, the argument of a method, or a right operand
}

// PathOf returns the path of an expression, or nil for nil.
func (g *Graph) PathOf(e ast.Expr) *Path {
	if e == nil {
		return nil
	}
	if cached := g.paths[e]; cached != nil {
		return cached
	}
	p := Path{Name: e} // An expression of any other form is only the same as itself.
	switch e := g.Unconverted(e).(type) {
	case *ast.StarExpr:
		return g.PathOf(e.X)
	case *ast.UnaryExpr:
		return g.PathOf(e.X)
	case *ast.Ident:
		p.Name = g.Object(e)
	case *ast.SelectorExpr:
		p = Path{Name: g.Object(e), Of: g.PathOf(e.X)}
		if isEmbedded(p.Name) {
			return p.Of // x.Time.Sub and x.Sub are the same call.
		}
	case *ast.IndexExpr:
		p = Path{Of: g.PathOf(e.X), With: g.PathOf(e.Index)}
	case *ast.BinaryExpr:
		p = Path{e.Op, g.PathOf(e.X), g.PathOf(e.Y)}
	case *ast.CallExpr:
		p.Name = g.Object(e.Fun)
		if len(e.Args) > 0 {
			p.Of = g.PathOf(e.Args[0])
		}
		if receiver, _ := g.Method(e); receiver != nil {
			p.Of, p.With = g.PathOf(receiver), p.Of
		}
	}
	info := g.Info
	if value := info.Types[e].Value; value != nil {
		p = Path{Name: value.ExactString()}
	}
	g.paths[e] = g.intern(p)
	return g.paths[e]
}

// intern returns the one pointer that stands for p.
func (g *Graph) intern(p Path) *Path {
	if g.paths[p] == nil {
		g.paths[p] = &p
	}
	return g.paths[p]
}

func isEmbedded(name any) bool {
	field, ok := name.(*types.Var)
	return ok && field.Embedded()
}

// maxDerivation bounds the operations through which DerivesFrom looks.
const maxDerivation = 8

// DerivesFrom reports whether p is computed from base, as d / 10 is from d, and
// as whole is from t after whole := t.Unix().
func (g *Graph) DerivesFrom(p, base *Path) bool { return g.derives(p, base, maxDerivation) }

func (g *Graph) derives(p, base *Path, depth int) bool {
	if p == nil || p == base || depth == 0 {
		return p != nil && p == base
	}
	local, _ := p.Name.(types.Object)
	return g.derives(p.Of, base, depth-1) ||
		g.derives(p.With, base, depth-1) ||
		g.derives(g.PathOf(g.definitions[local]), base, depth-1)
}

// derivesFrom is DerivesFrom for two expressions. So c.Wait derives from c, and from s after c := s.config.
func (w *Walker) derivesFrom(e, base ast.Expr) bool {
	return w.Graph.DerivesFrom(w.pathOf(e), w.pathOf(base))
}
