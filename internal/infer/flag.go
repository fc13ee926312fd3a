package infer

import (
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// flag handles the functions of flag, pflag and their forks, which it knows by
// their parameters: IntVar(p, name, value, usage) and Int(name, value, usage).
func (w *walker) flag(c *call) (*Value, bool) {
	if c.receiver != nil && len(c.Args) == 1 && (c.callee.Name() == "Changed" || c.callee.Name() == "IsSet") {
		w.body.asksFlags = true
	}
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
	if initial, constant := w.number(c.Args[value]); class == classNumber && decl.Source == unit.Nowhere && (!constant || initial >= 2) {
		given = w.node(Merge, c.CallExpr, given, c.args[value])
	}
	if p := c.argument("p"); p >= 0 {
		markIdle(c.args[p])
		w.store(c.Args[p], given)
	}
	return given, true
}

// isFlag reports whether v is the value of a flag whose name or help speaks of a unit.
func (v *Value) isFlag() bool {
	return v.claim.Source == unit.FlagName || v.claim.Source == unit.FlagHelp
}

// mayHoldFlag reports whether s may keep or hand on a flag's value. A constant
// and a difference of times are negative whichever flags were given.
func (s *slot) mayHoldFlag() bool {
	return s.role != roleLocal && s.role != roleConst && !code.InPackage(s.owner, "time")
}
