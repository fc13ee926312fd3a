package protect

import (
	"cmp"
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// No rule here says what is protected. A mistake is planted in the graph, and the
// stages that find real mistakes are asked whether they are sure of this one.

// maxRounds bounds the times that a package is solved again. With more conversions than that,
// several mistakes are planted at once. Two may then agree, and both count as not protected.
const maxRounds = 64

// plantMistakes marks the first conversion, and each maxRounds after it, if its mistake is found.
// The mistake is seconds for any other unit, and milliseconds for seconds, since
// a wrong unit is harder to be sure of than a conversion that is left out.
func (f finder) plantMistakes(all []*Conversion) {
	found := map[*flow.Value]bool{}
	for i := 0; i < len(all); i += maxRounds {
		c := all[i]
		v, was, wrong := c.step, *c.step, c.Unit
		defer func() { *v, c.Protected = was, found[v] && !slices.ContainsFunc(c.Holders, (*Holder).lacksUnix) }()
		if wrong.Scale = unit.Second; c.Scale&unit.Second != 0 {
			wrong.Scale = unit.Milli
		}
		if v.Duration = v != c.number; v.Duration {
			v.Op, v.Factor = flow.Scale, &flow.Factor{Plain: 1, Unit: wrong.Scale, Expr: c.Expr}
		} else {
			v.Op, v.Claim = flow.Clobber, belief.Formula.Claims(wrong, "")
		}
	}
	solution := solve.Solve(f.Graph, nil)
	for _, c := range clash.Find(solution, nil) {
		if c.IsSure() && !c.Use.Body.InTest {
			// A planted factor is the use of its clash. A planted number is one of its sides.
			for _, side := range [...]*flow.Value{c.Site, cmp.Or(c.Want.Value, c.Site)} {
				side = solution.Root(side)
				found[side], found[c.Use] = found[side] || side.Op == flow.Clobber, true
			}
		}
	}
}
