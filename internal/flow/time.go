package flow

import (
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// This file has the calls of package time that mean more than the units of
// their parameters and results, which the table of the standard library gives.

// methodOfNumber handles the call of a method on a number, which is held to the unit of
// its type. It returns the result if that is one of a Duration's own, as d.Seconds() is.
func (w *Walker) methodOfNumber(c *Call) *Value {
	if c.Receiver == nil {
		return nil
	}
	name := c.Callee.Name()
	if len(c.Args) == 1 && slices.Contains([]string{"Before", "After", "Compare"}, name) {
		w.noteOrdered(c.Receiver, c.Args[0])
	}
	t := code.Pointee(c.Signature.Recv().Type())
	if !code.Has(t, types.IsNumeric) {
		return nil
	}
	if scale, ok := known.DurationMethods[name]; ok && code.IsDuration(t) {
		return w.methodOfDuration(c, scale)
	}
	label := "the receiver of " + name
	if claim := w.Decls.TypeClaim(t); claim.Known() && w.Decls.Class(t) == decl.Number {
		w.Sink(c.ReceiverValue, label, decl.Number, claim)
	} else if code.IsDuration(t) { // d.String()
		w.sinkWith(c.ReceiverValue, label, decl.Duration, decl.Traits{Holds: decl.Real})
	}
	return nil
}

// methodOfDuration returns the result of d.Seconds(), d.Round(m) and the like, which is in that scale.
func (w *Walker) methodOfDuration(c *Call, scale unit.Scale) *Value {
	w.passArguments(c)
	receiver := c.ReceiverValue
	if receiver == nil { // The Duration is embedded in a struct.
		receiver = w.Duration(c.Receiver, Presumed)
	}
	v := w.Node(Method, c.CallExpr, receiver)
	v.Claim = clue.ByFormula.Claims(unit.Unit{Scale: scale, Kind: unit.Span}, "")
	v.Guarded = c.Callee.Name() == "Abs"
	v.Duration = code.IsDuration(w.Info.TypeOf(c.CallExpr))
	if v.Duration {
		v.Marks = Real
	}
	w.MarkLive(v)
	return v
}

// mayBeSinceEpoch reports whether a call may measure the time since 1970, which is a
// Unix time. That is t.Sub(epoch), or time.Since of anything but a local or a field.
func (w *Walker) mayBeSinceEpoch(c *Call) bool {
	if !code.InPackage(c.Callee, "time") || len(c.Args) != 1 {
		return false
	}
	start := c.Args[0]
	if w.pathOf(start).Name == c.Callee.Pkg().Scope().Lookup("Now") {
		return false
	}
	switch c.Callee.Name() {
	case "Sub":
		return true
	case "Since":
		variable, _ := w.Object(start).(*types.Var)
		return variable == nil || variable.Kind() == types.PackageVar
	}
	return false
}

// checkUnixFraction handles time.Unix(sec, nsec), whose arguments are added. Unless
// the first is a constant, it is the Unix time, and the second must not be one too.
func (w *Walker) checkUnixFraction(c *Call) {
	isUnix := code.InPackage(c.Callee, "time") && c.Callee.Name() == "Unix" && len(c.Args) == 2
	if isUnix && !w.IsConstant(c.Args[0]) {
		fraction := clue.ByLibrary.Claims(unit.Unit{Scale: unit.Nano, Kind: unit.Span}, "")
		w.Sink(c.Values[1], "parameter nsec of time.Unix", decl.Number, fraction)
	}
}

// formatsLength reports whether a parameter, which may be nil, takes a Unix time that is
// only formatted. The argument may then be a length of time, to be printed as a clock's reading:
//
//	time.Unix(seconds, 0).UTC().Format("15:04:05")
func (c *Call) formatsLength(param *Slot) bool {
	return c.isFormatted && param != nil && param.claim().Kind == unit.Instant
}
