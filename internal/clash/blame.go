package clash

import (
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// maxTrace bounds the copies and conversions between a mistake and its use.
const maxTrace = 1000

// A tracing is one Merge looked into for one sort of place. Doing it again
// would find the same arms.
type tracing struct {
	merge                           *flow.Value
	want                            unit.Unit
	duration, needsProof, takesBare bool
}

// suspects reports whether some path to v may be wrong for p.
func (j *judge) suspects(p *place, v *flow.Value) bool {
	e := j.Have(v)
	return e.Scale&^p.Scale != 0 || e.Known() && p.Kind != 0 && e.Kind&^p.Kind != 0 ||
		p.Duration && !p.takesBare && e.Has(solve.Bare)
}

// rejects reports whether all that is known of v is wrong for p.
func (j *judge) rejects(p *place, v *flow.Value) bool {
	e := j.Have(v)
	switch {
	case !e.Known():
		return p.Duration && !p.takesBare && e.Has(solve.Bare) && (v.Const != nil || v.Op == flow.Read && j.Verdict(v.Slot).IsBare())
	case p.Accepts(e.Unit):
		return false
	}
	isPresumed := e.Scale&unit.Nano != 0 && (v.Duration || e.Has(solve.Crossed)) && !e.Has(solve.Real) && !j.isNumber(v)
	return !p.needsProof || !isPresumed || !j.rules.Apply(belief.UnprovedDuration, v)
}

// isNumber reports whether v's nanoseconds are those of a number that was never
// a Duration, such as a UnixNano.
func (j *judge) isNumber(v *flow.Value) bool {
	root := j.Root(v)
	return !root.Duration && !j.Have(root).Has(solve.Crossed)
}

// blame reports the operand of p if it is wrong. It looks for where the mistake
// is made: the cast that lacks a scale, the constant, or the one arm of a merge.
// One site may clash with several uses; each is kept, as the user may silence some.
func (j *judge) blame(p *place) {
	j.found = nil
	top := j.trace(p, p.operand, p.operand)
	seen := map[*flow.Value]bool{}
	for _, site := range j.found {
		if site.Expr != nil && !seen[site] {
			seen[site] = true
			c := Clash{Site: site, Use: p.use, Have: SideOf(j.Solution, site), Want: p.Side, Meeting: p.meeting, Direct: top == p.operand}
			j.hear(&c)
			j.clashes = append(j.clashes, c)
		}
	}
}

// trace follows v back. Top is the outermost expression that still stands for it.
func (j *judge) trace(p *place, v, top *flow.Value) *flow.Value {
	for steps := 0; steps < maxTrace && j.suspects(p, v); steps++ {
		if top.Expr == nil {
			top = v
		}
		wrong := j.rejects(p, v)
		certain := wrong && (!j.Have(v).Has(solve.Unknown) || !j.Have(v).Known())
		switch {
		case wrong && p.meeting == Multiplied && v.Const != nil && j.Have(v).Has(solve.Real) && j.rules.Apply(belief.BlameTheUse, v):
			j.found = append(j.found, top) // a real Duration is right until it is scaled again
			return top
		case v.Const != nil, certain && v.IsCast():
			if wrong {
				j.found = append(j.found, v)
			}
			return top
		case v.Op == flow.Convert:
			if v.IsCast() {
				top = v
			}
			v = v.Args[0]
		case v.Op == flow.Copy, v.Op == flow.Narrowed, v.Op == flow.Merge && len(v.Args) == 1:
			if certain && j.Want(v.Args[0]).Scale&^p.Scale != 0 && j.Want(v.Args[0]).Grade > belief.Prose && len(v.Args[0].Users) > 1 &&
				j.rules.Apply(belief.BlameTheUse, v) {
				j.found = append(j.found, top) // other uses want it as it is
				return top
			}
			v = v.Args[0]
		case v.Op == flow.Read && v.Keeps() && len(v.Slot.Writes) == 1 && !j.Verdict(v.Slot).Settled && j.Have(v).Has(solve.Crossed|solve.Bare):
			v = v.Slot.Writes[0].Args[0]
		case v.Op == flow.Merge && (!certain || j.Have(v).Has(solve.Crossed) || top.Expr == nil):
			j.traceArms(p, v)
			return nil
		case (v.Op == flow.Sum || v.Op == flow.Pick) && j.Have(v).Has(solve.Crossed) && j.Have(v.Args[0]).Known() != j.Have(v.Args[1]).Known():
			v = v.Args[slices.IndexFunc(v.Args, func(arg *flow.Value) bool { return j.Have(arg).Known() })]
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

func (j *judge) traceArms(p *place, merge *flow.Value) {
	key := tracing{merge, p.Unit, p.Duration, p.needsProof, p.takesBare}
	sites, done := j.traced[key]
	if done {
		j.found = append(j.found, sites...)
		return
	}
	j.traced[key] = nil
	earlier := j.found
	j.found = nil
	for _, arm := range merge.Args {
		j.trace(p, arm, arm)
	}
	slices.SortFunc(j.found, func(a, b *flow.Value) int { return a.ID - b.ID })
	j.traced[key] = slices.Compact(j.found)
	j.found = append(earlier, j.traced[key]...)
}
