package known

import (
	"go/types"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
)

// Resolve finds a member such as Var, Type.Field, Func.param or
// Type.Method.return. For a parameter or result, owner is the function;
// otherwise it is the member itself. Both are nil if there is no such member.
func Resolve(pkg *types.Package, member string) (owner, target types.Object) {
	names := strings.Split(member, ".")
	target = pkg.Scope().Lookup(names[0])
	for i := 1; i < len(names) && target != nil; i++ {
		// Only the last name can be that of a parameter.
		if sig := code.SignatureOf(target.Type()); sig != nil && i == len(names)-1 {
			if v := Parameter(sig, names[i]); v != nil {
				return target, v
			}
		}
		target, _, _ = types.LookupFieldOrMethod(target.Type(), true, pkg, names[i])
	}
	return target, target
}

// Parameter returns the parameter or result of that name, or nil.
// "return" is the first result that can be a number, and "#0", "#1" and so
// on are the parameters by position, for those that have no name.
func Parameter(sig *types.Signature, name string) *types.Var {
	for i := range sig.Params().Len() {
		if v := sig.Params().At(i); v.Name() == name || name == "#"+strconv.Itoa(i) {
			return v
		}
	}
	for v := range sig.Results().Variables() {
		if v.Name() == name || name == "return" && MayBeNumber(v.Type()) {
			return v
		}
	}
	return nil
}

// MayBeNumber reports whether t is a number, or a pointer to or container of numbers.
func MayBeNumber(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Info()&types.IsNumeric != 0
	case interface{ Elem() types.Type }:
		_, nested := t.Elem().Underlying().(interface{ Elem() types.Type })
		return !nested && MayBeNumber(t.Elem())
	}
	return false
}
