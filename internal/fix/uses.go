package fix

import (
	"cmp"
	"go/token"
	"go/types"
	"math"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/fix/edit"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// uses follows a changed value to all that is made of it, and returns the rule
// that forbids the change, or nil.
func (g *Gate) uses(v *flow.Value, t trail) Refusal {
	return g.once(visit{v, t, aboutUses}, func() Refusal {
		return cmp.Or(g.fitsType(v, t), each(v.Users, func(user *flow.Value) Refusal { return g.use(user, v, t) }))
	})
}

// use judges one thing that is done with the changed value v.
func (g *Gate) use(user, v *flow.Value, t trail) Refusal {
	switch user.Op {
	case flow.Escape: // The type of a Duration tells its unit to whoever gets it.
		understood := t.stated || v.Duration && t.to == unit.Nano
		return g.refuse(user.Exit == flow.Lost || user.Exit == flow.HandedOn && !understood, UnknownUse)
	case flow.Clobber:
		return g.refuse(user.Reaches(func(later *flow.Value) bool { return !later.Keeps() || later.Op == flow.Write }), UnknownUse)
	case flow.Write:
		if user.Slot.Role == decl.Param && slices.ContainsFunc(v.Users, func(other *flow.Value) bool { return other.Op == flow.Sample }) {
			return "" // A sample is also passed to the metric's method, and is judged as a sample.
		}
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
		if t.to.Modulo(user.Factor.Plain) == 0 {
			return g.refuse(true, BareNumber)
		}
	case flow.Product:
		return g.wants(0, t)
	case flow.Merge:
		if refusal := g.constantsAmong(user, t); refusal != "" {
			return refusal
		}
	case flow.Sum, flow.Pick, flow.Compare, flow.Ratio:
		return g.meets(user, v, t)
	}
	return g.uses(user, t)
}

// wants judges a use that takes the value in one of some scales, or in an unknown one.
func (g *Gate) wants(scales unit.Scale, t trail) Refusal {
	switch {
	case scales&t.to != 0:
		return ""
	case scales == 0:
		return g.refuse(true, UnknownUse)
	case t.stated && scales&t.from != 0:
		return g.refuse(true, Partner)
	}
	return g.refuse(true, OtherUse)
}

// converts judges a use that turns some scales into a unit of its own. That ends
// the trail, but the result must not be left to be reported.
func (g *Gate) converts(user *flow.Value, scales unit.Scale, t trail) Refusal {
	return cmp.Or(g.wants(scales, t), g.refuse(!t.stated && g.Want(user).Scale.Clashes(g.Have(user).Scale), OtherUse))
}

// meets judges a sum, quotient or comparison, whose other operand must be in the new unit.
func (g *Gate) meets(user, v *flow.Value, t trail) Refusal {
	peer := user.Peer(v)
	limit, constant := peer.Number()
	if user.Op == flow.Sum && user.Reaches(func(later *flow.Value) bool {
		return later == peer || later.Op == flow.Write && later.Slot == peer.Origin().Slot
	}) {
		// In total += x the other operand is what earlier rounds have added, and their fractions add up.
		return cmp.Or(g.refuse(t.rounded, LosesFraction), g.uses(user, t))
	}
	alone := t
	alone.stated = false
	refusal := g.origins(peer, alone)
	if refusal == MixedOrigin {
		refusal = cmp.Or(g.wants(g.Have(peer).Scale&^t.to, t), refusal)
	}
	rounded := t.rounded && !t.instant
	switch {
	case user.Op == flow.Compare && constant && refusal == "":
		// Rounding would turn a marker of -1ns into 0, which matters unless negative numbers become 0 anyway.
		relation := user.Relation(v)
		testsSign := limit == 0 && (relation == token.LSS || relation == token.GEQ) && !isClampedToZero(v)
		return g.refuse(unit.IsMarker(limit) || rounded && testsSign, Marker)
	case refusal != "":
		return refusal
	case user.Op == flow.Compare: // Rounding v down leaves v >= limit as it is, but not 1.9s > 1s.
		relation := user.Relation(v)
		return g.refuse(rounded && (relation != token.GEQ && relation != token.LSS || peer.Origin().Slot == v.Origin().Slot), LosesFraction)
	case user.Op == flow.Ratio:
		return g.refuse(rounded, LosesFraction)
	}
	t.stated = t.stated || t.omitted && g.Have(peer).Scale == t.to // The peer states the unit of the sum.
	return g.uses(user, t)
}

// isClampedToZero reports whether the variable that v reads is later merged with a constant 0.
func isClampedToZero(v *flow.Value) bool {
	return slices.ContainsFunc(v.Args[0].Users, func(merge *flow.Value) bool {
		return merge.Op == flow.Merge && slices.ContainsFunc(merge.Args, func(arm *flow.Value) bool { return arm.IsLiteral() && arm.Size == unit.Size{} })
	})
}

// scaled judges a product or quotient with a constant.
func (g *Gate) scaled(user *flow.Value, t trail) Refusal {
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
	case t.from.Times(f.Plain) != 0: // It converts only the old unit.
		return g.wants(t.from, t)
	}
	return g.refuse(true, BareNumber)
}

// store judges a place that gets the changed value, and what is read from it.
func (g *Gate) store(s *flow.Slot, t trail) Refusal {
	return g.once(visit{&s.Node, t, aboutUses}, func() Refusal {
		wanted, states := g.unitOf(s)
		if wanted != 0 && wanted&t.to == 0 {
			return g.wants(wanted, t)
		}
		reads := s.Reads
		if t.inTest {
			reads = s.Node.Users
		}
		leaves := len(reads) == 0 || s.Foreign
		t.stated = t.stated || states || s.Relay&decl.Passes != 0 // The call of a helper is judged for its argument.
		refusal := cmp.Or(
			g.place(s, s.UsedAs|g.Want(&s.Node).Scale, t),
			g.refuse(!t.stated && s.Role != decl.Param && isOpenToImporters(s), Importers),
			g.refuse(s.Role == decl.Const && isOpenToImporters(s) && t.to < t.from, Overflows),
			g.refuse(leaves && !t.stated && wanted == 0, UnknownUse),
		)
		if refusal == "" && s.Role != decl.Param && !s.Foreign {
			refusal = g.constantsAmong(&s.Node, t)
		}
		return cmp.Or(refusal, each(reads, func(read *flow.Value) Refusal { return g.uses(read, t) }))
	})
}

// place judges what the graph shows of a slot as a whole. Others are the scales in
// which the code on its far side takes it.
func (g *Gate) place(s *flow.Slot, others unit.Scale, t trail) Refusal {
	return cmp.Or(
		g.refuse(s.Rescaled || s.MagnitudeTested, OtherUse),
		g.refuse(s.Role != decl.Local && others&t.from&^t.to != 0 && t.from != noUnit, Partner),
		g.refuse(g.isHidden(s), HiddenFile),
	)
}

// unitOf returns the scales that a place takes, and whether other packages can be
// held to that: it is stated, or another package has settled it.
func (g *Gate) unitOf(s *flow.Slot) (scales unit.Scale, states bool) {
	verdict := g.Verdict(s)
	switch {
	case s.Class == decl.Duration && !verdict.Varies && (verdict.Source == clue.Nowhere && verdict.Holds != decl.Count || verdict.Source == clue.ByWriter && !s.Foreign):
		return cmp.Or(s.EncodedAs.Scale, unit.Nano), s.Foreign
	case s.IsSecondsField():
		return unit.Second, true
	case verdict.Varies, (verdict.Source == clue.ByCast || verdict.Source == clue.ByCastBack) && !s.Foreign:
		return 0, false
	}
	settledElsewhere := s.Foreign && s.Known() && (!s.InModule || s.Index != 0)
	return verdict.Scale, verdict.Known() && !verdict.Open && (!verdict.Source.IsInferred() || settledElsewhere)
}

// isOpenToImporters reports whether s is a plain number that other packages can use.
func isOpenToImporters(s *flow.Slot) bool {
	return s.Class != decl.Duration && !s.InTest && s.Exported() && s.Owner.Pkg().Name() != "main" && !code.IsLocal(s.Owner)
}

// constantsAmong judges the defaults and caps that stand in for the changed value
// on other paths into a Merge or a slot.
func (g *Gate) constantsAmong(v *flow.Value, t trail) Refusal {
	return g.once(visit{v, t, aboutConstants}, func() Refusal {
		return each(v.Args, func(arm *flow.Value) Refusal {
			switch value, _ := arm.Number(); {
			case arm.FromTest:
			case value > 0 && !g.Have(arm).Known():
				return g.refuse(!t.suits(value), BareNumber)
			case arm.Keeps():
				return g.constantsAmong(arm, t)
			}
			return ""
		})
	})
}

// suits reports whether a constant without a unit must be meant in the new one.
func (t trail) suits(value float64) bool {
	size := unit.SizeOf(value)
	switch {
	case !size.Known(), t.omitted && (value == 1 || size.IsBare()):
		return true
	case t.instant:
		return size.Fits(unit.Instant) == t.to
	}
	return t.to == unit.Nano && value > 1 && !size.IsBare()
}

// fitsType judges the type that the changed value has at v.
func (g *Gate) fitsType(v *flow.Value, t trail) Refusal {
	typ := g.Type(v)
	if g.IsFloat(v) || typ == nil {
		return g.refuse(typ != nil && t.rounded && !t.stated && v.Op == flow.Convert && v.Const == nil, LosesFraction)
	}
	typ = code.Element(typ)
	if _, generic := typ.(*types.TypeParam); t.from == 0 || t.from == noUnit || t.to >= t.from || !generic && !code.Has(typ, types.IsInteger) {
		return ""
	}
	return g.refuse(math.Exp2(t.bits)/t.to.Nanos() > math.Exp2(edit.Width(g.pass.TypesSizes, typ)-1), Overflows)
}
