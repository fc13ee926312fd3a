// Package protect lists the conversions of a package, which are the places where a
// Duration or a Time becomes a number, or the reverse. A conversion is protected if
// a wrong unit there would be reported by default. In
//
//	time.Sleep(time.Duration(c.PauseSeconds) * time.Second)
//	time.Sleep(time.Duration(c.Pause) * time.Second)
//
// the first is, and the second is not until Pause, its [Holder], states a unit.
package protect

import (
	"cmp"
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Conversion is one place where a time becomes a number, or the reverse.
type Conversion struct {
	ast.Expr
	unit.Unit // that the code gives the number, or takes it for

	Protected bool
	Bare      bool      // It is a cast with no scaling, which may itself be the mistake.
	Holders   []*Holder // the declarations that the number goes to or comes from

	// The step chooses the unit. The number is the step itself if that makes it, and else its operand.
	step, number *flow.Value
}

// A finder is the search of one package.
type finder struct {
	*solve.Solution
	holders  map[types.Object]*Holder
	reported map[ast.Node]bool
}

// Find returns the conversions outside tests, but for those whose number needs no unit.
// Reported holds the code that has a finding, of any confidence.
func Find(solution *solve.Solution, reported map[ast.Node]bool) (all []*Conversion) {
	f := finder{solution, map[types.Object]*Holder{}, reported}
	for _, v := range f.Values {
		if h := f.holderOf(v); h != nil {
			if !v.FromTest {
				// A use such as n * 2 * time.Hour suits several units, and so disputes none.
				if h.Used = h.Used.Join(f.Have(v).Unit); f.Want(v).Scale.Single() {
					h.Used = h.Used.Join(f.Want(v).Unit)
				}
			}
			h.HasFinding = h.HasFinding || reported[v.Expr]
		}
	}
	seen := map[*flow.Value]bool{}
	for _, v := range f.Values {
		if c := f.conversionAt(v); c != nil && !seen[c.step] && f.follow(c) {
			all, seen[c.step] = append(all, c), true
		}
	}
	for round := range min(len(all), maxRounds) {
		f.plantMistakes(all[round:])
	}
	return all
}

// conversionAt returns the conversion that v is, or nil.
func (f finder) conversionAt(v *flow.Value) *Conversion {
	if v.Expr == nil || v.Body.InTest || v.Args == nil || v.Args[0].Origin().Const != nil {
		return nil
	}
	c := &Conversion{Expr: v.Expr, step: v}
	isUnix := known.UnixTimes[code.Qualified(v.Object())]
	byUnit := v.Op == flow.Scale && v.Duration && v.Factor.Unit > unit.Nano && !v.Factor.Loose
	isCast := v.IsCast()
	switch {
	case !v.Duration && (v.Op == flow.Method || isCast && f.Have(v).Scale == unit.Nano), isUnix && v.Op == flow.Read, byUnit && v.Factor.Divides:
		// The number is complete after all of its scaling, as in t.UnixNano() / 1e6.
		for len(v.Users) == 1 && v.Users[0].Rescales() && f.Have(v.Users[0]).Known() {
			v = v.Users[0]
		}
		c.step, c.number, c.Unit = v, v, f.Have(v).Unit
	case isUnix, byUnit, isCast && v.Duration && !f.Want(v).Has(solve.Counted|solve.Factor):
		for v = v.Args[0]; v.Rescales(); v = v.Args[0] {
			c.step = v
		}
		if c.number, c.Unit = v, f.Want(v).Unit; isUnix { // The x of time.Unix(0, x) is a Unix time too.
			c.Kind = cmp.Or(c.Kind, unit.Instant)
		}
	default:
		return nil
	}
	if c.Bare = isCast && c.Scale <= unit.Nano; c.Bare {
		c.Scale = unit.Nano
	}
	// There is no unit to state in time.Duration(n) * 100 * time.Millisecond, nor in time.Duration(float64(d) * 1.5).
	if !c.Known() || v.Duration && c.Scale == unit.Nano {
		return nil
	}
	return c
}
