package check

import (
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// Two plain numbers of one type can be in different units, and so can a number
// and the constant that scales it.
var wrongUnit = Check{
	Name:    "wrong-unit",
	Summary: "two numbers in different units meet, or a number is scaled by the wrong unit",
	claims:  func(infer.Clash) bool { return true },
	word:    wordNumbers,
	search:  findOverscaled,
}

// findOverscaled finds time.Duration(x * 1000) * time.Second: whatever unit x is
// in, a thousand times that is not seconds.
func findOverscaled(r *run) {
	for _, v := range r.Values {
		if v.Op != infer.Scale || v.Factor.Unit != unit.Second || v.Factor.Divides || v.Factor.Plain != 1 || v.Const != nil {
			continue
		}
		cast := v.Args[0]
		if inner := cast.Unconverted(); cast.IsCast() && inner.Op == infer.Scale && inner.Factor.Unit == 0 &&
			inner.Factor.Plain == 1000 && !inner.Unit().Known() && r.isFloat(inner) {
			r.report(cast.Expr, nil, infer.Describe(inner.Expr)+" is in milliseconds if anything, but is multiplied by "+infer.Describe(v.Factor.Expr), nil)
		}
	}
}
