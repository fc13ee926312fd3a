package library

import (
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// flags gives a command-line flag the unit that its name or help states.
func flags() flow.Library {
	return flow.Library{Intercept: func(w *flow.Walker, c *flow.Call) bool {
		if asksIfGiven(c) {
			w.Body.AsksFlags = true
		}
		var given *flow.Value
		if definesFlag(c) {
			given = definedFlag(w, c)
		} else {
			given = builtFlag(w, c)
		}
		if given == nil {
			return false
		}
		c.Results = []*flow.Value{given}
		return true
	}}
}

// asksIfGiven reports whether a call asks whether the user gave a flag: flags.Changed("grace").
func asksIfGiven(c *flow.Call) bool {
	if c.Receiver == nil || len(c.Args) != 1 {
		return false
	}
	return c.Callee.Name() == "Changed" || c.Callee.Name() == "IsSet"
}

// definesFlag knows the functions of flag, pflag and their forks by their parameters:
//
//	func IntVar(p *int, name string, value int, usage string)
//	func Int(name string, value int, usage string) *int
func definesFlag(c *flow.Call) bool {
	return c.ArgNamed("name") >= 0 && c.ArgNamed("value") >= 0 && c.ArgNamed("usage") >= 0
}

// definedFlag returns the value of the flag that such a function defines, and stores
// it through p if there is one. It returns nil if the flag is no number.
func definedFlag(w *flow.Walker, c *flow.Call) *flow.Value {
	value := c.ArgNamed("value")
	class := w.Decls.Class(c.Param(value).Type())
	if !class.Numeric() {
		return nil
	}
	name := w.Phrase(c.Args[c.ArgNamed("name")], ".")
	help := w.Phrase(c.Args[c.ArgNamed("usage")], " ")
	var given *flow.Value
	if class == decl.Duration {
		given = w.Duration(c.CallExpr, flow.Real) // It is parsed from a text such as 30s.
	} else {
		given = w.Node(flow.Source, c.CallExpr)
		given.State(clue.Flag(name, help))
		given.Sign, _ = decl.SignsIn(help)
	}
	number, isConstant := w.Number(c.Args[value])
	given.Size = unit.SizeOf(number)
	if number < 0 && class == decl.Number {
		given.Sign = known.Negative
	}

	// The default is held to the unit of the flag. If that states none, the flag may be its
	// default, unless that is 0, 1 or negative, and so may mean "off" in any unit.
	mayBeMarker := isConstant && number < 2
	if given.Claim.Known() {
		w.MarkLive(given)
		w.Sink(c.Values[value], "the default of flag "+name, class, given.Claim)
	} else if given.Claim.Source == clue.Nowhere && !mayBeMarker {
		given = w.Node(flow.Merge, c.CallExpr, given, c.Values[value])
	}
	if p := c.ArgNamed("p"); p >= 0 {
		c.Values[p].Leave(flow.Dropped)
		given.Leave(flow.Dropped)
		w.Store(c.Args[p], given)
	}
	return given
}

// builtFlag returns the value of a flag that states a unit and is built by a chain of
// calls, of which c is the last. That returns a pointer to a number, or takes one:
//
//	app.Flag(name, help).Default("5").Int()
//	app.Flag(name, help).IntVar(&n)
func builtFlag(w *flow.Walker, c *flow.Call) *flow.Value {
	target := ast.Expr(c.CallExpr)
	if len(c.Args) == 1 && c.Signature.Results().Len() == 0 {
		target = c.Args[0]
	}
	if _, isPointer := w.Info.TypeOf(target).(*types.Pointer); !isPointer || w.ClassOf(target) != decl.Number {
		return nil
	}
	for link := c.Receiver; link != nil; link, _ = w.Method(link) {
		if claim := flagUnit(w, link); claim.Known() {
			given := w.Source(link, claim)
			if len(c.Args) == 1 {
				w.Store(target, given)
			}
			return given
		}
	}
	return nil
}

// flagUnit returns the unit that e gives to a flag, if it is a call with a name and a help.
func flagUnit(w *flow.Walker, e ast.Expr) clue.Claim {
	call, ok := e.(*ast.CallExpr)
	if !ok {
		return clue.Claim{}
	}
	c := &flow.Call{CallExpr: call, Signature: code.SignatureOf(w.Info.TypeOf(call.Fun))}
	if c.Signature == nil {
		return clue.Claim{}
	}
	name, help := c.ArgNamed("name"), c.ArgNamed("help")
	if name < 0 || help < 0 {
		return clue.Claim{}
	}
	return clue.Flag(w.Phrase(c.Args[name], "."), w.Phrase(c.Args[help], " "))
}
