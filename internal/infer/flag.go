package infer

import (
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// flag handles the functions of flag, pflag and their forks, which it knows by
// their parameters: IntVar(p, name, value, usage) and Int(name, value, usage).
func (w *walker) flag(c *call) (*Value, bool) {
	name, value, usage := c.argument("name"), c.argument("value"), c.argument("usage")
	if name < 0 || value < 0 || usage < 0 {
		return nil, false
	}
	class := w.classOf(c.sig.Params().At(value).Type())
	if !class.numeric() {
		return nil, false
	}
	flagName, help := w.phrase(c.Args[name], "."), w.phrase(c.Args[usage], " ")
	var given *Value
	decl := Decl{Proved: class == classDuration}
	if decl.Proved {
		given = w.duration(c.CallExpr, proved)
	} else {
		decl.Claim = clue.Flag(flagName, help)
		decl.Offers, _ = signsIn(help)
		if initial, _ := w.number(c.Args[value]); initial < 0 {
			decl.Offers = known.Negative
		}
		given = w.node(Source, c.CallExpr)
		given.claim, given.given, given.sign = decl.Claim, offerOf(decl.Claim), decl.Offers
		if decl.Known() {
			w.enliven(given)
		}
	}
	markIdle(c.args[value])
	if decl.Proved || decl.Known() {
		w.demand(c.args[value], "the default of flag "+flagName, class, Decl{Claim: decl.Claim, Proved: decl.Proved})
	}
	if p := c.argument("p"); p >= 0 {
		markIdle(c.args[p])
		w.fill(c, p, given, decl.Claim)
	}
	return given, true
}

// fill stores a flag's value through the pointer in argument p. What the flag
// says of its unit is a statement about that slot.
func (w *walker) fill(c *call, p int, value *Value, claim unit.Claim) {
	target := addressed(c.Args[p])
	if _, isVar := w.object(target).(*types.Var); isVar && w.local(target) == nil && claim.Source != unit.Nowhere {
		if s := w.slotNamed(target); s != nil && !w.isGuest(s) {
			s.Claim, s.Offers = unit.Reconcile(s.Claim, claim), s.Offers|value.sign
			w.enliven(&s.hub)
			return
		}
	}
	w.store(c.Args[p], value)
}
