package decl

import (
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
)

// evident returns the unit that a declaration's type and name show to any package.
func (t *Table) evident(d *Decl) clue.Claim {
	if claim := t.TypeClaim(d.Obj.Type()); claim.Source != clue.Nowhere {
		return claim
	}
	if d.Class == Duration {
		return clue.Claim{}
	}
	if value, ok := code.ConstantValue(d.Obj); ok && clue.MayName(d.Name()) && clue.Length(d.Name(), value).Known() {
		return clue.Length(d.Name(), value)
	}
	claim := clue.Name(d.Name())
	claim.Words = d.Name()
	switch {
	case !claim.Known() && d.Index != 0 && d.Class == Number && d.Owner != nil:
		claim = t.fromFuncName(d)
		claim.Words = d.Owner.Name()
	case d.Role == Local:
		claim = claim.AsDescribed()
	}
	if !claim.Known() || t.isMisnamed(d, claim) {
		return clue.Claim{}
	}
	return claim
}

// isMisnamed reports whether the unit word in a name is not the unit of what is named.
func (t *Table) isMisnamed(d *Decl, claim clue.Claim) bool {
	name, elem := d.Name(), code.Element(d.Obj.Type())
	_, hasNamedType := elem.(*types.Named)
	isAbbreviation := clue.IsOneWord(name) && (claim.Source == clue.ByHint || len(name) <= len("sec"))
	switch {
	case d.Class == String && d.Role != Field && d.Role != Param:
		return true // var podNs string
	case d.Role == Param && d.Owner != nil && clue.Func(d.Owner.Name()).In.Scale.Clashes(claim.Scale):
		return true // func microsToNanos(ms int64) int64
	case d.Role == Const && (hasNamedType || clue.NamesUnitLength(name)):
		return true // const seconds = 1000
	case d.Role == Global && isAbbreviation:
		return true // var ms = 1000
	case d.Class == Number:
		return hasNamedType && elem != code.Pointee(d.Obj.Type()) // batchMs []ThreadID
	}
	// A string or an interface has a unit only by a full word, in a name of several.
	return claim.Source == clue.ByHint || isAbbreviation || d.Index != 0 && clue.IsOneWord(name)
}

// fromFuncName reads the name of the function whose parameter or result d is.
func (t *Table) fromFuncName(d *Decl) clue.Claim {
	name := clue.Func(d.Owner.Name())
	params, results := t.countNumbers(d.Owner)
	switch {
	case d.Role == Param && params == 1 && name.In.Known():
		return name.In
	case d.Role == Result && results == 1 && name.Out.Known():
		return name.Out
	case params+results != 1 || !name.Either.Known():
	case d.Role == Result:
		return name.Either
	case clue.IsGeneric(d.Name()) || clue.IsAboutTime(d.Name()) && !t.returnsTime(d.Owner):
		return name.Either.AsDescribed()
	}
	return clue.Claim{}
}

// namesOnlyNumber reports whether d is the one number among the results, or in
// the whole signature, of a function, whose name then describes it.
func (t *Table) namesOnlyNumber(d *Decl) bool {
	if d.Index == 0 || d.Owner == nil {
		return false
	}
	params, results := t.countNumbers(d.Owner)
	return params+results == 1 || d.Role == Result && results == 1
}

// countNumbers counts the parameters and results that are plain numbers.
func (t *Table) countNumbers(owner types.Object) (params, results int) {
	count := func(vars *types.Tuple) (n int) {
		for v := range vars.Variables() {
			if t.Class(v.Type()) == Number {
				n++
			}
		}
		return n
	}
	if sig := code.SignatureOf(owner.Type()); sig != nil {
		return count(sig.Params()), count(sig.Results())
	}
	return 0, 0
}

// returnsTime reports whether a function's first result is a Duration or a
// string, which the unit in its name may then be about.
func (t *Table) returnsTime(fn types.Object) bool {
	results := code.SignatureOf(fn.Type()).Results()
	return results.Len() > 0 && (t.Class(results.At(0).Type()) == Duration || t.Class(results.At(0).Type()) == String)
}
