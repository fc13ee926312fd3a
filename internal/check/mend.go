package check

import (
	"cmp"
	"go/types"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/fix"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// stated reports whether a side's unit is sure enough to rewrite code by. One
// that is inferred from use is, but only against a cast, which says nothing.
func stated(s clash.Side) bool { return s.Source > belief.Hint }

// mendClash picks the fix for a clash between two units. It offers none where
// either side might be the one to change.
func (r *run) mendClash(c clash.Clash) func(*fix.File) *fix.Fix {
	site, have, want := c.Site.Expr, c.Have, c.Want
	return func(f *fix.File) *fix.Fix {
		switch {
		case !have.Scale.Clashes(want.Scale) && have.Kind != unit.Part, have.Kind.Clashes(want.Kind) && have.Kind != unit.Part:
			return nil
		case c.Meeting == clash.Multiplied:
			if c.Direct && stated(have) && c.Use.Factor.Plain == 1 && c.Use.Duration && have.Scale != unit.Nano {
				return f.SwapUnit(c.Use.Factor.Expr, have.Scale)
			}
			return nil
		case c.Meeting == clash.Divided, c.Use.Op == flow.Ratio, c.Site.Op == flow.Scale && c.Site.Factor.Assign != 0, r.unsettled(c.Use):
			return nil
		case want.Duration:
			return mendDuration(f, c)
		case have.Duration:
			return mendCast(f, c)
		case !stated(want):
			return nil
		}
		return cmp.Or(f.Remeasure(site, want.Scale), f.SwapEpoch(site, want.Scale), mendConstructor(f, c))
	}
}

// mendCast converts a Duration that is cast, or written into a text, as it is.
func mendCast(f *fix.File, c clash.Clash) *fix.Fix {
	d := c.Site.Unconverted()
	halfScaled := d.Op == flow.Scale && d.Factor.Unit == 0 && (unit.Converts(d.Factor.Plain) || d.Factor.Plain >= 10)
	switch {
	case c.Want.Source == belief.Hint, c.Want.Source == belief.Cast, c.Have.Unscaled, c.Have.Scale != unit.Nano, halfScaled:
		return nil
	case c.Site.IsCast() && !c.Site.Duration:
		return f.Convert(c.Site.Expr, c.Want.Scale)
	case c.Site.Duration && c.Direct && c.Want.TakesInteger:
		return f.Print(c.Site.Expr, c.Want.Scale)
	}
	return nil
}

// mendDuration scales a number that is used as a Duration.
func mendDuration(f *fix.File, c clash.Clash) *fix.Fix {
	sure := stated(c.Have) || c.Have.Source == belief.Reader || c.Have.Source == belief.Writer
	if !sure || c.Have.Kind == unit.Part || c.Have.Kind == unit.Instant || !c.Site.Duration {
		return nil
	}
	if c.Site.Op == flow.Scale && c.Site.Factor.Divides {
		return nil // the division itself may be the mistake
	}
	if c.Site.MeetsLiteral() {
		return nil // that would have to be scaled too
	}
	return f.Scale(c.Site.Expr, c.Have.Scale)
}

// mendConstructor reads a number with the function of package time that fits it.
func mendConstructor(f *fix.File, c clash.Clash) *fix.Fix {
	if c.Direct && stated(c.Have) && c.Have.Kind != unit.Part && c.Have.Kind != unit.Span && c.Meeting == clash.Stored {
		return f.SwapConstructor(c.Site.Expr, c.Have.Scale)
	}
	return nil
}

// wordNumbers is wordClash for two plain numbers. Tests fill their fixtures with
// any number that comes to hand, so there both units must be stated, and a
// number that is merely put into a field is let be.
func wordNumbers(r *run, c clash.Clash) {
	field, ok := c.Use.Object().(*types.Var)
	if !r.inTest(c.Site.Expr) || stated(c.Have) && stated(c.Want) && (!ok || !field.IsField()) || !r.rules.Apply(belief.TestsUseFillers, c.Site) {
		wordClash(r, c)
	}
}

// wordClash is the wording and the fix that most checks share.
func wordClash(r *run, c clash.Clash) { r.reportClash(c, r.describeClash(c), r.mendClash(c)) }

// unsettled reports whether v writes a place that other code may need as it is:
// one that is rescaled in place, or a result whose unit only its callers show.
func (r *run) unsettled(v *flow.Value) bool {
	return v.Op == flow.Write && (v.Slot.Rescaled || v.Slot.Role == decl.Result && r.Verdict(v.Slot).Source.Inferred())
}
