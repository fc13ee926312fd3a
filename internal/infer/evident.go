package infer

import (
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// evident returns the unit that a slot's type and name show to any package.
func (in *inference) evident(s *slot) unit.Claim {
	t := s.obj.Type()
	if claim := in.typeClaim(t); claim.Source != unit.Nowhere {
		return claim
	}
	if s.class == classDuration || s.class == classString && s.role != roleField && s.role != roleParam {
		return unit.Claim{}
	}
	claim := clue.Name(s.obj.Name())
	if !claim.Known() && s.index != 0 && s.class == classNumber {
		claim = in.fromFuncName(s)
	} else if claim.Known() && s.role == roleParam && s.owner != nil && clue.Func(s.owner.Name()).In.Scale.Clashes(claim.Scale) {
		return unit.Claim{} // microsToNanos(ms)
	}
	if !claim.Known() {
		return unit.Claim{}
	}
	elem := code.Element(t)
	_, namedType := elem.(*types.Named)
	switch {
	case s.role == roleConst && (namedType || clue.Factor(s.obj.Name())): // an enumeration, or a factor
		return unit.Claim{}
	case s.role == roleGlobal && claim.Source == unit.Hint && clue.Lone(s.obj.Name()): // a factor too: var ms = 0.001
		return unit.Claim{}
	case s.class == classNumber && namedType && elem != code.Pointee(t): // batchMs []ThreadID
		return unit.Claim{}
	case s.class != classNumber && s.index != 0 && clue.Lone(s.obj.Name()):
		return unit.Claim{}
	case s.class != classNumber && claim.Source == unit.Hint: // podNs string
		return unit.Claim{}
	}
	return claim
}

// fromFuncName reads the name of the function whose parameter or result s is.
func (in *inference) fromFuncName(s *slot) unit.Claim {
	if s.owner == nil {
		return unit.Claim{}
	}
	name := clue.Func(s.owner.Name())
	params, results := in.countNumbers(s.owner)
	switch {
	case s.role == roleParam && params == 1 && name.In.Known():
		return name.In
	case s.role == roleResult && results == 1 && name.Out.Known():
		return name.Out
	case params+results == 1:
		return name.Either
	}
	return unit.Claim{}
}

// namesOnlyNumber reports whether s is the one number among the results, or in
// the whole signature, of a function, whose name then describes it.
func (in *inference) namesOnlyNumber(s *slot) bool {
	if s.index == 0 || s.owner == nil {
		return false
	}
	params, results := in.countNumbers(s.owner)
	return params+results == 1 || s.role == roleResult && results == 1
}

// countNumbers counts the parameters and results that are plain numbers.
func (in *inference) countNumbers(owner types.Object) (params, results int) {
	count := func(vars *types.Tuple) (n int) {
		for v := range vars.Variables() {
			if in.classOf(v.Type()) == classNumber {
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

// isSetting reports whether obj is a field or variable such as Timeout, whose
// default importers need though nothing here may give it a unit.
func (in *inference) isSetting(obj types.Object) bool {
	v, ok := obj.(*types.Var)
	return ok && v.Pkg() == in.pass.Pkg && v.Exported() && !code.IsLocal(v) && clue.Lasting(v.Name()) && in.classOf(v.Type()) == classNumber
}
