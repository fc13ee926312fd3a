package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/decl"
)

// A survey holds what only a look at a whole body shows. It is made when first needed.
type survey struct {
	indexes map[types.Object]float64    // the constant index of each container, or NaN if there are several
	scaled  map[types.Object]bool       // the variables that are multiplied
	rounds  map[float64]bool            // the constants that bound a loop
	values  map[types.Object][]ast.Expr // that are assigned to each variable
}

func (w *walker) survey() *survey {
	if w.surveyed != nil {
		return w.surveyed
	}
	s := &survey{map[types.Object]float64{}, map[types.Object]bool{}, map[float64]bool{}, map[types.Object][]ast.Expr{}}
	for n := range ast.Preorder(w.body.Node) {
		var bound ast.Expr
		switch n := n.(type) {
		case *ast.IndexExpr:
			if index, constant := w.Number(n.Index); constant {
				if other, seen := s.indexes[w.Object(n.X)]; seen && other != index {
					index = math.NaN()
				}
				s.indexes[w.Object(n.X)] = index
			}
		case *ast.BinaryExpr:
			if n.Op == token.MUL {
				s.scaled[w.Object(n.X)], s.scaled[w.Object(n.Y)] = true, true
			}
		case *ast.AssignStmt:
			s.values[w.Object(n.Lhs[0])] = append(s.values[w.Object(n.Lhs[0])], n.Rhs[0])
			if n.Tok == token.MUL_ASSIGN {
				s.scaled[w.Object(n.Lhs[0])] = true
			}
		case *ast.RangeStmt:
			bound = n.X
		case *ast.ForStmt:
			if test, ok := n.Cond.(*ast.BinaryExpr); ok {
				bound = test.Y
			}
		}
		if value, constant := w.Number(bound); constant {
			s.rounds[value] = true
		}
	}
	w.surveyed = s
	return s
}

// isTuple reports whether e is one of several fixed places in a list of numbers,
// as parts[0] and parts[1] are. Unless the list states a unit, each has its own.
func (w *walker) isTuple(e *ast.IndexExpr) bool {
	list, ok := w.Object(e.X).(*types.Var)
	if _, constant := w.Number(e.Index); !ok || !constant || w.decls.Class(list.Type()) != decl.Number || w.decls.Of(list).Known() {
		return false
	}
	return math.IsNaN(w.survey().indexes[list]) && w.rules.Apply(belief.Tuple, e)
}
