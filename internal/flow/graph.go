package flow

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// A Graph is the part of a package that has to do with time.
type Graph struct {
	Values     []*Value // by file name and then in the order of evaluation; each has its index as ID
	Slots      []*Slot  // those that have a node among the Values; each has its index as ID
	Bucketless []*Value // histograms of less than seconds that have the default buckets

	code.Syntax
	pass        *analysis.Pass
	slots       map[*decl.Decl]*Slot
	summaries   map[*decl.Decl]decl.Summary // of the helpers that this package defines
	paths       map[any]*Path               // by expression, and by content
	definitions map[types.Object]ast.Expr   // the expression that each local and each constant is declared with
}

// SlotOf returns the slot of a declaration, or nil if it is not in the graph.
func (g *Graph) SlotOf(d *decl.Decl) *Slot {
	if s := g.slots[d]; s != nil && s.Node.live {
		return s
	}
	return nil
}

// Place returns the line of something in the graph's package.
func (g *Graph) Place(at code.Positioned) decl.Place {
	return decl.PlaceOf(g.pass.Fset, g.pass.Pkg.Path(), at.Pos())
}

// PlaceOf returns the line on which a slot is declared, in whichever package.
func (g *Graph) PlaceOf(s *Slot) decl.Place {
	if s.StatedAt != nil || s.Decl.Obj == nil || s.Decl.Obj.Pkg() == nil {
		return g.Place(s)
	}
	return decl.PlaceOf(g.pass.Fset, s.Decl.Obj.Pkg().Path(), s.Pos())
}

// Type returns the type of v, or nil if no expression stands for it.
func (g *Graph) Type(v *Value) types.Type {
	if v.Expr == nil {
		return nil
	}
	return g.Info.TypeOf(v.Expr)
}

// IsFloat reports whether v is a floating-point number, or points to one.
func (g *Graph) IsFloat(v *Value) bool {
	t := g.Type(v)
	return t != nil && code.Has(code.Element(t), types.IsFloat)
}
