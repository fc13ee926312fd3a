package fix

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/fix/edit"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// ready is the edit of a change that has been written already, or nil if it cannot be.
func ready(made *edit.Fix) func() *edit.Fix {
	if made == nil {
		return nil
	}
	return func() *edit.Fix { return made }
}

// Mismatch fixes a mismatch between two units.
func (g *Gate) Mismatch(c *infer.Mismatch) Outcome {
	outcome := g.admit(c.Site.Expr, g.changesFor(c)...)
	if s := c.Have.Slot; s != nil && !c.Have.Duration && s.Role != decl.Result {
		outcome.misread = misreading{c.Site.Body, s, c.Want.Scale}
	}
	return outcome
}

// changesFor returns the changes that might mend a clash, the likeliest first.
func (g *Gate) changesFor(c *infer.Mismatch) []change {
	have, want := c.Have, c.Want
	switch {
	case have.Kind != unit.Part && (!have.Scale.Clashes(want.Scale) || have.Kind.Clashes(want.Kind)), !have.Scale.Single():
		return nil
	case c.Meeting == infer.Multiplied && have.Duration:
		return g.unscale(c)
	case c.Meeting == infer.Multiplied:
		return nil
	case c.Meeting == infer.Divided, c.Sink.Op == flow.Ratio, !want.Scale.Single(), want.Count && have.Duration:
		return nil
	case want.Duration:
		return g.scale(c)
	case have.Duration:
		return g.convert(c)
	}
	return nil
}

// convert measures a Duration that is cast, or written into a text, as it is.
func (g *Gate) convert(c *infer.Mismatch) []change {
	f, site, scale := g.File(c.Site.Expr), c.Site, c.Want.Scale
	made := change{
		value: site, after: trail{from: unit.Nano, to: scale, omitted: true, rounded: !g.IsFloat(site)},
		operand: site, operands: trail{from: scale, to: unit.Nano},
		unsure: c.Want.Source == clue.ByHint || c.Want.IsUnconverted(),
	}
	switch cast := g.Conversion(site.Expr); {
	case scale == unit.Day:
	case site.Duration:
		if c.Direct && c.Want.Source == clue.ByText && c.Want.Slot != nil && strings.IndexByte("\x00dv", c.Want.Slot.Verb) >= 0 {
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
func (g *Gate) scale(c *infer.Mismatch) []change {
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
		unsure: c.Have.Trust == clue.Ambiguous && !c.Size.Known() || c.Have.Source == clue.ByCast,
		edit:   ready(g.File(site.Expr).Scale(site.Expr, scale)),
	}}
}

// unscale takes the unit from a Duration that is multiplied by one. If what is
// wanted is a number in that unit, a division was meant.
func (g *Gate) unscale(c *infer.Mismatch) []change {
	f, product, factor := g.File(c.Site.Expr), c.Sink, c.Sink.Factor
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

// DeleteComment removes a comment, with its line if it stands alone there.
func (g *Gate) DeleteComment(comment *ast.Comment, alone bool) Outcome {
	return Outcome{Fix: g.File(comment).Delete(comment, alone), Refusal: NoEdit}
}
