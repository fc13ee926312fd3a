package check

import (
	"fmt"
	"go/ast"
	"math"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// Two plain numbers of one type can be in different units, and so can a number
// and the constant that scales it.
var wrongUnit = Check{
	Name:    "wrong-unit",
	Summary: "two numbers in different units meet, or a number is scaled by the wrong unit",
	claims:  func(clash.Clash) bool { return true },
	word:    wordClash,
	search: func(r *run) {
		for _, v := range r.Values {
			if v.Op == flow.Scale && v.Const == nil {
				r.findWrongFactor(v)
			}
		}
	},
}

// findWrongFactor finds nanos / 10e6 where milliseconds are wanted: one power of
// ten that stands between two stated units, and leads to no unit at all.
func (r *run) findWrongFactor(v *flow.Value) {
	e, ok := v.Expr.(*ast.BinaryExpr)
	from, to := r.Have(v.Args[0]).Scale, r.wanted(v)
	if !ok || v.Factor.Unit != 0 || v.Factor.Vague || v.Duration || !from.Single() || to == 0 || from == to || from.Times(v.Factor.Plain) != 0 {
		return
	}
	power := math.Abs(math.Log10(v.Factor.Plain))
	alone := ast.Unparen(e.X) == v.Args[0].Expr || ast.Unparen(e.Y) == v.Args[0].Expr
	have := clash.SideOf(r.Solution, v.Args[0])
	sure := have.IsStated()
	if have.Duration {
		sure = !have.Scaled // d / step is as likely a tally as a shorter Duration
	}
	if alone && sure && power > 2.5 && math.Abs(power-math.Round(power)) < 1e-9 &&
		(have.Kind != unit.Part || have.Scale < unit.Second || !r.rules.Apply(belief.ClockDigits, e)) {
		message := fmt.Sprintf("%s, but %s does not give the %s that its use takes", r.describeHave(have, v), code.Describe(e), to)
		r.reportIf(have.Grade < belief.Named && !have.Duration, e, message)
	}
}

// wanted returns the scale that the uses of v state, if they state one.
func (r *run) wanted(v *flow.Value) unit.Scale {
	if want := r.Want(v); !want.Has(solve.Inferred) && want.Grade > belief.Guess && want.Scale.Single() {
		return want.Scale
	}
	return 0
}
