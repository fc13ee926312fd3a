package fix

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"math"
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// uses follows a changed value to all that is made of it, and returns the rule
// that forbids the change, or nil.
func (g *Gate) uses(v *flow.Value, t trail) *belief.Rule {
	return g.once(visit{v, t, aboutUses}, func() *belief.Rule {
		if refusal := cmp.Or(g.fitsType(v, t), g.context(v, t)); refusal != nil {
			return refusal
		}
		return cmp.Or(
			each(v.Users, func(user *flow.Value) *belief.Rule { return g.use(user, v, t) }),
			each(g.standIns[v], func(standIn *flow.Value) *belief.Rule { return g.uses(standIn, t) }),
		)
	})
}

// use judges one thing that is done with the changed value v.
func (g *Gate) use(user, v *flow.Value, t trail) *belief.Rule {
	if !g.Holds(user) { // only a stand-in leads here, to code that has nothing else to do with time
		return g.context(user, t)
	}
	switch user.Op {
	case flow.Write: // a sample is also passed to the metric's method, and is judged as a sample
		t.stated = t.stated || user.Slot.Role == decl.Param && slices.ContainsFunc(v.Users, func(other *flow.Value) bool { return other.Op == flow.Sample })
		return g.store(user.Slot, t)
	case flow.Sample:
		return g.wants(g.MetricClaim(user).Scale, t)
	case flow.Scale:
		return g.scaled(user, t)
	case flow.Method:
		if user.Claim.Scale != unit.Nano || t.to != unit.Nano {
			return g.converts(user, unit.Nano, t)
		}
	case flow.Modulo:
		if t.to.Modulo(user.Factor.Plain) == 0 || !t.stated {
			return g.wants(t.from.Modulo(user.Factor.Plain), t)
		}
	case flow.Product:
		return g.wants(noUnit&^t.to, t)
	case flow.Merge:
		if refusal := g.constantsAmong(user, t); refusal != nil {
			return refusal
		}
	case flow.Sum, flow.Pick, flow.Compare, flow.Ratio:
		return g.meets(user, v, t)
	}
	return g.uses(user, t)
}

// wants judges a use that takes the value in one of some scales, or in an unknown one.
func (g *Gate) wants(scales unit.Scale, t trail) *belief.Rule {
	switch {
	case scales&t.to != 0:
		return nil
	case t.stated:
		return g.refuse(scales&t.from != 0, belief.FixPartner)
	case scales == 0:
		return g.refuse(true, belief.FixUnknownUse)
	}
	return g.refuse(true, belief.FixOtherUse)
}

// converts judges a use that turns some scales into a unit of its own. That ends
// the trail, but the result must not be left to be reported.
func (g *Gate) converts(user *flow.Value, scales unit.Scale, t trail) *belief.Rule {
	return cmp.Or(g.wants(scales, t), g.refuse(!t.stated && g.Want(user).Scale.Clashes(g.Have(user).Scale), belief.FixOtherUse))
}

// meets judges a sum or comparison, whose other operand must be in the new unit.
func (g *Gate) meets(user, v *flow.Value, t trail) *belief.Rule {
	peer := user.Args[0]
	if peer == v {
		peer = user.Args[1]
	}
	switch {
	case user.Op == flow.Ratio && t.stated: // a rate
		return nil
	case user.Op == flow.Sum && peer.Const == nil && g.isImplied(user.Expr) && g.Have(user.Args[0]).Scale == t.to:
		// In total += x the other operand is what earlier rounds have added, and their fractions add up.
		return cmp.Or(g.uses(user, t), g.refuse(t.rounded && !t.stated, belief.FixLosesFraction))
	}
	refusal := g.origins(peer, t)
	if refusal == belief.FixMixedOrigin {
		refusal = cmp.Or(g.wants(g.Have(peer).Scale&^t.to, t), refusal)
	}
	switch {
	case refusal != nil, user.Op == flow.Ratio:
		return refusal
	case user.Op == flow.Compare:
		return g.refuse(t.rounded && !t.stated && !t.instant && !survivesRounding(user, v), belief.FixLosesFraction)
	}
	t.stated = t.stated || t.omitted && g.Have(peer).Scale == t.to // the peer states the unit of the sum
	return g.uses(user, t)
}

// survivesRounding reports whether a comparison gives the same answer once v is
// rounded down. v >= limit does, but 1.9s > 1s does not.
func survivesRounding(comparison, v *flow.Value) bool {
	op := comparison.Expr.(*ast.BinaryExpr).Op
	if comparison.Args[0] == v {
		return op == token.GEQ || op == token.LSS
	}
	return op == token.LEQ || op == token.GTR
}

// scaled judges a product or quotient with a constant.
func (g *Gate) scaled(user *flow.Value, t trail) *belief.Rule {
	f := user.Factor
	shorter := t.to == unit.Nano && user.Duration && !unit.Converts(f.Plain) && math.Abs(math.Log10(math.Abs(f.Plain))) < 3
	switch {
	case f.Unit != 0 && f.Divides:
		return g.converts(user, unit.Nano, t)
	case f.Unit != 0:
		return g.converts(user, f.Takes(), t)
	case f.Keeps(), shorter:
		return g.uses(user, t)
	case t.to.Times(f.Plain) != 0:
		t.from, t.to, t.omitted = t.from.Times(f.Plain), t.to.Times(f.Plain), false
		return g.uses(user, t)
	case t.from.Times(f.Plain) != 0: // it converts only the old unit
		return g.wants(t.from, t)
	}
	return g.refuse(!t.stated, belief.FixBareNumber)
}

// store judges a place that gets the changed value, and what is read from it.
func (g *Gate) store(s *flow.Slot, t trail) *belief.Rule {
	return g.once(visit{&s.Node, t, aboutUses}, func() *belief.Rule {
		wanted, states := g.unitOf(s)
		if s.Passes && wanted == 0 { // the call is judged for its argument, so the body can only contradict
			t.stated = true
		}
		if wanted != 0 && wanted&t.to == 0 {
			return g.wants(wanted, t)
		}
		reads := s.Reads
		if t.inTest {
			reads = s.Node.Users
		}
		refusal := cmp.Or(
			g.refuse(hasSeveralUnits(s), belief.FixOtherUse),
			g.refuse(s.Disputed&t.from != 0, belief.FixPartner),
			g.refuse(!t.stated && !states && s.Role != decl.Param && isOpenToImporters(s), belief.FixImporters),
			g.refuse(s.Role == decl.Const && isOpenToImporters(s) && t.to < t.from, belief.FixOverflows),
		)
		if refusal == nil && s.Role != decl.Param && !s.Foreign {
			refusal = g.constantsAmong(&s.Node, t)
		}
		if refusal == nil && (len(reads) == 0 || s.Foreign) {
			refusal = g.wants(wanted, t)
		}
		if refusal != nil {
			return refusal
		}
		t.stated = t.stated || states
		return cmp.Or(each(reads, func(read *flow.Value) *belief.Rule { return g.uses(read, t) }), g.partners(&s.Node, t, aboutReaders))
	})
}

// unitOf returns the scales that a place takes, and whether its readers can be
// held to that: it is stated, or another package has settled it.
func (g *Gate) unitOf(s *flow.Slot) (scales unit.Scale, states bool) {
	verdict := g.Verdict(s)
	switch {
	case s.Class == decl.Duration && verdict.Leeway == 0 && (verdict.Source == belief.Nowhere || verdict.Source == belief.Writer && !s.Foreign):
		return cmp.Or(s.EncodedAs.Scale, unit.Nano), s.Foreign
	case s.IsSecondsField():
		return unit.Second, true
	case verdict.Leeway != 0, verdict.Source == belief.Cast && !s.Foreign:
		return 0, false
	}
	return verdict.Scale, verdict.Known() && verdict.Settled && (!verdict.Source.Inferred() || s.Foreign && s.Known() && (!s.Sibling || s.Role == decl.Param || s.Role == decl.Result))
}

// hasSeveralUnits reports whether s is converted in place, or tested for its unit.
func hasSeveralUnits(s *flow.Slot) bool { return s.Rescaled || s.MagnitudeTested }

// isOpenToImporters reports whether s is a plain number that other packages can use.
func isOpenToImporters(s *flow.Slot) bool {
	return s.Class != decl.Duration && !s.InTest && s.Exported() && s.Owner.Pkg().Name() != "main" && !code.IsLocal(s.Owner)
}

// constantsAmong judges the defaults and caps that stand in for the changed value
// on other paths into a Merge or a slot.
func (g *Gate) constantsAmong(v *flow.Value, t trail) *belief.Rule {
	return g.once(visit{v, t, aboutConstants}, func() *belief.Rule {
		return each(v.Args, func(arm *flow.Value) *belief.Rule {
			if arm.FromTest {
				return nil
			}
			switch arm = arm.Through(flow.Write, flow.Copy, flow.Convert); {
			case arm.Op == flow.Merge, arm.Op == flow.Pick:
				return g.constantsAmong(arm, t)
			case arm.Op == flow.Read && arm.Slot.Role == decl.Const && !arm.Slot.Known():
				return g.constantsAmong(&arm.Slot.Node, t)
			case arm.IsLiteral():
				value, _ := arm.Number()
				return g.refuse(value > 0 && !t.suits(value), belief.FixBareNumber)
			}
			return nil
		})
	})
}

// suits reports whether a constant without a unit must be meant in the new one.
func (t trail) suits(value float64) bool {
	value = math.Abs(value)
	switch nanos := value * t.to.Nanos(); {
	case value == 0, t.omitted && (value == 1 || unit.IsBare(value)):
		return true
	case t.instant:
		return nanos > 1e18 && nanos < 4e18 // a date in this century
	}
	return t.to == unit.Nano && value >= 1e6
}

// fitsType judges the type that the changed value has at v.
func (g *Gate) fitsType(v *flow.Value, t trail) *belief.Rule {
	typ := g.typeOf(v)
	if typ == nil || t.stated && v.Const == nil {
		return nil
	}
	typ = code.Element(typ)
	if code.Has(typ, types.IsFloat) {
		return g.refuse(t.rounded && v.Op == flow.Convert && v.Const == nil, belief.FixLosesFraction)
	}
	if _, generic := typ.(*types.TypeParam); t.from == 0 || t.from == noUnit || t.to >= t.from || !generic && !code.Has(typ, types.IsInteger) {
		return nil
	}
	bits := width(g.pass.TypesSizes, typ)
	value, _ := v.Number()
	return g.refuse(t.instant && bits < 64 || math.Abs(value)*t.from.Nanos()/t.to.Nanos() >= math.Exp2(bits-1), belief.FixOverflows)
}

// passedTo returns the parameters of the helper that the call v stands for.
func passedTo(call *flow.Value) (params []*flow.Value) {
	for _, arg := range call.Args {
		params = append(params, slices.DeleteFunc(slices.Clone(arg.Users), func(user *flow.Value) bool { return user.Op != flow.Write || !user.Slot.Passes })...)
	}
	return params
}
