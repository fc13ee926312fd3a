package check

import (
	"go/token"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// findBadFractions looks at each two neighbouring fields or arguments that take whole
// seconds and the fraction beside them, as those of time.Unix do.
func (r *run) findBadFractions() {
	var previous *flow.Value
	for _, v := range r.Graph.Values {
		if v.Op != flow.Write || v.Expr == nil {
			continue
		}
		if previous != nil && r.areSecondsAndFraction(previous, v) {
			r.findBadFraction(previous, v)
		}
		previous = v
	}
}

// areSecondsAndFraction reports whether two writes fill a pair such as Seconds and Nanos.
func (r *run) areSecondsAndFraction(seconds, fraction *flow.Value) bool {
	areNeighbours := seconds.Slot.Parent == fraction.Slot.Parent && seconds.Body == fraction.Body
	if !areNeighbours || fraction.Slot.Decl.Role == decl.Local {
		return false
	}
	areNamedSo := clue.NamesFraction(fraction.Slot.Decl.Name()) && clue.IsOneWord(seconds.Slot.Decl.Name())
	return areNamedSo && r.Verdict(seconds.Slot).Claim.Scale == unit.Second && r.Verdict(fraction.Slot).Claim.Known()
}

// findBadFraction finds a fraction that is in the wrong unit, or is the whole time again:
//
//	time.Unix(ms/1000, ms%1000)
//	Stamp{Seconds: t.Unix(), Nanos: int32(t.UnixNano())}
func (r *run) findBadFraction(seconds, fraction *flow.Value) {
	whole, rest := seconds.Origin(), fraction.Origin()
	if rest.Op == flow.Scale && rest.Args[0].Origin().Op == flow.Modulo {
		rest = rest.Args[0].Origin()
	}
	if whole.Expr == nil || rest.Expr == nil {
		return
	}
	// Both must be made of one thing: the n of n / 1000 and n % 1000, or the t of t.Unix() and t.UnixNano().
	wholePath, restPath := r.Graph.PathOf(whole.Expr), r.Graph.PathOf(rest.Expr)
	if !r.Graph.DerivesFrom(wholePath.Of, restPath.Of) {
		return
	}
	name, scale := fraction.Slot.Describe(), r.Verdict(fraction.Slot).Claim.Scale

	// Whatever n counts, n % 1000 must span a second if n / 1000 is in seconds.
	if rest.Op == flow.Modulo && wholePath.Name == token.QUO {
		size := r.Size(fraction)
		if nanos := size.Most * scale.Nanos(); size.Known() && (nanos < 5e8 || nanos > 1e9) {
			r.reportf(fraction, "%s is what is left of a second, but %s takes it for at most %s",
				fraction.Describe(), name, size.In(unit.Unit{Scale: scale}))
		}
		return
	}

	// The fraction must not be the whole time again. A method such as t.Nanosecond() gives only a part.
	kind := r.Have(fraction).Kind
	isAllOfDuration := rest.Op == flow.Method && kind != unit.Part // d.Nanoseconds()
	isAllOfTime := rest.InPackage("time") && kind == unit.Instant  // t.UnixNano()
	if !isAllOfDuration && !isAllOfTime {
		return
	}
	if receiver, _ := r.syntax.Method(rest.Expr); receiver != nil && restPath.With == nil {
		r.reportf(fraction,
			"%s takes only the fraction of a second, but is given all of %s, whose seconds are in %s already",
			name, code.Describe(receiver), seconds.Slot.Describe())
	}
}
