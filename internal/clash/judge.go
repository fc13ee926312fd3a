package clash

import (
	"cmp"
	"math"
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// A place is what a value is judged against.
type place struct {
	Side
	use        *flow.Value
	operand    *flow.Value
	meeting    Meeting
	needsProof bool // nanoseconds are wrong only if they are proved
	takesBare  bool // a bare constant is not wrong
}

type judge struct {
	*solve.Solution
	rules         *belief.Rules
	clashes       []Clash
	found         []*flow.Value       // the sites of the mistakes in the value being traced
	scaledIfSmall map[*flow.Path]bool // the Durations that a branch multiplies after testing them
	traced        map[tracing][]*flow.Value
}

// Find judges every use of every value, in the order of the source.
func Find(solution *solve.Solution, rules *belief.Rules) []Clash {
	j := &judge{Solution: solution, rules: rules, traced: map[tracing][]*flow.Value{}, scaledIfSmall: map[*flow.Path]bool{}}
	for _, v := range j.Values {
		if v.Op == flow.Copy && v.Args[0].Op == flow.Narrowed && j.Want(v).Has(solve.Counted) {
			j.scaledIfSmall[j.PathOf(v.Expr)] = true
		}
	}
	for _, v := range j.Values {
		switch v.Op {
		case flow.Write:
			j.write(v)
		case flow.Sample:
			if claim := j.MetricClaim(v); claim.Known() {
				metric := Side{Claim: claim, Subject: belief.Subject{Name: v.Args[1].Describe()}, Value: v.Args[1]}
				j.blame(&place{Side: metric, use: v, operand: v.Args[0]})
			}
		case flow.Method:
			_, name := j.Method(v.Expr)
			p := &place{use: v, operand: v.Args[0]}
			p.Subject = belief.Subject{Part: belief.Receiver, Name: name}
			p.wantDuration(true)
			j.blame(p)
		case flow.Scale:
			j.scale(v)
		case flow.Sum, flow.Pick, flow.Compare:
			j.meet(v)
		case flow.Ratio: // any other quotient of times may be a rate
			if j.Have(v.Args[0]).Kind == unit.Instant && j.Have(v.Args[1]).Kind == unit.Span {
				j.meet(v)
			}
		}
	}
	j.keepPromise()
	return j.clashes
}

// wantDuration makes p a place for a Duration, proved real or only presumed.
func (p *place) wantDuration(proved bool) {
	p.Claim, p.Duration = belief.Type.Claims(unit.Unit{Scale: unit.Nano}, "time.Duration"), true
	if p.Grade = belief.Prose; proved {
		p.Grade = belief.Declared
	}
}

// write judges a value against the slot that it is stored in.
func (j *judge) write(v *flow.Value) {
	s, verdict := v.Slot, j.Verdict(v.Slot)
	p := &place{Side: Side{Claim: verdict.Claim, Slot: s}, use: v, operand: v.Args[0]}
	have := j.Have(p.operand)
	switch {
	case s.Class == decl.Metric, v.Expr == nil && p.operand.Op == flow.Read: // a link, with no code to blame
		return
	case s.Role == decl.Const && p.operand.Op == flow.Source && p.operand.Claim.Source == belief.Writer && j.rules.Apply(belief.ConstantIsNoAmount, v):
		return
	case (s.Role == decl.Const || s.Role == decl.Local) && isUnit(p.operand, verdict.Scale) && j.rules.Apply(belief.ConstantIsNoAmount, v):
		return
	case s.Role == decl.Const && verdict.Source.Inferred(), s.Role == decl.Local && !verdict.Settled:
		return
	case s.Class == decl.Duration && s.EncodedAs.Known() && verdict.Holds != decl.Count && verdict.Leeway == 0:
		p.Claim, p.Subject = s.EncodedAs, belief.Subject{Part: belief.JSONKey, Name: s.EncodedAs.Words}
	case s.Class == decl.Duration && verdict.Leeway == 0 && verdict.Holds != decl.Count && (verdict.Source == belief.Nowhere || verdict.Scale == unit.Nano):
		isReal := verdict.Holds == decl.Real || j.Want(&s.Node).Has(solve.Real)
		p.wantDuration(isReal)
		if p.Dissent = verdict.Dissent; !isReal && j.Want(&s.Node).Has(solve.CastOut) && have.Has(solve.Inferred) {
			p.Dissent = unit.Any // A reader casts it back, and so gets the number as it was.
		}
		mayBeScaledUnseen := !s.Foreign && s.Exported() && s.Role != decl.Param && !j.Have(&s.Node).Has(solve.Real) || s.InModule && s.Tagged
		p.takesBare = !isReal && mayBeScaledUnseen && have.Has(solve.Bare) && j.rules.Apply(belief.ScaledByImporters, v)
		if wantsSpan(s) {
			p.Kind = unit.Span
		}
	case verdict.Leeway == decl.Unread && s.Temporal && have.Scale == unit.Nano && have.Has(solve.Crossed): // the other writers show the unit
	case verdict.Leeway != 0 || !verdict.Known():
		return
	case verdict.Source == belief.Cast && s.Foreign && s.Temporal && p.operand.Const != nil && !have.Known():
		p.wantDuration(false)
	default:
		p.Count = s.Class == decl.Duration
		p.needsProof = p.Count
	}
	if j.suspects(p, p.operand) {
		p.Subject = cmp.Or(p.Subject, s.Subject())
		j.blame(p)
	}
}

// isUnit reports whether v is the length of one unit, as in Millis(time.Millisecond).
// A constant or local that is named for that unit then holds a factor.
func isUnit(v *flow.Value, scale unit.Scale) bool {
	length, _ := v.Number()
	return scale.Single() && length == scale.Nanos()
}

// wantsSpan reports whether a Duration cannot be an offset from the epoch.
func wantsSpan(s *flow.Slot) bool {
	_, waits := known.Waits[code.Qualified(s.Owner)]
	return waits || clue.Lasting(s.Name())
}

// scale judges a value against the time constant that multiplies or divides it.
func (j *judge) scale(v *flow.Value) {
	f, operand := v.Factor, v.Args[0]
	if f.Unit == 0 || f.Unit == unit.Nano && (f.Divides || math.Abs(f.Plain) != 1) {
		return
	}
	p := &place{use: v, operand: operand, meeting: Multiplied, needsProof: true, takesBare: true}
	p.Subject.Name, p.Claim = code.Describe(f.Expr), belief.Formula.Says(f.Takes())
	switch {
	case f.Divides:
		p.meeting, p.Scale = Divided, unit.Nano
	case p.Scale == 0:
		p.Scale = unit.Any &^ unit.Nano
	}
	asFactor := unit.Any.Before(f.Number()) &^ unit.Nano
	if (f.Divides || !v.Duration) && j.Have(operand).Scale&asFactor != 0 && j.rules.Apply(belief.UnitAsFactor, v) {
		p.Scale |= asFactor
	}
	j.blame(p)
}

// meet judges the operands of a sum or comparison against each other.
func (j *judge) meet(v *flow.Value) {
	x, y := v.Args[0], v.Args[1]
	meeting := Compared
	if v.Op == flow.Sum || v.Op == flow.Ratio {
		meeting = Added
	}
	left, right := j.Have(x), j.Have(y)
	if code.IsOrdering(v.Token) {
		if j.scaledIfSmall[j.PathOf(x.Expr)] || j.scaledIfSmall[j.PathOf(y.Expr)] {
			return // The test tells a count from a real Duration.
		}
		j.limit(v, x)
		j.limit(v, y)
	}
	kindsClash := (v.Op == flow.Pick || code.IsOrdering(v.Token)) && !x.Duration && left.Kind.Clashes(right.Kind) && left.Known() && right.Known()
	switch {
	case !left.Scale.Clashes(right.Scale) && !kindsClash,
		left.Kind == unit.Part && right.Kind == unit.Part && j.rules.Apply(belief.ClockDigits, v),
		v.Op == flow.Sum && (roundsBy(v, x) || roundsBy(v, y)) && j.rules.Apply(belief.RoundingStep, v):
		return
	}
	if j.prevails(y, x) {
		x, y = y, x
	}
	p := &place{Side: SideOf(j.Solution, x), use: v, operand: y, meeting: meeting, takesBare: true}
	if meeting == Added {
		p.Kind = 0
	}
	if slices.ContainsFunc(v.Users, func(use *flow.Value) bool { return use.Op == flow.Write && use.Slot == p.Slot }) {
		p.Value = nil // In total += y, the total is a place that y is written to.
	}
	j.blame(p)
}

// limit judges a constant that a real Duration is compared with. One that the branch
// goes on to multiply is compared with it on purpose, to tell a count from a real one.
func (j *judge) limit(test, d *flow.Value) {
	have := j.Have(d)
	if test.Peer(d).Const == nil || !d.Duration || have.Scale != unit.Nano || !have.Has(solve.Real) || have.Has(solve.Countlike) {
		return
	}
	p := &place{use: test, operand: test.Peer(d)}
	p.Subject = belief.Subject{Part: belief.Limit, Name: d.Describe()}
	p.wantDuration(true)
	j.blame(p)
}

// roundsBy reports whether sum is in (x + step - 1) / step, where the constant
// step says nothing of x that the division does not.
func roundsBy(sum, step *flow.Value) bool {
	for range 2 {
		if len(sum.Users) != 1 {
			return false
		}
		if sum = sum.Users[0]; sum.Op == flow.Scale {
			divisor, _ := step.Number()
			return math.Abs(sum.Factor.Number()*divisor-1) < 1e-9
		}
	}
	return false
}
