package check

import (
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// A metric takes any float. A sample in another unit than the one it declares
// lands in the wrong bucket and misleads every dashboard and alert.
var metricUnit = Check{
	Name:    "metric-unit",
	Summary: "a sample is not in the unit that its metric declares",
	claims:  func(c clash.Clash) bool { return c.Use.Op == flow.Sample },
	visit:   (*run).findMissedBuckets,
	search: func(r *run) {
		for _, v := range r.Bucketless {
			if scale := r.Have(v).Scale; !r.inTest(v.Expr) {
				message := "this histogram is declared in " + scale.String() + ", but has the default buckets, which end at 10 and are made for seconds"
				r.reportIf(scale == unit.Milli, v.Expr, message)
			}
		}
	},
	word: func(r *run, c clash.Clash) {
		message := r.describeHave(c.Have, c.Site) + ", but the metric " + name(c.Want.Subject) + " is declared in " + c.Want.Scale.String()
		r.reportClash(c, message, mendClash(c))
	},
}
