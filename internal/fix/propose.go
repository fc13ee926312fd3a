package fix

import (
	"go/ast"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/fix/edit"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// An Outcome is a fix or, if that is nil, the reason why there is none.
type Outcome struct {
	Fix     *edit.Fix
	Refusal Refusal

	misreading misreading // that the finding is about, if any
}

// A misreading is a function's use of the user's own number as a Duration. Where a function
// does that twice, the two places agree with each other, so both are fixed or neither:
//
//	end := start.Add(time.Duration(c.WaitSeconds))
//	report(int64(time.Duration(c.WaitSeconds)))
type misreading struct {
	body *flow.Body
	slot *flow.Slot
}

// Refused returns an outcome without a fix.
func Refused(reason Reason) Outcome { return Outcome{Refusal: Refusal{Reason: reason}} }

// Mismatch returns the fix for a mismatch.
func (g *Gate) Mismatch(m *infer.Mismatch) Outcome {
	switch {
	case !m.Have.Bare && !m.Have.Claim.Scale.Clashes(m.Want.Claim.Scale): // A Unix time is taken for a length of time.
		return Refused(NoEdit)
	case m.Shape == infer.TwoUnits:
		return Refused(ChosenUnit)
	case g.editor.File(m.Site.Expr).IsRepeated(m.Site.Expr):
		return Refused(NoEdit)
	case m.Shape == infer.ScaledAgain:
		return g.dropFactor(m)
	case m.Word().Claim.Trust == clue.Ambiguous, !m.Word().Claim.Scale.Single():
		return Refused(UnsureUnit)
	case m.Shape == infer.BareConstant && !m.Have.Claim.Trust.IsDeclared():
		return Refused(UnsureUnit)
	}
	if opposite := g.findOppositeCast(m); opposite != nil {
		return Outcome{Refusal: Refusal{Opposite, opposite}}
	}
	if m.Want.Duration {
		return g.toDuration(m)
	}
	return g.toNumber(m)
}

// admit returns the fix that write makes, unless there is a reason to refuse its change.
func (g *Gate) admit(c change, write func() *edit.Fix) Outcome {
	if refusal := g.judge(c); refusal.Reason != "" {
		return Outcome{Refusal: refusal}
	}
	if made := write(); made != nil {
		return Outcome{Fix: made}
	}
	return Refused(NoEdit)
}

// toNumber supplies the conversion of a Duration that is cast or printed as it is:
//
//	int64(d)                 →  int64(d.Seconds())
//	(*int64)(&d)             →  new(int64(d.Seconds()))
//	fmt.Sprintf("%dms", d)   →  fmt.Sprintf("%dms", d.Milliseconds())
func (g *Gate) toNumber(m *infer.Mismatch) Outcome {
	site, scale := m.Site, m.Want.Claim.Scale
	if !m.Have.Duration || m.Have.Claim.Kind.Clashes(m.Want.Claim.Kind) || scale == unit.Day {
		return Refused(NoEdit)
	}
	file, cast := g.editor.File(site.Expr), g.Graph.Conversion(site.Expr)
	c := change{
		operand: site, premise: premise{scale: unit.Nano},
		result: site, conversion: conversion{to: scale, rounds: !g.Graph.IsFloat(site)},
	}
	c.conversion.isForContract = m.Want.Slot != nil && isContract(m.Want.Slot)
	if site.Duration && isPrintedAsInteger(m) {
		return g.admit(c, func() *edit.Fix { return file.Print(site.Expr, scale) })
	}
	if site.Duration || !site.IsCast() || cast == nil {
		return Refused(NoEdit)
	}
	c.operand = site.Args[0]
	d := code.Addressed(cast.Args[0])
	switch {
	case d == nil:
		return g.admit(c, func() *edit.Fix { return file.ConvertCast(cast, scale) })
	case needsAlias(site):
		return Refused(NeedsAlias)
	}
	return g.admit(c, func() *edit.Fix { return file.ConvertPointer(cast, d, scale) })
}

// isPrintedAsInteger reports whether the value of a mismatch goes straight into a text that can take an integer.
func isPrintedAsInteger(m *infer.Mismatch) bool {
	if !m.Direct || m.Want.Claim.Source != clue.ByText || m.Want.Slot == nil {
		return false
	}
	verb := m.Want.Slot.Verb
	return verb == 0 || verb == 'd' || verb == 'v'
}

// toDuration scales a number or a constant that is used as a Duration:
//
//	time.Duration(c.DelayMs)  →  time.Duration(c.DelayMs) * time.Millisecond
//	time.Sleep(waitSeconds)   →  time.Sleep(waitSeconds * time.Second)
func (g *Gate) toDuration(m *infer.Mismatch) Outcome {
	site, scale := m.Site, m.Have.Claim.Scale
	if !site.Duration || m.Have.Claim.Kind == unit.Part || m.Have.Claim.Kind == unit.Instant {
		return Refused(NoEdit)
	}
	c := change{
		operand: site, premise: premise{scale: scale},
		result: site, conversion: conversion{to: unit.Nano},
	}
	if site.IsCast() {
		c.operand = site.Args[0]
	}
	if g.isRounded(c.operand) {
		return Refused(LosesFraction)
	}
	outcome := g.admit(c, func() *edit.Fix { return g.editor.File(site.Expr).Scale(site.Expr, scale) })
	if s := m.Have.Slot; s != nil && !isContract(s) {
		outcome.misreading = misreading{site.Body, s}
	}
	return outcome
}

// dropFactor drops the unit by which a real Duration is multiplied:
//
//	timeout * time.Second  →  timeout
func (g *Gate) dropFactor(m *infer.Mismatch) Outcome {
	product := m.Sink
	switch {
	case m.Meeting != infer.Multiplied, !m.Direct, !m.Have.Duration:
		return Refused(NoEdit)
	case unit.Converts(product.Factor.Plain): // In d * 24 * time.Hour, the 24 is part of the unit.
		return Refused(NoEdit)
	case IsUsedAsNumber(product):
		return Refused(MeantDivide)
	}
	c := change{
		operand: product.Args[0], premise: premise{scale: unit.Nano, real: true},
		result: product, conversion: conversion{to: unit.Nano},
	}
	return g.admit(c, func() *edit.Fix { return g.editor.File(m.Site.Expr).DropFactor(product.Factor.Expr) })
}

// IsUsedAsNumber reports whether a Duration is cast to a number or printed as one:
//
//	latency.Observe(float64(d * time.Second))
func IsUsedAsNumber(d *flow.Value) bool {
	return d.Duration && slices.ContainsFunc(d.Users, func(user *flow.Value) bool {
		return user.IsCast() || user.Op == flow.Write && user.Slot.Decl.Class == decl.Number
	})
}

// DeleteComment removes a comment, with its line if it stands alone there.
func (g *Gate) DeleteComment(comment *ast.Comment, alone bool) Outcome {
	return Outcome{Fix: g.editor.File(comment).Delete(comment, alone)}
}

// Reconcile takes the outcomes of one file, and withdraws fixes until any selection of the rest can be applied.
func (g *Gate) Reconcile(file *ast.File, outcomes []*Outcome) {
	remains := map[misreading]bool{}
	for _, outcome := range outcomes {
		if outcome.Fix == nil && outcome.misreading.slot != nil {
			remains[outcome.misreading] = true
		}
	}
	var fixes []*edit.Fix
	for _, outcome := range outcomes {
		if outcome.Fix != nil && remains[outcome.misreading] {
			*outcome = Refused(Together)
		}
		fixes = append(fixes, outcome.Fix)
	}
	g.editor.File(file).Reconcile(fixes)
	for i, outcome := range outcomes {
		if outcome.Fix != fixes[i] {
			*outcome = Refused(Collides)
		}
	}
}
