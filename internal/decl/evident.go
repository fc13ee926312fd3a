package decl

import (
	"go/types"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
)

// evident returns the unit that a declaration's type and name show to any package.
func (t *Table) evident(d *Decl) belief.Claim {
	if claim := t.TypeClaim(d.Obj.Type()); claim.Source != belief.Nowhere {
		return claim
	}
	if d.Class == Duration {
		return belief.Claim{}
	}
	if value, ok := code.ConstantValue(d.Obj); ok && clue.MayName(d.Name()) && clue.Length(d.Name(), value).Known() {
		return clue.Length(d.Name(), value)
	}
	claim := t.words(d).Name(d.Name())
	claim.Words = d.Name()
	switch {
	case !claim.Known() && d.Index != 0 && d.Class == Number && d.Owner != nil:
		claim = t.fromFuncName(d)
		claim.Words = d.Owner.Name()
	case d.Role == Param && clue.Lone(d.Name()), d.Role == Local, d.Role == Result:
		claim = claim.AtMost(belief.Prose)
	}
	if !claim.Known() {
		return belief.Claim{}
	}
	if rule := t.misnamed(d, claim); rule != nil && t.rules.Apply(rule, d) {
		return belief.Claim{}
	}
	return claim
}

// misnamed returns the rule by which a unit word in a name is not the unit of
// what is named, or nil.
func (t *Table) misnamed(d *Decl, claim belief.Claim) *belief.Rule {
	name, elem := d.Name(), code.Element(d.Obj.Type())
	_, namedType := elem.(*types.Named)
	switch {
	case d.Class == String && d.Role != Field && d.Role != Param:
		return belief.NamedText
	case d.Role == Param && d.Owner != nil && t.words(d).Func(d.Owner.Name()).In.Scale.Clashes(claim.Scale):
		return belief.ConverterParameter
	case d.Role == Const && (namedType || clue.Factor(name)), d.Role == Global && claim.Source == belief.Hint && clue.Lone(name):
		return belief.ConstantIsNoAmount
	case d.Class == Number && namedType && elem != code.Pointee(d.Obj.Type()):
		return belief.NamedContainer
	case d.Class != Number && (d.Index != 0 && clue.Lone(name) || claim.Source == belief.Hint):
		return belief.NamedText
	}
	return nil
}

// fromFuncName reads the name of the function whose parameter or result d is.
func (t *Table) fromFuncName(d *Decl) belief.Claim {
	name := t.words(d).Func(d.Owner.Name())
	params, results := t.countNumbers(d.Owner)
	switch {
	case d.Role == Param && params == 1 && name.In.Known():
		return name.In
	case d.Role == Result && results == 1 && name.Out.Known():
		return name.Out
	case params+results != 1 || !name.Either.Known():
	case d.Role == Result:
		return name.Either
	case clue.Generic(d.Name()) || clue.Temporal(d.Name()) && !t.returnsTime(d.Owner) || !t.rules.Apply(belief.SuffixOfResult, d):
		return name.Either.AtMost(belief.Prose)
	}
	return belief.Claim{}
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
