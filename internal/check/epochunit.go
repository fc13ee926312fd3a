package check

import (
	"go/token"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// Unix times in seconds, milliseconds and nanoseconds are all int64. Read in
// the wrong one, a date lands in 1970 or thousands of years ahead.
var epochUnit = Check{
	Name:    "epoch-unit",
	Summary: "Unix times in different units meet, or a Unix time and a length of time are confused",
	owns:    isAboutUnixTime,
	visit: func(r *run, v *flow.Value) {
		switch {
		case v.Op == flow.Write:
			r.findOtherEpoch(v)
			r.findClockAsTimestamp(v)
		case v.Op == flow.Scale && r.Have(v.Args[0]).Kind == unit.Instant:
			r.findBadFactor(v)
		case v.Op == flow.Sum && v.Token == token.SUB:
			r.findClockDifference(v)
		case v.IsCast() && v.Duration:
			r.findLoneFraction(v)
		}
	},
	search: (*run).findBadFractions,
}

// isAboutUnixTime reports whether a Unix time is on either side of a mismatch.
func isAboutUnixTime(m *infer.Mismatch) bool {
	have, want := m.Have.Claim, m.Want.Claim
	switch {
	case m.Sink.Op == flow.Ratio: // now.Unix() / windowMs
		return true
	case m.Have.Duration || m.Want.Duration:
		return !have.Scale.Clashes(want.Scale) // If the scales agree, it is the kinds that differ.
	}
	return have.Kind == unit.Instant || want.Kind == unit.Instant || code.Qualified(m.Sink.Object()) == "time.Unix"
}

// findOtherEpoch finds a constant that is a date of our day only in another unit than its sink takes:
//
//	time.Unix(1700000000000, 0)
func (r *run) findOtherEpoch(write *flow.Value) {
	size, want := r.Size(write), r.Verdict(write.Slot).Claim
	isBare := write.Origin().Const != nil && !r.Have(write).Known()
	takesUnixTime := want.Kind == unit.Instant && want.IsDeclared()
	if isBare && takesUnixTime && size.Dates().Clashes(want.Scale) {
		r.reportf(write, "%s looks like a Unix time in %s, but %s takes %s, so the value would mean %s",
			write.Describe(), size.Dates(), write.Slot.Describe(), want.Scale, size.In(want.Unit))
	}
}
