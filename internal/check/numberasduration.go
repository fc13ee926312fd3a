package check

import "github.com/timeunits/timeunits/internal/infer"

// A cast to Duration scales nothing: 30 seconds become 30 nanoseconds.
var numberAsDuration = Check{
	Name:    "number-as-duration",
	Summary: "a number that is not in nanoseconds is used as a Duration",
	owns:    func(m *infer.Mismatch) bool { return m.Want.Duration },
}
