package infer

import (
	"cmp"
	"math"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A sink is a use that wants a unit of one of its operands.
type sink struct {
	want    Side
	use     *flow.Value
	operand *flow.Value
	meeting Meeting
	accepts accepts
}

// accepts says which values are right for a sink, besides those in its unit.
type accepts struct {
	bare     bool // a constant without a unit
	presumed bool // a Duration that is not shown to be real, and so may hold a count
	numbers  bool // anything that does not come from a Duration
}

// findMismatches holds every sink of the graph against its operand.
func (r *Result) findMismatches() []Mismatch {
	t := &tracer{
		Result:        r,
		partners:      map[partnerSearch]*flow.Value{},
		merges:        map[mergeAtSink][]*flow.Value{},
		scaledIfSmall: r.findScaledIfSmall(),
	}
	for _, v := range r.Graph.Values {
		switch v.Op {
		case flow.Write:
			t.checkWrite(v)
		case flow.Sample:
			metric := v.Args[1]
			want := Side{Claim: r.MetricClaim(v), Name: metric.Describe(), Value: metric, Root: r.Root(metric)}
			t.check(sink{want: want, use: v, operand: v.Args[0]})
		case flow.Method:
			_, name := r.Graph.Method(v.Expr)
			t.check(sink{want: durationSide("the receiver of " + name), use: v, operand: v.Args[0]})
		case flow.Scale:
			t.checkScale(v)
		case flow.Sum, flow.Pick, flow.Compare:
			t.checkOperands(v)
		case flow.Ratio:
			// A Unix time is divided by a length of time in order to number the periods, as in
			// now.Unix() / windowSeconds. Any other quotient of two times may be a rate.
			if r.Have(v.Args[0]).Kind == unit.Instant && r.Have(v.Args[1]).Kind == unit.Span {
				t.checkOperands(v)
			}
		}
	}
	return t.mismatches
}

// durationSide returns the side of a sink that takes a time.Duration.
func durationSide(name string) Side {
	return Side{Claim: clue.ByType.Claims(unit.Unit{Scale: unit.Nano}, "time.Duration"), Name: name, Duration: true}
}

// checkWrite holds a value against the slot that it is stored in.
func (t *tracer) checkWrite(write *flow.Value) {
	s, operand := write.Slot, write.Args[0]
	verdict := t.Verdict(s)
	switch {
	case s.Decl.Class == decl.Metric, verdict.Varies, s.Decl.Role == decl.Const && verdict.Open:
		return // The slot takes any unit.
	case write.Expr == nil && operand.Op == flow.Read:
		return // A link between two signatures has no code to change.
	case isFactor(s, operand):
		return
	}
	at := t.sinkOfWrite(write)
	if t.mayReject(at, operand) {
		at.want.Name, at.want.Slot = cmp.Or(at.want.Name, s.Describe()), s
		t.check(at)
	}
}

// sinkOfWrite returns what the slot of a write wants, and what else it accepts.
func (t *tracer) sinkOfWrite(write *flow.Value) sink {
	s := write.Slot
	d, claim := s.Decl, t.Verdict(s).Claim
	at := sink{want: Side{Claim: claim}, use: write, operand: write.Args[0]}
	isCastByOwner := d.Foreign && d.Temporal && claim.Source == clue.ByCastBack
	switch {
	case t.takesLength(s) && s.EncodedAs.Known():
		// An encoder writes the Duration as a number, in a field that names a unit.
		at.want.Claim, at.want.Name = s.EncodedAs, "the encoded field "+s.EncodedAs.Words
	case t.takesLength(s):
		at.want, at.accepts.bare = durationSide(""), t.mayBeScaledUnseen(s)
		if known.Waits[code.Qualified(d.Owner)] { // time.Sleep takes no Unix time.
			at.want.Claim.Kind, at.want.Claim.Trust = unit.Span, proved
		}
	case d.Class == decl.Duration:
		at.want.Count, at.accepts.presumed = true, true
	case d.IsSecondsField() && claim.Scale != unit.Second:
		// Whatever else its comment says, a field named ...Seconds takes no Duration.
		at.want.Claim, at.accepts.numbers = clue.ByHint.Claims(unit.Unit{Scale: unit.Second}, d.Name()), true
	case d.Foreign && claim.Source == clue.ByWriter:
		// Its own package only writes it, so nothing there depends on the unit.
		at.accepts.numbers = true
	case isCastByOwner && at.operand.IsLiteral():
		// Its own package casts it to a Duration, so the 30 of lib.Config{Timeout: 30} is a bare constant.
		at.want = durationSide("")
	}
	return at
}

// isFactor reports whether a constant or local that is named for a unit holds the
// length of that unit, and not an amount in it:
//
//	const nanosInMillis = int64(time.Millisecond)
//	const dayHours = 24 * 60 * 60
func isFactor(s *flow.Slot, v *flow.Value) bool {
	if s.Decl.Role == decl.Const && v.Op == flow.Source && v.Claim.Source == clue.ByWriter {
		return true
	}
	if s.Decl.Role != decl.Const && s.Decl.Role != decl.Local {
		return false
	}
	length, _ := v.Number()
	scale := s.Decl.Claim.Scale
	return scale.Single() && length == scale.Nanos()
}

// mayBeScaledUnseen reports whether a Duration is not shown to be real, and code that
// we do not see may multiply it by a unit. It may then be given a bare constant:
//
//	var Timeout time.Duration = 30
func (t *tracer) mayBeScaledUnseen(s *flow.Slot) bool {
	switch {
	case t.Verdict(s).Holds == decl.Real, t.Want(&s.Node).Real:
		return false
	case s.Decl.Foreign:
		return s.Decl.InModule && s.Decl.Tagged
	}
	mayBeReadUnseen := s.Decl.Exported() || len(s.Reads) == 0
	return mayBeReadUnseen && s.Decl.Role != decl.Param && !t.Have(&s.Node).Real
}

// checkScale holds a value against the time constant that multiplies or divides it.
func (t *tracer) checkScale(v *flow.Value) {
	f, operand := v.Factor, v.Args[0]
	// The constant time.Nanosecond is 1, so it says nothing of x in x / time.Nanosecond
	// or in x * 1000 * time.Nanosecond.
	isIdle := f.Unit == unit.Nano && (f.Divides || math.Abs(f.Plain) != 1)
	if f.Unit == 0 || isIdle {
		return
	}
	meeting, scale := Multiplied, f.Takes()
	switch {
	case f.Divides:
		meeting, scale = Divided, unit.Nano
	case f.Unit == unit.Nano:
		scale = unit.Nano
	case scale == 0: // With other factors, all that is sure is that the operand is no real Duration.
		scale = unit.Any &^ unit.Nano
	}
	// The constant may be a plain factor between two other units: micros / int64(time.Millisecond).
	asFactor := unit.Any.Before(f.Number()) &^ unit.Nano
	if (f.Divides || !v.Duration) && t.Have(operand).Scale&asFactor != 0 {
		scale |= asFactor
	}
	want := Side{Claim: clue.ByFormula.Says(scale), Name: code.Describe(f.Expr)}
	counts := accepts{bare: true, presumed: true}
	t.check(sink{want: want, use: v, operand: operand, meeting: meeting, accepts: counts})
}
