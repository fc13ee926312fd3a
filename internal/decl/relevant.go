package decl

import (
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
)

// IsRelevant reports whether a mention of obj can bring a unit into a function.
// A function that mentions nothing relevant need not be walked.
func (t *Table) IsRelevant(obj types.Object) bool {
	if t.isStated(obj) || clue.MayName(obj.Name()) || t.IsTunable(obj) {
		return true
	}
	return t.isRelevantType(obj.Type(), maxSignatureDepth)
}

// isStated reports whether more than its name tells of a unit or sign of obj.
func (t *Table) isStated(obj types.Object) bool {
	if t.stated[obj] || t.directedNames[obj.Name()] {
		return true
	}
	return slices.ContainsFunc(t.importFact(obj), func(e Entry) bool { return e.isInformative() })
}

// maxSignatureDepth bounds the nesting of the signatures that are looked into,
// since a function type may refer to itself.
const maxSignatureDepth = 2

// isRelevantType reports whether the values of a type can have a unit by their type
// alone, or are functions that take or return something that can.
func (t *Table) isRelevantType(typ types.Type, depth int) bool {
	if _, isBasic := typ.(*types.Basic); isBasic {
		return false
	}
	elem := code.Element(typ)
	named, _ := elem.(*types.Named)
	switch under := elem.Underlying().(type) {
	case *types.Basic:
		return named != nil && t.OfType(named.Obj()) != Traits{}
	case *types.Signature:
		if t.hasRelevantVar(under.Params(), depth) || t.hasRelevantVar(under.Results(), depth) {
			return true
		}
		return named != nil && t.isStated(named.Obj())
	}
	return false
}

// hasRelevantVar reports whether one of some parameters or results may have a unit by its name or type.
func (t *Table) hasRelevantVar(vars *types.Tuple, depth int) bool {
	for v := range vars.Variables() {
		if clue.MayName(v.Name()) || depth > 0 && t.isRelevantType(v.Type(), depth-1) {
			return true
		}
	}
	return false
}

// IsTunable reports whether obj is an exported number of this package that is named for
// a period. Importers need its default, though nothing here may give it a unit:
//
//	var DefaultTimeout = 30
func (t *Table) IsTunable(obj types.Object) bool {
	v, ok := obj.(*types.Var)
	if !ok || v.Pkg() != t.pass.Pkg {
		return false
	}
	isExported := v.Exported() && !code.IsLocal(v)
	return isExported && clue.NamesPeriod(v.Name()) && t.Class(v.Type()) == Number
}
