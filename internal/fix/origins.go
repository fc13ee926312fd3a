package fix

import (
	"cmp"
	"math"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// origins follows a value back along every path, and returns the rule by which
// it may not be in t.to, or nil.
func (g *Gate) origins(v *flow.Value, t trail) Refusal {
	return g.once(visit{v, t, aboutOrigins}, func() Refusal {
		back := func(arg *flow.Value) Refusal { return g.origins(arg, t) }
		value, constant := v.Number()
		if refusal := g.limits(v, t); refusal != "" {
			return refusal
		}
		switch {
		case constant && !g.Have(v).Known():
			return g.refuse(!t.suits(value), BareNumber)
		case v.IsZero():
			return ""
		case v.Op == flow.Read:
			return cmp.Or(g.offers(v, t), g.filled(v.Slot, t))
		case v.Op == flow.Source, v.Op == flow.Clobber:
			// After scale(&waitSeconds), the name may be that of the number before the call.
			mayBeConverted := slices.ContainsFunc(v.Args, func(old *flow.Value) bool { return old.Origin().Op != flow.Source })
			return cmp.Or(g.offers(v, t),
				g.refuse(t.real && v.Shape&flow.Real == 0, DecodedCount),
				g.refuse(v.Op == flow.Clobber && (!t.stated || mayBeConverted) && !v.Duration, MixedOrigin))
		case !t.stated && !t.instant && t.to != unit.Nano && g.rounds(v):
			return g.refuse(true, LosesFraction)
		case v.IsCast():
			if g.Have(v).Known() && (g.Have(v).Trust != clue.Ambiguous || t.to != unit.Nano) {
				return cmp.Or(g.offers(v, t), back(v.Args[0]))
			}
			return cmp.Or(g.refuse(!t.stated, MixedOrigin), g.offers(v, t))
		case v.KeepsUnit() && (v.Op != flow.Scale || !v.Factor.Loose):
			unknown := v.Shape&flow.Unknown != 0
			return cmp.Or(
				g.refuse(unknown && t.real, DecodedCount),
				g.refuse(unknown && !t.stated && !v.Duration, MixedOrigin),
				each(v.Args, back), g.helpers(v, t))
		case v.Op == flow.Scale && v.Duration && t.to == unit.Nano && g.Have(v.Args[0]).Real && !constant:
			// d / 1000 and d * time.Second are somebody's attempt at converting.
			f := v.Factor
			return cmp.Or(g.refuse(f.Unit != 0 || unit.Converts(f.Plain) || f.Plain >= 10, MixedOrigin), back(v.Args[0]))
		case v.Op == flow.Scale && v.Factor.Unit == 0 && !v.Duration: // In n * 1000, the name of n may be wrong.
			t.to = t.to.Before(v.Factor.Plain)
			return back(v.Args[0])
		}
		return g.offers(v, t)
	})
}

// limits judges the constants that the uses of a variable or slot compare it with.
// Such a test may tell which unit the number is in, or single out a marker.
func (g *Gate) limits(v *flow.Value, t trail) Refusal {
	return each(v.Users, func(use *flow.Value) Refusal {
		return each(use.Users, func(test *flow.Value) Refusal {
			if test.Op != flow.Compare || use.FromTest || use.Op != flow.Copy && use.Op != flow.Read {
				return ""
			}
			limit, _ := test.Peer(use).Number()
			return cmp.Or(
				g.refuse(unit.IsMarker(limit) && !t.real && !t.instant, Marker),
				g.refuse(limit > 1 && !g.Have(test.Peer(use)).Known() && !t.suits(limit), BareNumber))
		})
	})
}

// rounds reports whether v drops a fraction: it divides integers, or makes one of a float.
func (g *Gate) rounds(v *flow.Value) bool {
	divides := v.Op == flow.Scale && v.Factor.Plain != math.Trunc(v.Factor.Plain)
	return !g.IsFloat(v) && (divides || v.Op == flow.Convert && !v.Duration && g.IsFloat(v.Args[0]))
}

// offers judges what is known of the unit of v itself.
func (g *Gate) offers(v *flow.Value, t trail) Refusal {
	have := g.Have(v)
	switch {
	case have.Scale&t.to != 0:
		return ""
	case t.stated && (have.Scale&t.from != 0 || v.IsCast() && !v.Duration && t.from == unit.Nano):
		return g.refuse(true, Partner)
	}
	return g.refuse(!t.stated || have.Known(), MixedOrigin)
}

// filled judges what is stored in a place that is read.
func (g *Gate) filled(s *flow.Slot, t trail) Refusal {
	return g.once(visit{&s.Node, t, aboutOrigins}, func() Refusal {
		scales, states := g.unitOf(s)
		writes := s.Writes
		if t.inTest {
			writes = s.Node.Args
		}
		refusal := cmp.Or(
			g.place(s, s.UsedAs|g.Have(&s.Node).Scale, t),
			g.limits(&s.Node, t),
			g.refuse(s.Offers == known.Negative && s.Role != decl.Result && !t.real, Marker),
			g.refuse(!t.stated && !states && s.Role != decl.Result && s.Role != decl.Const && isOpenToImporters(s), Importers),
			g.refuse(t.real && g.mayBeGivenACount(s), DecodedCount),
		)
		if refusal != "" || s.Role == decl.Const && scales&t.to != 0 {
			return refusal // A constant's value is what its unit is stated for.
		}
		t.stated = t.stated || scales&t.to != 0 && (s.Class != decl.Duration || t.to != unit.Nano)
		return each(writes, func(write *flow.Value) Refusal { return g.origins(write, t) })
	})
}

// mayBeGivenACount reports whether a Duration may get its value from code that the graph does not show.
func (g *Gate) mayBeGivenACount(s *flow.Slot) bool {
	size := g.Size(&s.Node)
	switch {
	case s.Class != decl.Duration, code.InPackage(s.Obj, "time"):
		return false
	case s.Foreign:
		return s.Tagged || !size.Known() || unit.SizeOf(size.Least).IsBare()
	}
	return s.Lent || s.Tagged || s.BlindWrites > 0 || len(s.Writes) == 0 || s.Role == decl.Param && s.Exported()
}

// helpers judges the body of a function that passes its argument on, which may
// have a default or a cap of its own.
func (g *Gate) helpers(call *flow.Value, t trail) Refusal {
	return each(call.Args, func(arg *flow.Value) Refusal {
		i := slices.IndexFunc(arg.Users, func(user *flow.Value) bool { return user.Op == flow.Write && user.Slot.Relay&decl.Passes != 0 })
		if i < 0 || call.Op != flow.Merge || call.Expr == nil {
			return ""
		}
		return g.store(arg.Users[i].Slot, t)
	})
}
