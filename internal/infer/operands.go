package infer

import (
	"math"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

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
	root := t.Root(y)
	readsDuration := root.Op == flow.Read && root.Duration
	if readsDuration && x.Duration && !t.Have(x).Real {
		return // Beside a Duration that holds a count, one that is not shown to be real may hold a count too.
	}
	at := sink{want: t.SideOf(x), use: v, operand: y, meeting: Compared, accepts: accepts{bare: true}}
	if v.Op == flow.Sum || v.Op == flow.Ratio {
		at.meeting, at.want.Claim.Kind = Added, 0
	}
	writesBack := func(user *flow.Value) bool { return user.Op == flow.Write && user.Slot == at.want.Slot }
	if slices.ContainsFunc(v.Users, writesBack) {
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
	isReal := h.Scale == unit.Nano && h.Real && !h.MayBeCount()
	if d.Duration && isReal && limit.Const != nil {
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
