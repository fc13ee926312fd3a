package fix

import (
	"cmp"
	"go/ast"
	"math"
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// origins follows a value back along every path, and returns the rule by which
// it may not be in t.to, or nil.
func (g *Gate) origins(v *flow.Value, t trail) *belief.Rule {
	return g.once(visit{v, t, aboutOrigins}, func() *belief.Rule {
		back := func(arg *flow.Value) *belief.Rule { return g.origins(arg, t) }
		value, _ := v.Number()
		switch {
		case v.IsLiteral():
			return g.refuse(value > 0 && !t.suits(value), belief.FixBareNumber)
		case v.Op == flow.Source && v.Expr == nil: // zero, or tested to be no more
			return nil
		case g.isTestedForSize(v, t):
			return belief.FixBareNumber
		case v.Op == flow.Read:
			return cmp.Or(g.offers(v, t), g.filled(v.Slot, t), g.partners(v, t, aboutWriters))
		case v.Op == flow.Source:
			return cmp.Or(g.offers(v, t), g.partners(v, t, aboutWriters))
		case !t.stated && !t.instant && t.to != unit.Nano && g.rounds(v) && g.forbids(belief.FixLosesFraction):
			return belief.FixLosesFraction
		case v.Op == flow.Merge:
			unknown := v.Shape&flow.Unknown != 0
			return cmp.Or(
				g.refuse(unknown && t.real, belief.FixDecodedCount),
				g.refuse(v.Opaque || unknown && !t.stated && !v.Duration, belief.FixMixedOrigin),
				each(v.Args, back), g.helpers(v, t),
			)
		case v.Op == flow.Copy, v.Op == flow.Write, v.Op == flow.Sum, v.Op == flow.Pick, v.Op == flow.Convert && !v.IsCast(),
			v.Op == flow.Scale && v.Factor.Keeps() && !v.Factor.Loose:
			return each(v.Args, back)
		case v.Op == flow.Scale && v.Duration && t.to == unit.Nano && g.Have(v.Args[0]).Has(solve.Real):
			// d / 1000 and d * time.Second are somebody's attempt at converting.
			f := v.Factor
			return cmp.Or(g.refuse(f.Unit != 0 || !f.Keeps() && (unit.Converts(f.Plain) || f.Plain >= 10), belief.FixMixedOrigin), back(v.Args[0]))
		case v.IsCast() && g.Have(v).Known():
			return cmp.Or(g.offers(v, t), back(v.Args[0]))
		}
		return g.offers(v, t)
	})
}

// isTestedForSize reports whether some use of a variable compares it with a number
// that may be in another unit than t.to, perhaps to tell which unit it is in.
func (g *Gate) isTestedForSize(v *flow.Value, t trail) bool {
	return slices.ContainsFunc(g.limitsOf(v), func(limit float64) bool { return limit > 1 && !t.suits(limit) }) && g.forbids(belief.FixBareNumber)
}

// rounds reports whether v drops a fraction: it divides integers, or makes one of a float.
func (g *Gate) rounds(v *flow.Value) bool {
	return !g.isFloat(v) && (v.Op == flow.Scale && v.Factor.Plain != math.Trunc(v.Factor.Plain) || v.Op == flow.Convert && !v.Duration && g.isFloat(v.Args[0]))
}

// offers judges what is known of the unit of v itself.
func (g *Gate) offers(v *flow.Value, t trail) *belief.Rule {
	have := g.Have(v)
	switch {
	case have.Scale&t.to != 0, v.Op == flow.Read && v.Slot.Role == decl.Const && !v.Slot.Foreign && !have.Known():
		return nil
	case t.stated:
		return g.refuse(have.Scale&t.from != 0 || v.IsCast() && !v.Duration && t.from == unit.Nano, belief.FixPartner)
	}
	return g.refuse(true, belief.FixMixedOrigin)
}

// filled judges what is stored in a place that is read.
func (g *Gate) filled(s *flow.Slot, t trail) *belief.Rule {
	return g.once(visit{&s.Node, t, aboutOrigins}, func() *belief.Rule {
		scales, states := g.unitOf(s)
		refusal := cmp.Or(
			g.refuse(hasSeveralUnits(s), belief.FixMixedOrigin),
			g.refuse(g.isTestedForSize(&s.Node, t), belief.FixBareNumber),
			g.refuse(s.Disputed&t.from != 0, belief.FixPartner),
			g.refuse(!t.stated && !states && s.Role != decl.Result && s.Role != decl.Const && isOpenToImporters(s), belief.FixImporters),
			g.refuse(t.real && s.Role == decl.Field && (g.survey(t).lent[s.Obj] || g.survey(t).tagged[s.Obj]), belief.FixDecodedCount),
		)
		if refusal != nil || s.Role == decl.Const && scales&t.to != 0 && s.Class != decl.Duration {
			return refusal // a constant's value is what its unit is stated for
		}
		t.stated = t.stated || scales&t.to != 0 && (s.Class != decl.Duration || t.to != unit.Nano)
		writes := s.Writes
		if t.inTest {
			writes = s.Node.Args
		}
		return each(writes, func(write *flow.Value) *belief.Rule { return g.origins(write, t) })
	})
}

// helpers judges the body of a function that passes its argument on, which may
// have a default or a cap of its own.
func (g *Gate) helpers(call *flow.Value, t trail) *belief.Rule {
	if _, ok := call.Expr.(*ast.CallExpr); !ok {
		return nil
	}
	t.stated = true
	return each(passedTo(call), func(write *flow.Value) *belief.Rule { return g.store(write.Slot, t) })
}
