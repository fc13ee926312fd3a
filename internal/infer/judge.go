package infer

import (
	"cmp"
	"go/ast"
	"go/token"
	"math"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Meeting is the way in which two units meet.
type Meeting uint8

// The meetings.
const (
	Stored     Meeting = iota // the value is assigned, passed, returned, printed or sampled
	Compared                  // with another value, or picked by min or max
	Added                     // to another value, or subtracted from or divided by it
	Multiplied                // by a time constant
	Divided                   // by a time constant
)

// A Clash is a value that cannot be in the unit of the place that it reaches.
type Clash struct {
	Site       *Value // where the mistake is made
	Use        *Value // where the two meet
	Have, Want Side
	Meeting    Meeting
	Direct     bool // Site is the very operand of Use
}

// A place is what a value is judged against.
type place struct {
	Side
	use        *Value
	operand    *Value
	meeting    Meeting
	needsProof bool // nanoseconds are wrong only if they are proved
	promised   bool // a Duration is wrong whatever else is known
	takesBare  bool // a bare constant is not wrong
}

type judge struct {
	clashes []Clash
	found   []*Value // the sites of the mistakes in the value being traced
	traced  map[tracing][]*Value
}

func (in *inference) judge() []Clash {
	j := &judge{traced: map[tracing][]*Value{}}
	for _, v := range in.inSourceOrder() {
		switch v.Op {
		case Write:
			j.write(v)
		case Sample:
			if claim := v.metricClaim(); claim.Known() {
				j.blame(&place{Side: Side{Claim: claim, Name: describeValue(v.Args[1])}, use: v, operand: v.Args[0]})
			}
		case Method:
			name := "the receiver of " + ast.Unparen(v.Expr.(*ast.CallExpr).Fun).(*ast.SelectorExpr).Sel.Name
			j.blame(&place{Side: durationSide(name), use: v, operand: v.Args[0]})
		case Scale:
			j.scale(v)
		case Sum, Pick, Compare:
			j.meet(v)
		case Ratio: // any other quotient of times may be a rate
			if v.Args[0].have.Kind == unit.Instant && v.Args[1].have.Kind == unit.Span {
				j.meet(v)
			}
		}
	}
	return j.clashes
}

// inSourceOrder returns the values of each body in the order they were made.
// One mistake may reach several uses, and the first is the one to name.
func (in *inference) inSourceOrder() []*Value {
	ordered := slices.Clone(in.values)
	slices.SortFunc(ordered, func(a, b *Value) int { return cmp.Compare(a.serial, b.serial) })
	return ordered
}

func durationSide(name string) Side {
	return Side{Name: name, Duration: true, Claim: unit.Claim{Unit: unit.Unit{Scale: unit.Nano}, Source: unit.Type}}
}

func (j *judge) write(v *Value) {
	s := v.slot
	p := &place{Side: Side{Claim: s.Claim}, use: v, operand: v.Args[0], promised: s.promised()}
	switch {
	case s.class == classMetric, v.Expr == nil && v.Args[0].Op == Read:
		return
	case s.role == roleConst && p.operand.Op == Source && p.operand.claim.Source == unit.Writer: // hours = 60 * 60 is a factor
		return
	case s.role == roleConst && s.Source.Inferred(), s.role == roleLocal && !s.settled:
		return
	case s.class == classDuration && s.encodedAs.Known() && !s.Known() && !s.Lenient:
		p.Claim, p.Name = s.encodedAs, "the JSON key "+s.encodedAs.Detail
	case s.class == classDuration && (s.Source == unit.Nowhere || s.Scale == unit.Nano):
		if s.Lenient || s.carrier && !s.hub.want.has(proved) && p.operand.have.has(inferred) {
			return
		}
		p.Side, p.takesBare = durationSide(""), s.mayBeScaledElsewhere()
		if s.wantsSpan() {
			p.Kind = unit.Span
		}
	case p.promised && s.Scale != unit.Second:
		p.Claim = unit.Claim{Unit: unit.Unit{Scale: unit.Second}, Source: unit.Hint}
		if !p.operand.have.has(crossed) && p.operand.have.Scale&unit.Nano == 0 {
			return
		}
	case s.Lenient || !s.Known():
		return
	case s.Source == unit.Cast && s.foreign && s.temporal && p.operand.Const != nil && !p.operand.have.Known():
		p.Side = durationSide("")
	default:
		p.Count, p.TakesInteger = s.class == classDuration, s.takesInteger
		p.needsProof = p.Count
	}
	if p.suspects(p.operand) {
		p.Name = cmp.Or(p.Name, s.name())
		j.blame(p)
	}
}

// mayBeScaledElsewhere reports whether a Duration that nothing here proves real
// is open to importers, which may multiply it by a unit.
func (s *slot) mayBeScaledElsewhere() bool {
	open := s.isExported() && s.role != roleParam
	return !s.Proved && !s.foreign && open && !s.hub.want.has(proved) && !s.hub.have.has(proved)
}

// wantsSpan reports whether a Duration cannot be an offset from the epoch.
func (s *slot) wantsSpan() bool {
	_, waits := known.Waits[code.Qualified(s.owner)]
	return waits || s.obj != nil && clue.Lasting(s.obj.Name())
}

func (j *judge) scale(v *Value) {
	f, operand := v.Factor, v.Args[0]
	if f.Unit == 0 || f.Unit == unit.Nano && f.Divides {
		return
	}
	p := &place{use: v, operand: operand, meeting: Multiplied, needsProof: true, takesBare: true}
	p.Name, p.Source, p.Scale = code.Describe(f.Expr), unit.Formula, f.Takes()
	step := f.Unit.Nanos()
	switch {
	case f.Divides:
		p.meeting, p.Scale, step = Divided, unit.Nano, 1/step
	case p.Scale == 0:
		p.Scale = unit.Any &^ unit.Nano
	}
	if f.Divides || !v.Duration {
		p.Scale |= unit.Any.Before(step*f.Plain) &^ unit.Nano // used as a plain factor
	}
	if f.Unit != unit.Nano || math.Abs(f.Plain) == 1 {
		j.blame(p)
	}
}

// meet judges the operands of a sum or comparison against each other.
func (j *judge) meet(v *Value) {
	x, y := v.Args[0], v.Args[1]
	meeting := Compared
	e, binary := v.Expr.(*ast.BinaryExpr)
	if binary && e.Op.Precedence() > token.EQL.Precedence() {
		meeting = Added
	}
	kindsClash := (!binary || isOrdering(e.Op)) && !x.Duration && x.have.Kind.Clashes(y.have.Kind) && x.have.Known() && y.have.Known()
	if !x.have.Scale.Clashes(y.have.Scale) && !kindsClash || x.have.has(hinted) && y.have.has(hinted) {
		return
	}
	if x.have.Kind == unit.Part && y.have.Kind == unit.Part || v.Op == Sum && v.want.has(counted) && x.Duration {
		return // digits of a clock packed together, or counts of which one is only presumed real
	}
	if v.Op == Sum && (roundsBy(v, x) || roundsBy(v, y)) {
		return
	}
	if credit(x) < credit(y) {
		x, y = y, x
	}
	if count := y.Uncopied(); count.Op == Read && count.Duration && x.Duration && !x.have.has(proved) {
		return // beside one Duration that holds a count, another may too
	}
	p := &place{Side: SideOf(x), use: v, operand: y, meeting: meeting, takesBare: true}
	if meeting == Added {
		p.Kind = 0
	}
	j.blame(p)
}

// roundsBy reports whether sum is in (x + step - 1) / step, where the constant
// step says nothing of x that the division does not.
func roundsBy(sum, step *Value) bool {
	for range 2 {
		if len(sum.users) != 1 {
			return false
		}
		if sum = sum.users[0]; sum.Op == Scale {
			divisor, _ := step.Number()
			return math.Abs(sum.Factor.Plain*divisor-1) < 1e-9
		}
	}
	return false
}

// credit ranks how far an operand's unit is to be believed over the other's.
func credit(v *Value) int {
	switch e := v.have; {
	case v.Duration && e.Scale == unit.Nano:
		return 5
	case e.has(crossed):
		return 0
	case e.has(inferred | hinted):
		return 1
	case rootOf(v).Op == Read && rootOf(v).slot.role != roleResult:
		return 4 // a declaration is harder to change than a call
	}
	return 3
}
