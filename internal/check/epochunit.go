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

func isAboutUnixTime(m *infer.Mismatch) bool {
	switch {
	case m.Sink.Op == flow.Ratio:
		return true
	case m.Have.Duration || m.Want.Duration:
		return !m.Have.Claim.Scale.Clashes(m.Want.Claim.Scale) // So only their kinds differ.
	}
	return m.Have.Claim.Kind == unit.Instant || m.Want.Claim.Kind == unit.Instant || code.Qualified(m.Sink.Object()) == "time.Unix"
}

// findOtherEpoch finds a constant that is a date of our day only in another unit than its sink takes:
//
//	time.Unix(1700000000000, 0)
func (r *run) findOtherEpoch(write *flow.Value) {
	size, want := r.Size(write), r.Verdict(write.Slot)
	isBare := write.Origin().Const != nil && !r.Have(write).Known()
	if isBare && want.Claim.Kind == unit.Instant && want.Claim.IsDeclared() && size.Dates().Clashes(want.Claim.Scale) {
		r.report(write, write.Describe()+" looks like a Unix time in "+size.Dates().String()+
			", but "+write.Slot.Describe()+" takes "+want.Claim.Scale.String()+", so the value would mean "+size.In(want.Claim.Unit))
	}
}
