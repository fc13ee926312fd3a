package decl

import (
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
)

// A Fact tells importers what the name and type of an object do not.
// Parameters and results are part of their function's fact, because facts on
// their own objects do not reach indirect importers.
type Fact struct{ Entries []Entry }

// AFact marks Fact as an analysis.Fact.
func (*Fact) AFact() {}

// An Entry describes an object or one of its parts. For this function, the entry
// of n has the Index 2, and that of the result has the Index -1:
//
//	func Nap(name string, n int) int
type Entry struct {
	// Index is 0 for the object itself. Parameters and fields count up from 1, and
	// results count down from -1. A receiver counts as one more parameter.
	Index int
	Traits
	Chain Chain // empty where the clue is at the declaration
}

// paramIndex returns the Index of parameter or field i.
func paramIndex(i int) int { return 1 + i }

// resultIndex returns the Index of result i.
func resultIndex(i int) int { return -1 - i }

// indexIn returns the Index of target within owner.
func indexIn(owner, target types.Object) int {
	if sig := code.SignatureOf(owner.Type()); sig != nil {
		for i := range sig.Params().Len() {
			if sig.Params().At(i) == target {
				return paramIndex(i)
			}
		}
		for i := range sig.Results().Len() {
			if sig.Results().At(i) == target {
				return resultIndex(i)
			}
		}
	}
	return 0
}

// IsVisible reports whether another package can refer to obj. An unexported type
// counts, because an exported function may return its values.
func IsVisible(obj types.Object) bool {
	_, isType := obj.(*types.TypeName)
	isLocal := obj.Parent() != nil && obj.Parent() != obj.Pkg().Scope()
	return (obj.Exported() || isType) && !isLocal
}
