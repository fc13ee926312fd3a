package check

import (
	"github.com/timeunits/timeunits/internal/fix"
	"github.com/timeunits/timeunits/internal/infer"
)

// A Duration already has its unit. Five seconds times time.Second is 158 years,
// and ten overflow. A Duration that merely holds a count is not reported.
var doubleScaling = Check{
	Name:    "double-scaling",
	Summary: "a real Duration is multiplied by a unit",
	claims: func(c infer.Clash) bool {
		return c.Have.Duration && (c.Meeting == infer.Multiplied || c.Want.Count)
	},
	word: wordDoubleScaling,
}

func wordDoubleScaling(r *run, c infer.Clash) {
	have := c.Have.Name + " is already a time.Duration"
	if c.Have.Via != "" {
		have += ", from " + c.Have.Via
	}
	if c.Meeting != infer.Multiplied {
		r.report(c.Site.Expr, c.Use.Expr, have+", but "+c.Want.Name+" takes a count of "+c.Want.Scale.String()+reason(c.Want), nil)
		return
	}
	r.report(c.Site.Expr, c.Use.Expr, have+", but "+describeWant(c), func(f *fix.File) *fix.Fix {
		if !c.Direct || c.Have.Doubtful {
			return nil
		}
		return f.DropFactor(c.Use.Factor.Expr)
	})
}
