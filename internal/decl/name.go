package decl

import (
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
)

// claimOfNameAndType returns the unit that a declaration's type and name show.
// Any package can read those, so no fact needs to carry this claim.
func (t *Table) claimOfNameAndType(d *Decl) clue.Claim {
	if claim := t.TypeClaim(d.Obj.Type()); claim.Source != clue.Nowhere {
		return claim
	}

	// A Duration outranks any word about it: timeoutSeconds time.Duration.
	if d.Class == Duration {
		return clue.Claim{}
	}

	// const thirtyMinutes = 30
	if value, ok := code.ConstantValue(d.Obj); ok && clue.MayName(d.Name()) {
		if claim := clue.Length(d.Name(), value); claim.Known() {
			return claim
		}
	}

	claim := clue.Name(d.Name())
	claim.Words = d.Name()
	isNumberOfFunc := d.isInSignature() && d.Class == Number && d.Owner != nil
	switch {
	case !claim.Known() && isNumberOfFunc:
		claim = t.claimOfFuncName(d)
		claim.Words = d.Owner.Name()
	case d.Role == Local:
		claim = claim.AsDescribed() // The name of a local is no part of an interface.
	case d.Role == Param && clue.IsOneWord(d.Name()):
		claim = claim.AsDescribed() // The seconds of func pack(seconds int64) is often a leftover.
	}
	if !claim.Known() || isMisleading(d, claim) {
		return clue.Claim{}
	}
	return claim
}

// isMisleading reports whether the unit word in a name is not the unit of what is named.
func isMisleading(d *Decl, claim clue.Claim) bool {
	name, elem := d.Name(), code.Element(d.Obj.Type())
	_, hasNamedType := elem.(*types.Named)

	switch d.Role {
	case Param:
		// The name of the parameter contradicts that of its function:
		//
		//	func microsToNanos(ms int64) int64
		if d.Owner != nil && clue.Func(d.Owner.Name()).In.Scale.Clashes(claim.Scale) {
			return true
		}
	case Const:
		// The constant is a code or a factor:
		//
		//	const InSeconds Precision = 2
		//	const seconds = 1000
		if hasNamedType || clue.NamesUnitLength(name) {
			return true
		}
	case Global:
		// The variable is a factor:
		//
		//	var ms = 1000
		if clue.IsAbbreviation(name, claim) {
			return true
		}
	}

	// A unit word on a list of some named type is not about its elements:
	//
	//	batchMs []ThreadID
	if d.Class == Number {
		return hasNamedType && elem != code.Pointee(d.Obj.Type())
	}

	// A string spells a number only as a field or parameter:
	//
	//	var formatSeconds string
	if d.Class == String && d.Role != Field && d.Role != Param {
		return true
	}

	// A string or an interface has a unit only by a full word. In a signature,
	// that must be part of a longer name:
	//
	//	podNs string
	//	func label(seconds string)
	isLoneInSignature := d.isInSignature() && clue.IsOneWord(name)
	return claim.Source == clue.ByHint || clue.IsAbbreviation(name, claim) || isLoneInSignature
}

// claimOfFuncName reads the name of the function whose parameter or result d is.
func (t *Table) claimOfFuncName(d *Decl) clue.Claim {
	name := clue.Func(d.Owner.Name())
	params, results := t.countNumbers(d.Owner)
	switch {
	case d.Role == Param && params == 1 && name.In.Known():
		return name.In // func FromSeconds(n int) time.Duration
	case d.Role == Result && results == 1 && name.Out.Known():
		return name.Out // func toSeconds(n int) int
	case params+results != 1 || !name.Either.Known():
		return clue.Claim{}
	case d.Role == Result:
		return name.Either // func DrainSeconds() int
	}

	// The unit is that of the parameter in the first two of these, and not in the others:
	//
	//	func SetDrainSeconds(n int)
	//	func SetDrainSeconds(timeout int)
	//	func delayMillis(attempt int) time.Duration
	//	func formatSeconds(elapsed int) string
	if clue.IsGeneric(d.Name()) || clue.IsAboutTime(d.Name()) && !t.returnsTime(d.Owner) {
		return name.Either.AsDescribed()
	}
	return clue.Claim{}
}

// isNamedForTime reports whether the name of d, or that of its function, is about time.
func (t *Table) isNamedForTime(d *Decl) bool {
	switch d.Class {
	case Number:
		return clue.IsAboutTime(d.Name()) || t.isOnlyNumber(d) && clue.IsAboutTime(d.Owner.Name())
	case String:
		// The owner of a field is the field, and that of a result is its function.
		return d.Role != Param && d.Owner != nil && clue.IsAboutTime(d.Owner.Name())
	}
	return false
}

// isOnlyNumber reports whether d is the one number among the results, or in
// the whole signature, of a function, whose name then describes it.
func (t *Table) isOnlyNumber(d *Decl) bool {
	if !d.isInSignature() || d.Owner == nil {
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
	if results.Len() == 0 {
		return false
	}
	class := t.Class(results.At(0).Type())
	return class == Duration || class == String
}
