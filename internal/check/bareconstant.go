package check

import (
	"strconv"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// An untyped constant converts to Duration without a word: time.Sleep(5) sleeps
// for five nanoseconds.
var bareConstant = Check{
	Name:    "bare-constant",
	Summary: "a constant without a unit ends up as a Duration",
	claims: func(c clash.Clash) bool {
		return c.Want.Duration && (c.Have.Bare || c.Site.Const != nil && !c.Have.Scaled)
	},
	word:  wordBareConstant,
	visit: findBarePower,
}

func wordBareConstant(r *run, c clash.Clash) {
	if !c.Have.Bare {
		wordClash(r, c) // its name or comment gives the unit
		return
	}
	// In tests such a Duration is mostly a marker, or a timeout that is never reached.
	if r.inTest(c.Site.Expr) && !known.Waits[code.Qualified(c.Use.Object())] && r.rules.Apply(belief.TestsUseFillers, c.Site) {
		return
	}
	subject, size := name(c.Have.Subject), r.Size(c.Site)
	if value := strconv.FormatFloat(size.Most, 'f', -1, 64); subject != value {
		subject += " is " + value + ", which"
	}
	c.Defence &^= clash.InTest
	r.reportClash(c, subject+" has no unit, so "+name(c.Want.Subject)+" takes it for "+size.In(unit.Unit{Scale: unit.Nano}), nil)
}

// findBarePower finds time.Sleep(time.Duration(1 << attempt)): a backoff of a few nanoseconds.
func findBarePower(r *run, v *flow.Value) {
	if power := v.Origin(); v.Op == flow.Write && power.Op == flow.Source && power.Const == nil && r.IsPower(power.Expr) && !v.Body.InTest && known.Waits[code.Qualified(v.Object())] {
		r.report(power.Expr, v.Expr, power.Describe()+" has no unit, so "+code.Qualified(v.Object())+" takes it for nanoseconds", nil)
	}
}
