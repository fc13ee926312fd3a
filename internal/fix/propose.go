package fix

import (
	"go/types"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/fix/edit"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// ready is the edit of a change that has been written already, or nil if it cannot be.
func ready(made *edit.Fix) func() *edit.Fix {
	if made == nil {
		return nil
	}
	return func() *edit.Fix { return made }
}

// Clash mends a clash between two units.
func (g *Gate) Clash(c clash.Clash) Outcome {
	outcome := g.admit(c.Site.Expr, g.changesFor(c)...)
	if s := c.Have.Slot; s != nil && !c.Have.Duration && s.Role != decl.Result {
		outcome.misread = misreading{c.Site.Body, s, c.Want.Scale}
	}
	return outcome
}

// changesFor returns the changes that might mend a clash, the likeliest first.
func (g *Gate) changesFor(c clash.Clash) []change {
	have, want := c.Have, c.Want
	switch {
	case have.Kind != unit.Part && (!have.Scale.Clashes(want.Scale) || have.Kind.Clashes(want.Kind)), !have.Scale.Single():
		return nil
	case c.Meeting == clash.Multiplied && have.Duration:
		return g.unscale(c)
	case c.Meeting == clash.Multiplied:
		return g.rescale(c)
	case c.Meeting == clash.Divided, c.Use.Op == flow.Ratio, !want.Scale.Single(), want.Count && have.Duration:
		return nil
	case want.Duration:
		return g.scale(c)
	case have.Duration:
		return g.convert(c)
	}
	return g.remeasure(c)
}

// convert measures a Duration that is cast, or written into a text, as it is.
func (g *Gate) convert(c clash.Clash) []change {
	f, site, scale := g.File(c.Site.Expr), c.Site, c.Want.Scale
	made := change{
		value: site, after: trail{from: unit.Nano, to: scale, omitted: true, rounded: !g.IsFloat(site)},
		operand: site, operands: trail{from: scale, to: unit.Nano},
		unsure: c.Want.Source == belief.Hint || c.Want.Source == belief.Cast,
	}
	switch cast := g.Conversion(site.Expr); {
	case scale == unit.Day:
	case site.Duration:
		if c.Direct && c.Want.Source == belief.Text && c.Want.Slot != nil && strings.IndexByte("\x00dv", c.Want.Slot.Verb) >= 0 {
			made.edit = ready(f.Print(site.Expr, scale))
		}
	case !site.IsCast() || cast == nil:
	case code.Addressed(cast.Args[0]) != nil:
		made.operand, made.copies = site.Args[0], true
		made.edit = func() *edit.Fix { return f.ConvertPointer(cast, code.Addressed(cast.Args[0]), scale) }
	default:
		made.operand, made.edit = site.Args[0], ready(f.ConvertCast(cast, scale))
	}
	return []change{made}
}

// scale turns a number that is used as a Duration into a real one.
func (g *Gate) scale(c clash.Clash) []change {
	site, scale := c.Site, c.Have.Scale
	if c.Have.Kind == unit.Part || c.Have.Kind == unit.Instant || !site.Duration {
		return nil
	}
	operand := site
	if site.IsCast() {
		operand = site.Args[0]
	}
	if operand.Op == flow.Scale && operand.Factor.Keeps() { // the edit scales before it divides
		operand = operand.Args[0]
	}
	return []change{{
		value: site, after: trail{from: scale, to: unit.Nano},
		operand: operand, operands: trail{from: unit.Nano, to: scale, omitted: true},
		unsure: c.Have.Grade == belief.Guess && !c.Size.Known() || c.Have.Source == belief.Cast,
		edit:   ready(g.File(site.Expr).Scale(site.Expr, scale)),
	}}
}

// rescale multiplies a number by its own unit, in place of another.
func (g *Gate) rescale(c clash.Clash) []change {
	f, factor, scale := g.File(c.Site.Expr), c.Use.Factor, c.Have.Scale
	if !c.Direct || factor.Plain != 1 || !c.Use.Duration || scale == unit.Nano {
		return nil
	}
	made := change{
		value: c.Use, after: trail{from: noUnit, to: unit.Nano},
		operand: c.Use.Args[0], operands: trail{from: factor.Unit, to: scale},
		unsure: !c.Have.IsStated(), edit: ready(f.SwapUnit(factor.Expr, scale)),
	}
	if cast := c.Use.Args[0].Uncopied(); cast.IsCast() && g.mayBeFloat(cast.Args[0]) {
		made.edit = ready(f.KeepFraction(cast.Expr, factor.Expr, scale))
	}
	return []change{made}
}

// unscale takes the unit from a Duration that is multiplied by one. If what is
// wanted is a number in that unit, a division was meant.
func (g *Gate) unscale(c clash.Clash) []change {
	f, product, factor := g.File(c.Site.Expr), c.Use, c.Use.Factor
	if !c.Direct {
		return nil
	}
	drop := change{
		value: product, after: trail{from: noUnit, to: unit.Nano},
		operand: product.Args[0], operands: trail{from: factor.Unit, to: unit.Nano, real: true},
		edit: ready(f.DropFactor(factor.Expr)),
	}
	divide := drop
	divide.after, divide.edit = trail{from: unit.Nano, to: factor.Unit, omitted: true, rounded: true}, ready(f.Divide(factor.Expr))
	if factor.Plain == 1 && (g.Want(product).Scale == factor.Unit || IsTakenForNumber(product)) {
		return []change{divide, drop}
	}
	return []change{drop}
}

// IsTakenForNumber reports whether a Duration is cast to a number, or printed as one.
func IsTakenForNumber(d *flow.Value) bool {
	return d.Duration && slices.ContainsFunc(d.Users, func(user *flow.Value) bool {
		return user.IsCast() || user.Op == flow.Write && user.Slot.Class == decl.Number
	})
}

// remeasure changes the unit in which a Duration or a Time is read, or else the
// function that makes a Time of the number.
func (g *Gate) remeasure(c clash.Clash) []change {
	f, site, scale := g.File(c.Site.Expr), c.Site, c.Want.Scale
	after := trail{from: c.Have.Scale, to: scale}
	measured := change{value: site, after: after, unsure: !c.Want.IsStated()}
	if inner := site.Origin(); inner.Op == flow.Method || inner.Op == flow.Scale {
		measured.operand, measured.operands = inner.Args[0], trail{to: unit.Nano}
		measured.after.rounded = !g.IsFloat(site) && scale > c.Have.Scale
		measured.edit = ready(f.Remeasure(site.Expr, scale))
	}
	after.instant, after.rounded = true, scale > c.Have.Scale
	changes := []change{measured, {value: site, after: after, unsure: measured.unsure, edit: ready(f.SwapEpoch(site.Expr, scale))}}
	if c.Direct && c.Have.Kind != unit.Part && c.Have.Kind != unit.Span && c.Meeting == clash.Stored {
		changes = append(changes, change{
			operand: c.Use.Args[0], operands: trail{from: scale, to: c.Have.Scale, instant: true},
			unsure: !c.Have.IsStated(), edit: ready(f.SwapConstructor(site.Expr, c.Have.Scale)),
		})
	}
	return changes
}

// KeepFraction scales a float before it is cast to a Duration, and not after.
func (g *Gate) KeepFraction(cast, product *flow.Value) Outcome {
	scale := product.Factor.Unit
	return g.admit(cast.Expr, change{
		unsure: g.Have(cast).Scale.Clashes(scale),
		edit:   ready(g.File(cast.Expr).KeepFraction(cast.Expr, product.Factor.Expr, 0)),
	})
}

// Widen casts a number to a Duration before it is scaled, and not after.
func (g *Gate) Widen(product *flow.Value, scale unit.Scale) Outcome {
	return g.admit(product.Expr, change{
		unsure: g.Have(product.Args[0]).Scale.Clashes(scale),
		edit:   ready(g.File(product.Expr).Widen(product.Expr, product.Args[0].Expr, scale)),
	})
}

// KeepSubunit lets a float of seconds keep what an integer division drops.
func (g *Gate) KeepSubunit(cast *flow.Value) Outcome {
	return g.admit(cast.Expr, change{
		edit: ready(g.File(cast.Expr).Remeasure(cast.Expr, unit.Second)),
	})
}

func (g *Gate) mayBeFloat(v *flow.Value) bool {
	_, generic := g.Type(v).(*types.TypeParam)
	return generic || g.IsFloat(v) && v.Const == nil
}
