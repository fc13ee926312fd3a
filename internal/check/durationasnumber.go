package check

import (
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
)

// A Duration counts nanoseconds, and a cast does not change that: one hour
// cast into a field of seconds is 114,000 years.
var durationAsNumber = Check{
	Name:    "duration-as-number",
	Summary: "a Duration, or what one of its methods returns, reaches a number in another unit",
	owns: func(m *infer.Mismatch) bool {
		isScaled := m.Meeting == infer.Multiplied || m.Meeting == infer.Divided
		return !isScaled && (m.Have.IsUnconverted() || m.Have.Root.Op == flow.Method)
	},
}
