package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
)

// needsAlias reports whether a pointer to a copy of d would behave otherwise than
// the cast (*int64)(&d): d may change after it, or be read after a store
// through the pointer.
func (g *Gate) needsAlias(cast, d ast.Expr, t trail) bool {
	s := g.survey(t)
	parts, local, shared := s.parts(d)
	if parts == nil || code.Container(d) != ast.Unparen(d) {
		return true
	}
	from, to := g.settledBetween(cast, local)
	if (shared || s.lastRead[local] > to || local.(*types.Var).Kind() == types.ResultVar) && g.mayWriteThrough(cast, s) {
		return true
	}
	assigned := false
	for _, part := range parts {
		v := variable{local, part}
		if shared && part != local {
			v.local = nil
		}
		if c := s.changes[v]; c != nil {
			if assigned = true; c.anytime || c.first < from || c.last > to {
				return true
			}
		}
	}
	return !assigned && s.empty[local] // it can only be waiting to be filled through the pointer
}

// settledBetween returns the part of its function that has run before a cast and
// will not run again while local, which may be nil, lives.
func (g *Gate) settledBetween(cast ast.Expr, local types.Object) (from, to token.Pos) {
	to = cast.Pos()
	for n := range g.tree.Ancestors(cast) {
		switch n.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			if local == nil || local.Pos() < n.Pos() {
				to = n.Pos()
			}
		case *ast.FuncDecl, *ast.GenDecl:
			from = n.Pos()
		}
	}
	if g.fileOf(cast).declarationOf(cast).jumps {
		return from, from
	}
	return from, to
}

// mayWriteThrough reports whether whoever gets a pointer may store through it.
func (g *Gate) mayWriteThrough(cast ast.Expr, s *survey) bool {
	cast, parent := g.tree.Around(cast)
	var holder types.Object
	switch parent := parent.(type) {
	case *ast.AssignStmt:
		holder = g.Object(parent.Lhs[max(slices.Index(parent.Rhs, cast), 0)])
	case *ast.ValueSpec:
		holder = g.Object(parent.Names[slices.Index(parent.Values, cast)])
	case *ast.KeyValueExpr:
		holder = g.Object(parent.Key)
	case *ast.CompositeLit:
		fields, ok := code.Pointee(g.Info.TypeOf(parent)).Underlying().(*types.Struct)
		if !ok {
			return true
		}
		holder = fields.Field(slices.Index(parent.Elts, cast)).Origin()
	default:
		_, returned := parent.(*ast.ReturnStmt)
		return !returned
	}
	return s.writtenThrough[holder] || s.lent[holder]
}
