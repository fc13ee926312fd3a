package flow

import (
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// flag handles the functions of flag, pflag and their forks, which it knows by
// their parameters: IntVar(p, name, value, usage) and Int(name, value, usage).
func (w *walker) flag(c *call) (*Value, bool) {
	if c.receiver != nil && len(c.Args) == 1 && (c.callee.Name() == "Changed" || c.callee.Name() == "IsSet") {
		w.body.AsksFlags = true
	}
	name, value, usage := c.argument("name"), c.argument("value"), c.argument("usage")
	if name < 0 || value < 0 || usage < 0 {
		return w.builtFlag(c)
	}
	class := w.decls.Class(c.variable(value).Type())
	if !class.Numeric() {
		return nil, false
	}
	flagName, help := w.Phrase(c.Args[name], "."), w.Phrase(c.Args[usage], " ")
	given, initial := w.node(Source, c.CallExpr), c.args[value]
	if class == decl.Duration {
		given = w.duration(c.CallExpr, Real)
	} else {
		given.state(clue.Flag(flagName, help))
		given.Sign, _ = decl.SignsIn(help)
	}
	number, constant := w.Number(c.Args[value])
	if given.Size = unit.SizeOf(number); number < 0 && class == decl.Number {
		given.Sign = known.Negative
	}
	if given.Claim.Known() {
		w.markLive(given)
		w.demand(initial, "the default of flag "+flagName, class, decl.Traits{Claim: given.Claim})
	} else if given.Claim.Source == clue.Nowhere && (!constant || number >= 2) {
		given = w.node(Merge, c.CallExpr, given, initial)
	}
	if p := c.argument("p"); p >= 0 {
		w.discard(c.args[p])
		given.leave(Dropped)
		w.store(c.Args[p], given)
	}
	return given, true
}

// builtFlag handles the end of a chain such as app.Flag(name, help).Default("5").Int(),
// which gives a pointer to a number or takes one.
func (w *walker) builtFlag(c *call) (*Value, bool) {
	target := ast.Expr(c.CallExpr)
	if len(c.Args) == 1 && c.sig.Results().Len() == 0 {
		target = c.Args[0]
	}
	if _, pointer := w.TypeOf(target).(*types.Pointer); !pointer || w.classOf(target) != decl.Number {
		return nil, false
	}
	for link := c.receiver; link != nil; link, _ = w.Method(link) {
		if claim := w.declaredFlag(link); claim.Known() {
			given := w.source(link, claim)
			if len(c.Args) == 1 {
				w.store(target, given)
			}
			return given, true
		}
	}
	return nil, false
}

// declaredFlag returns the unit that e gives to a flag, if it is a call with a name and a help.
func (w *walker) declaredFlag(e ast.Expr) clue.Claim {
	if link, ok := e.(*ast.CallExpr); ok {
		c := &call{CallExpr: link, sig: code.SignatureOf(w.TypeOf(link.Fun))}
		if c.sig != nil && c.argument("name") >= 0 && c.argument("help") >= 0 {
			return clue.Flag(w.Phrase(c.Args[c.argument("name")], "."), w.Phrase(c.Args[c.argument("help")], " "))
		}
	}
	return clue.Claim{}
}

// isFlag reports whether v is the value of a flag whose name or help speaks of a unit.
func (v *Value) isFlag() bool {
	return v.Claim.Source == clue.ByFlagName || v.Claim.Source == clue.ByFlagHelp
}
