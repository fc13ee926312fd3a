package check

import (
	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/fix"
)

// A Duration already has its unit. Five seconds times time.Second is 158 years,
// and ten overflow. A Duration that merely holds a count is not reported.
var doubleScaling = Check{
	Name:    "double-scaling",
	Summary: "a real Duration is multiplied by a unit",
	claims: func(c clash.Clash) bool {
		return c.Have.Duration && (c.Meeting == clash.Multiplied || c.Want.Count)
	},
	word: wordDoubleScaling,
}

func wordDoubleScaling(r *run, c clash.Clash) {
	have := name(c.Have.Subject) + " is already a time.Duration"
	if c.Have.Via != (belief.Subject{}) {
		have += ", from " + name(c.Have.Via)
	}
	if c.Meeting != clash.Multiplied {
		r.reportClash(c, have+", but "+name(c.Want.Subject)+" takes a count of "+c.Want.Scale.String()+r.reason(c.Want, c.Site), nil)
		return
	}
	r.reportClash(c, have+", but "+r.describeWant(c), func(f *fix.File) *fix.Fix {
		if !c.Direct || c.Have.Doubtful {
			return nil
		}
		return f.DropFactor(c.Use.Factor.Expr)
	})
}
