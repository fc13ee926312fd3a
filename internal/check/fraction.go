package check

import (
	"go/token"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// findBadFraction looks at two neighbouring fields or arguments that take whole
// seconds and the fraction beside them, as those of time.Unix do.
func (r *run) findBadFraction(seconds, fraction *flow.Value) {
	if seconds.Slot.Parent != fraction.Slot.Parent || seconds.Body != fraction.Body || fraction.Slot.Role == decl.Local ||
		!clue.Fraction(fraction.Slot.Name()) || !clue.Lone(seconds.Slot.Subject().Name) || r.Verdict(seconds.Slot).Scale != unit.Second || !r.Verdict(fraction.Slot).Known() {
		return
	}
	// The paths of n / 1000 and n % 1000, or of t.Unix() and t.UnixNano(), have the same base.
	whole, rest := seconds.Origin(), fraction.Origin()
	if rest.Op == flow.Scale && rest.Args[0].Origin().Op == flow.Modulo {
		rest = rest.Args[0].Origin()
	}
	if whole.Expr == nil || rest.Expr == nil || !r.DerivesFrom(r.PathOf(whole.Expr).Of, r.PathOf(rest.Expr).Of) {
		return
	}
	place, scale := name(fraction.Slot.Subject()), r.Verdict(fraction.Slot).Scale
	most := r.Size(fraction).Most * scale.Nanos()
	// d.Nanoseconds() is all of a Duration, and t.UnixNano() all of a Time. Other methods of a Time may give a part.
	kind := r.Have(fraction).Kind
	isWhole := rest.Op == flow.Method && kind != unit.Part || rest.InPackage("time") && kind == unit.Instant
	switch all, _ := r.Method(rest.Expr); {
	case rest.Op == flow.Modulo && r.PathOf(whole.Expr).Name == token.QUO && most > 0 && (most < 5e8 || most > 1e9):
		// Whatever n counts, n % 1000 must span a second if n / 1000 is in seconds.
		message := fraction.Describe() + " is what is left of a second, but " + place + " takes it for at most " + r.Size(fraction).In(unit.Unit{Scale: scale})
		r.report(fraction.Expr, nil, message, nil)
	case isWhole && all != nil && r.PathOf(rest.Expr).With == nil:
		r.report(fraction.Expr, nil, place+" takes only the fraction of a second, but is given all of "+code.Describe(all)+
			", whose seconds are in "+name(seconds.Slot.Subject())+" already", nil)
	}
}
