package check

import (
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/known"
)

// An untyped constant converts to a Duration in silence: time.Sleep(5) sleeps
// for five nanoseconds.
var bareConstant = Check{
	Name:    "bare-constant",
	Summary: "a constant without a unit ends up as a Duration",
	owns:    func(m *infer.Mismatch) bool { return m.Shape == infer.BareConstant },
	visit:   (*run).findBarePower,
}

// findBarePower finds a backoff of a few nanoseconds:
//
//	time.Sleep(time.Duration(1 << attempt))
func (r *run) findBarePower(write *flow.Value) {
	if write.Op != flow.Write {
		return
	}
	power, callee := write.Origin(), code.Qualified(write.Object())
	isVariablePower := power.Op == flow.Source && power.Const == nil && r.syntax.IsPower(power.Expr)
	if isVariablePower && known.Waits[callee] {
		r.reportf(power, "%s has no unit, so %s takes it for nanoseconds", power.Describe(), callee)
	}
}
