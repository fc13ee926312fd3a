package check

import (
	"math"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// No two units clash in the code that this file reports. The size of a number
// alone shows that it cannot be what its use takes.

// findBadFactor finds a power of ten that scales a time the wrong way or by the
// wrong amount, and so leads to no unit at all:
//
//	t.Unix() / 1e6
//	s.WaitMillis = nanos / 10e6
//	time.Duration(s.Seconds / 1e9)
func (r *run) findBadFactor(v *flow.Value) {
	factor, power := v.Factor.Plain, math.Log10(v.Factor.Plain)
	isPowerOfTen := math.Abs(power) > 2.5 && math.Abs(power-math.Round(power)) < 1e-9
	if !isPowerOfTen || v.Const != nil || v.Duration || v.Factor.Unit != 0 || v.Factor.Loose || v.Factor.Vague {
		return
	}
	have, want := clash.SideOf(r.Solution, v.Args[0]), r.Want(v)
	isStated := have.IsStated() && !have.Duration || have.Duration && !have.Scaled // d / step is as likely a tally as a shorter Duration.
	if !isStated || !have.Scale.Single() {
		return
	}
	// A length of time is taken to be a year at most, and a part of the clock has its bound.
	most := unit.Year / have.Scale.Nanos() * factor
	if have.Kind == unit.Part {
		most = r.Size(v).Most
	}
	var result string
	picksDigits := have.Kind == unit.Part && have.Scale >= unit.Second || len(v.Users) == 1 && v.Users[0].Op == flow.Modulo
	isCastToDuration := want.Scale == unit.Nano || want.Marks == solve.Crossed
	switch isWanted := !want.Has(solve.Inferred) && want.Grade > belief.Guess && want.Scale.Single() && want.Scale != have.Scale; {
	case have.Kind != unit.Instant && most > 0 && most < 1 && !r.IsFloat(v):
		result = " is 0 for any sensible value"
	case have.Scale.Times(factor) != 0:
		return
	case picksDigits && r.rules.Apply(belief.ClockDigits, v):
		return
	case int(math.Round(power))%3 == 0 && (have.Kind == unit.Instant || isCastToDuration):
		result = " scales it as if it were in another unit"
	case isWanted:
		result = " does not give the " + want.Scale.String() + " that its use takes"
	default:
		return
	}
	r.reportIf(have.Grade < belief.Named && !have.Duration, v.Expr, r.describeHave(have, v)+", but "+v.Describe()+result)
}

// findOtherEpoch finds time.Unix(1700000000000, 0): a constant without a unit that
// is a date of our day only in another unit than the one that its place takes.
func (r *run) findOtherEpoch(write *flow.Value) {
	size, place := r.Size(write), r.Verdict(write.Slot)
	if place.Kind == unit.Instant && place.Grade >= belief.Named && size.Dates().Clashes(place.Scale) && write.Origin().Const != nil && !r.Have(write).Known() {
		message := write.Describe() + " looks like a Unix time in " + size.Dates().String() + ", but " + name(write.Slot.Subject()) + " takes " + place.Scale.String()
		r.reportIf(write.Body.InTest, write.Expr, message+", so the value would mean "+size.In(place.Unit))
	}
}

// findMissedBuckets finds a sample whose unit is so fine that any length of time
// lands beyond the last bucket of its histogram, as nanoseconds do in the default
// ones. Milliseconds there may be meant.
func (r *run) findMissedBuckets(sample *flow.Value) {
	if sample.Op != flow.Sample {
		return
	}
	have, buckets := clash.SideOf(r.Solution, sample.Args[0]), r.Size(sample.Args[1])
	isListed := buckets.Least < buckets.Most // One number alone is only where a series starts.
	if !isListed || !have.Scale.Single() || have.Grade < belief.Prose || sample.Body.InTest {
		return
	}
	if last := buckets.Most * have.Scale.Nanos(); last <= 1e7 && buckets.Most <= 1e4 {
		message := r.describeHave(have, sample) + ", but the last bucket of " + sample.Args[1].Describe() + " then ends at " + buckets.In(unit.Unit{Scale: have.Scale})
		r.reportIf(last > 1e4, sample.Args[0].Expr, message)
	}
}
