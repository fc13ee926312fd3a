package decl

import (
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
)

// IsRelevant reports whether a mention of obj can bring a unit into a function.
func (t *Table) IsRelevant(obj types.Object) bool {
	return t.isStated(obj) || clue.MayName(obj.Name()) || t.IsTunable(obj) || t.typeIsTimely(obj.Type(), 2)
}

// isStated reports whether more than its name tells of a unit or sign of obj.
func (t *Table) isStated(obj types.Object) bool {
	return t.stated[obj] || t.directedNames[obj.Name()] || slices.ContainsFunc(t.importFact(obj), func(e Entry) bool { return e.Known() || e.Offers|e.Rejects != 0 })
}

func (t *Table) typeIsTimely(typ types.Type, depth int) bool {
	if _, basic := typ.(*types.Basic); basic {
		return false
	}
	elem := code.Element(typ)
	named, _ := elem.(*types.Named)
	switch under := elem.Underlying().(type) {
	case *types.Basic:
		return named != nil && t.OfType(named.Obj()) != Traits{}
	case *types.Signature:
		for _, vars := range [...]*types.Tuple{under.Params(), under.Results()} {
			for v := range vars.Variables() {
				if clue.MayName(v.Name()) || depth > 0 && t.typeIsTimely(v.Type(), depth-1) {
					return true
				}
			}
		}
		return named != nil && t.isStated(named.Obj())
	}
	return false
}

// IsTunable reports whether obj is a field or variable such as Timeout, whose
// default importers need though nothing here may give it a unit.
func (t *Table) IsTunable(obj types.Object) bool {
	v, ok := obj.(*types.Var)
	return ok && v.Pkg() == t.pass.Pkg && v.Exported() && !code.IsLocal(v) && clue.NamesPeriod(v.Name()) && t.Class(v.Type()) == Number
}
