package fix

import (
	"go/ast"
	"go/token"
	"math"
	"time"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
)

// knownValues judges the constants that the operand of a change is known to hold at times.
func (g *Gate) knownValues(c change) *belief.Rule {
	least := g.least(c.operand)
	if isMarker(least) && c.value != nil && c.after.from != noUnit {
		return g.refuse(true, belief.FixMarker)
	}
	return g.refuse(c.after.rounded && math.Abs(least) < c.after.to.Nanos(), belief.FixVanishes)
}

func isMarker(value float64) bool { return value < 0 && value > -1e3 }

// least returns the constant nearest to 0 that v is known to hold on some path,
// 0 itself aside, or infinity. A marker that v is tested for counts as one.
func (g *Gate) least(v *flow.Value) float64 {
	if least, ok := g.smallest[v]; ok {
		return least
	}
	least := math.Inf(1)
	g.smallest[v] = least
	note := func(value float64) {
		if value != 0 && !isMarker(least) && (isMarker(value) || math.Abs(value) < math.Abs(least)) {
			least = value
		}
	}
	value, constant := v.Number()
	binary, _ := v.Expr.(*ast.BinaryExpr)
	if call, ok := v.Expr.(*ast.CallExpr); ok && v.Duration && (v.Op == flow.Source || v.Op == flow.Read) {
		for _, arg := range call.Args {
			note(g.spelledDuration(arg))
		}
	}
	switch {
	case constant:
		note(value)
	case v.Op == flow.Copy && binary != nil && binary.Op == token.REM:
		divisor, _ := g.Number(binary.Y)
		note(max(divisor-1, 0))
	case v.Op == flow.Scale:
		if value = g.least(v.Args[0]); !isMarker(value) && !v.Factor.Loose {
			note(math.Abs(value * factorOf(v.Factor)))
		} else if v.Factor.Unit == 0 && isMarker(value) {
			note(value)
		}
	case v.Op == flow.Sum:
		x, y := math.Abs(g.least(v.Args[0])), math.Abs(g.least(v.Args[1]))
		if binary != nil && binary.Op == token.SUB && !math.IsInf(y, 0) {
			y = -y
		}
		note(math.Abs(x + y))
	case v.Op == flow.Copy && v.Guarded:
		note(math.Abs(g.least(v.Args[0])))
	case v.Op == flow.Method && !v.Duration, v.Op == flow.Modulo, v.Op == flow.Product:
	default:
		if v.Op == flow.SlotNode && v.Slot.Offers == known.Negative && v.Slot.Role != decl.Result {
			note(-1) // as its comment or its flag says
		}
		for _, arg := range v.Args {
			if !arg.FromTest {
				note(g.least(arg))
			}
		}
	}
	for _, limit := range g.limitsOf(v) {
		if isMarker(limit) {
			note(limit)
		}
	}
	g.smallest[v] = least
	return least
}

// spelledDuration returns the nanoseconds in an argument such as the default of a
// flag or the "500ms" of time.ParseDuration, or 0.
func (g *Gate) spelledDuration(arg ast.Expr) float64 {
	if value, _ := g.Number(arg); code.IsDuration(g.Info.TypeOf(arg)) {
		return value
	}
	text, _ := g.Text(arg)
	parsed, _ := time.ParseDuration(text) // 0 for any other text
	return float64(parsed.Nanoseconds())
}

// factorOf returns the number that a Scale multiplies by.
func factorOf(f *flow.Factor) float64 {
	switch {
	case f.Unit == 0:
		return f.Plain
	case f.Divides:
		return f.Plain / f.Unit.Nanos()
	}
	return f.Plain * f.Unit.Nanos()
}
