package infer

import (
	"cmp"
	"math"
	"slices"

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
	accepts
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
			metric := Side{Claim: r.MetricClaim(v), Name: v.Args[1].Describe(), Value: v.Args[1], Root: r.Root(v.Args[1])}
			t.check(sink{want: metric, use: v, operand: v.Args[0]})
		case flow.Method:
			_, name := r.Graph.Method(v.Expr)
			t.check(sink{want: durationSide("the receiver of " + name), use: v, operand: v.Args[0]})
		case flow.Scale:
			t.checkScale(v)
		case flow.Sum, flow.Pick, flow.Compare:
			t.checkOperands(v)
		case flow.Ratio: // Any other quotient of two times may be a rate.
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
	s, verdict := write.Slot, t.Verdict(write.Slot)
	at := sink{want: Side{Claim: verdict.Claim}, use: write, operand: write.Args[0]}
	switch {
	case s.Decl.Class == decl.Metric, verdict.Varies, s.Decl.Role == decl.Const && verdict.Open:
		return
	case write.Expr == nil && at.operand.Op == flow.Read:
		return // A link between two signatures has no code to change.
	case isFactor(s, at.operand):
		return
	case t.takesLength(s) && s.EncodedAs.Known():
		at.want.Claim, at.want.Name = s.EncodedAs, "the encoded field "+s.EncodedAs.Words
	case t.takesLength(s):
		at.want, at.bare = durationSide(""), t.mayBeScaledUnseen(s)
		if known.Waits[code.Qualified(s.Decl.Owner)] {
			at.want.Claim.Kind, at.want.Claim.Trust = unit.Span, proved
		}
	case s.Decl.Class == decl.Duration:
		at.want.Count, at.presumed = true, true
	case s.Decl.IsSecondsField() && verdict.Claim.Scale != unit.Second:
		// Whatever else its comment says, a field named ...Seconds takes no Duration.
		at.want.Claim, at.numbers = clue.ByHint.Claims(unit.Unit{Scale: unit.Second}, s.Decl.Name()), true
	case verdict.Claim.Source == clue.ByWriter && s.Decl.Foreign:
		at.numbers = true // Nothing there depends on the unit that its own package writes.
	case verdict.Claim.Source == clue.ByCastBack && s.Decl.Foreign && s.Decl.Temporal && at.operand.IsLiteral():
		at.want = durationSide("") // Its package casts it to a Duration.
	}
	if t.mayReject(at, at.operand) {
		at.want.Name, at.want.Slot = cmp.Or(at.want.Name, s.Describe()), s
		t.check(at)
	}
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
	length, _ := v.Number()
	return (s.Decl.Role == decl.Const || s.Decl.Role == decl.Local) && s.Decl.Claim.Scale.Single() && length == s.Decl.Claim.Scale.Nanos()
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
	return s.Decl.Role != decl.Param && (s.Decl.Exported() || len(s.Reads) == 0) && !t.Have(&s.Node).Real
}

// checkScale holds a value against the time constant that multiplies or divides it.
func (t *tracer) checkScale(v *flow.Value) {
	f, operand := v.Factor, v.Args[0]
	if f.Unit == 0 || f.Unit == unit.Nano && (f.Divides || math.Abs(f.Plain) != 1) {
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
	t.check(sink{want: want, use: v, operand: operand, meeting: meeting, accepts: accepts{bare: true, presumed: true}})
}

// checkOperands holds the operands of a sum or comparison against each other.
func (t *tracer) checkOperands(v *flow.Value) {
	x, y := v.Args[0], v.Args[1]
	if code.IsOrdering(v.Token) {
		if t.scaledIfSmall[t.Graph.PathOf(x.Expr)] || t.scaledIfSmall[t.Graph.PathOf(y.Expr)] {
			return
		}
		t.checkLimit(v, x)
		t.checkLimit(v, y)
	}
	left, right := t.Have(x), t.Have(y)
	isOrdered := v.Op == flow.Pick || code.IsOrdering(v.Token)
	kindsClash := isOrdered && !x.Duration && left.Kind.Clashes(right.Kind)
	switch {
	case !left.Scale.Clashes(right.Scale) && !kindsClash:
		return
	case left.Kind == unit.Part && right.Kind == unit.Part: // t.Hour()*100 + t.Minute()
		return
	case v.Op == flow.Sum && (roundsUp(v, x) || roundsUp(v, y)):
		return
	}
	if t.setsUnit(y, x) {
		x, y = y, x
	}
	if t.Root(y).Op == flow.Read && t.Root(y).Duration && x.Duration && !t.Have(x).Real {
		return // Beside a Duration that holds a count, one that is not shown to be real may hold a count too.
	}
	at := sink{want: t.SideOf(x), use: v, operand: y, meeting: Compared, accepts: accepts{bare: true}}
	if v.Op == flow.Sum || v.Op == flow.Ratio {
		at.meeting, at.want.Claim.Kind = Added, 0
	}
	if slices.ContainsFunc(v.Users, func(user *flow.Value) bool { return user.Op == flow.Write && user.Slot == at.want.Slot }) {
		at.want.Value = nil // In total += y, the total is a slot that y is written to.
	}
	t.check(at)
}

// setsUnit reports whether, of two operands whose units differ, x sets the unit
// and y is the one to change. The first property that only one of them has decides.
func (t *tracer) setsUnit(x, y *flow.Value) bool {
	properties := func(v *flow.Value) []bool {
		h, root := t.Have(v), t.Root(v)
		isRealDuration := v.Duration && h.Scale == unit.Nano
		isStored := root.Op == flow.Read && root.Slot.Decl.Role != decl.Result // A call is easier to change.
		return []bool{isRealDuration, !h.Cast, h.Trust.IsDeclared(), isStored}
	}
	ofY := properties(y)
	for i, ofX := range properties(x) {
		if ofX != ofY[i] {
			return ofX
		}
	}
	return false
}

// checkLimit holds a constant against the real Duration d that it is compared with:
//
//	time.Since(start) > 5000
func (t *tracer) checkLimit(comparison, d *flow.Value) {
	h, limit := t.Have(d), comparison.Peer(d)
	isReal := d.Duration && h.Scale == unit.Nano && h.Real && !h.MayBeCount()
	if isReal && limit.Const != nil {
		t.check(sink{want: durationSide("the comparison with " + d.Describe()), use: comparison, operand: limit})
	}
}

// findScaledIfSmall returns the Durations that are compared with a constant in
// order to tell a count from a real length:
//
//	if d < 1000 { d *= time.Second }
func (r *Result) findScaledIfSmall() map[*flow.Path]bool {
	found := map[*flow.Path]bool{}
	for _, v := range r.Graph.Values {
		if v.Op == flow.Copy && v.Args[0].Op == flow.Narrowed && r.Want(v).Counted {
			found[r.Graph.PathOf(v.Expr)] = true
		}
	}
	return found
}

// roundsUp reports whether sum is part of (x + step - 1) / step, where the constant
// step says nothing of x that the division does not.
func roundsUp(sum, step *flow.Value) bool {
	for range 2 {
		if len(sum.Users) != 1 {
			return false
		}
		sum = sum.Users[0]
		if sum.Op == flow.Scale {
			divisor, _ := step.Number()
			return math.Abs(sum.Factor.Number()*divisor-1) < 1e-9
		}
	}
	return false
}
