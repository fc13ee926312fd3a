package infer

import (
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// maxTrace bounds the copies and conversions between a mistake and its use.
const maxTrace = 1000

// A tracing is one Merge looked into for one sort of place. Doing it again
// would find the same arms.
type tracing struct {
	merge                                     *Value
	want                                      unit.Unit
	duration, needsProof, promised, takesBare bool
}

// suspects reports whether some path to v may be wrong for p.
func (p *place) suspects(v *Value) bool {
	e := v.have
	return e.Scale&^p.Scale != 0 || e.Known() && p.Kind != 0 && e.Kind&^p.Kind != 0 ||
		p.Duration && !p.takesBare && e.has(bare) || p.promised && e.has(cast)
}

// rejects reports whether all that is known of v is wrong for p.
func (p *place) rejects(v *Value) bool {
	e := v.have
	switch {
	case !e.Known():
		return p.promised && e.has(cast) && e.has(crossed) && !v.Duration && !e.has(quotient) && v.IsCast() ||
			p.Duration && !p.takesBare && e.has(bare) && (v.Const != nil || v.Op == Read && v.slot.isBare())
	case e.has(hinted) && (p.Source == unit.Hint || p.Claim.Doubtful):
		return false
	case e.has(inferred) && p.Source.Inferred() && !p.Duration && !p.isCallChain(v):
		return false // one wrong conclusion would spread to all that it touches
	case !e.Scale.Clashes(p.Scale) && e.Kind == unit.Span && rootOf(v).mayBeOffset():
		return false
	case !p.promised && !p.Duration && rootOf(v).mayHold(p.Scale):
		return false
	case p.needsProof && e.Scale&unit.Nano != 0 && (v.Duration || e.has(crossed)) && !e.has(proved) && !isNumber(v):
		return false
	}
	return !p.Accepts(e.Unit)
}

// mayBeOffset reports whether a length of time may be one since the epoch:
// t.Sub(epoch), or a constant that stands for never.
func (v *Value) mayBeOffset() bool {
	if v.Op == Method {
		v = rootOf(v.Args[0])
	}
	length, _ := v.Number()
	return length > 1e18 || code.Qualified(v.Object()) == "time.Sub"
}

// mayHold reports whether v reads a Duration whose comment says that it is a
// count of that scale, and of which no code says otherwise.
func (v *Value) mayHold(scale unit.Scale) bool {
	return v.Op == Read && v.slot.describedAs&scale != 0 && !v.have.has(proved) && !v.slot.hub.have.has(proved)
}

// isCallChain reports whether two inferred units may be held against each other.
// A field may be put to several uses, but a parameter whose unit its own
// function shows has one: it is judged against another parameter that is handed
// on, and against anything if another package casts it to a Duration.
func (p *place) isCallChain(v *Value) bool {
	if p.use.Op != Write || p.use.slot.role != roleParam {
		return false
	}
	from := v.through(Copy, Convert, Scale)
	return p.Source == unit.Cast && p.use.slot.foreign || p.Source == unit.Reader && from.Op == Read && from.slot.role == roleParam
}

// isNumber reports whether v's nanoseconds are those of a number that was never
// a Duration, such as a UnixNano.
func isNumber(v *Value) bool {
	root := rootOf(v)
	return !root.Duration && !root.have.has(crossed)
}

// blame reports the operand of p if it is wrong. It looks for where the mistake
// is made: the cast that lacks a scale, the constant, or the one arm of a merge.
// One site may clash with several uses; each is kept, as the user may silence some.
func (j *judge) blame(p *place) {
	j.found = nil
	top := j.trace(p, p.operand, p.operand)
	seen := map[*Value]bool{}
	for _, site := range j.found {
		if site.Expr != nil && !seen[site] {
			seen[site] = true
			j.clashes = append(j.clashes, Clash{
				Site: site, Use: p.use, Have: SideOf(site), Want: p.Side, Meeting: p.meeting, Direct: top == p.operand,
			})
		}
	}
}

// trace follows v back. Top is the outermost expression that still stands for it.
func (j *judge) trace(p *place, v, top *Value) *Value {
	for steps := 0; steps < maxTrace && p.suspects(v); steps++ {
		if top.Expr == nil {
			top = v
		}
		wrong := p.rejects(v)
		certain := wrong && (!v.have.has(unknown) || !v.have.Known())
		switch {
		case v.Const != nil, certain && v.IsCast():
			if wrong {
				j.found = append(j.found, v)
			}
			return top
		case v.Op == Convert:
			if v.IsCast() {
				top = v
			}
			v = v.Args[0]
		case v.Op == Copy, v.Op == Merge && len(v.Args) == 1:
			if certain && v.Args[0].want.Scale&^p.Scale != 0 && v.Args[0].want.has(firm|proved) && len(v.Args[0].users) > 1 {
				j.found = append(j.found, top) // other uses want it as it is
				return top
			}
			v = v.Args[0]
		case v.Op == Read && v.slot.role == roleLocal && !v.slot.settled && len(v.slot.hub.Args) == 1 && v.have.has(crossed|bare):
			v = v.slot.hub.Args[0].Args[0]
		case v.Op == Merge && (!certain || v.have.has(crossed) || top.Expr == nil):
			j.traceArms(p, v)
			return nil
		case (v.Op == Sum || v.Op == Pick) && v.have.has(crossed) && v.Args[0].have.Known() != v.Args[1].have.Known():
			v = v.Args[slices.IndexFunc(v.Args, func(arg *Value) bool { return arg.have.Known() })]
			top = v
		default:
			if wrong {
				j.found = append(j.found, top)
			}
			return top
		}
	}
	return nil
}

func (j *judge) traceArms(p *place, merge *Value) {
	key := tracing{merge, p.Unit, p.Duration, p.needsProof, p.promised, p.takesBare}
	sites, done := j.traced[key]
	if done || merge.opaque {
		j.found = append(j.found, sites...)
		return
	}
	j.traced[key] = nil
	earlier := j.found
	j.found = nil
	for _, arm := range merge.Args {
		j.trace(p, arm, arm)
	}
	slices.SortFunc(j.found, func(a, b *Value) int { return int(a.serial - b.serial) })
	j.traced[key] = slices.Compact(j.found)
	j.found = append(earlier, j.traced[key]...)
}
