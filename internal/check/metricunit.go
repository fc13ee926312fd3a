package check

import "github.com/timeunits/timeunits/internal/infer"

// A metric takes any float. A sample in another unit than the one it declares
// lands in the wrong bucket and misleads every dashboard and alert.
var metricUnit = Check{
	Name:    "metric-unit",
	Summary: "a sample is not in the unit that its metric declares",
	claims:  func(c infer.Clash) bool { return c.Use.Op == infer.Sample },
	word: func(r *run, c infer.Clash) {
		if r.inTest(c.Site.Expr) && !c.Have.Duration && !stated(c.Have) {
			return // any number will do as a test's sample
		}
		message := describeHave(c.Have) + ", but the metric " + c.Want.Name + " is declared in " + c.Want.Scale.String()
		r.report(c.Site.Expr, c.Use.Expr, message, mendClash(c))
	},
}
