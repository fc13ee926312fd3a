package library

import (
	"go/ast"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
)

// This file has what the subjects that read strings share: formats, keys and SQL.

// A rendering says how a Duration is written into a text.
type rendering uint8

const (
	inWords  rendering = iota // 1m30s, which is right whatever unit the text names
	asNumber                  // as a number, or in words where a number is parsed
)

// textSink holds an item that is written under a key or beside a word to the unit of
// that text. It returns the sink, or nil if nothing is asked of the item.
func textSink(w *flow.Walker, item flow.Item, claim clue.Claim, how rendering) *flow.Slot {
	if !claim.Known() || item.Value == nil {
		return nil
	}
	class := w.ClassOf(item.Expr)
	isDuration := class == decl.Duration || item.Value.Duration
	if class == decl.Metric || isDuration && how == inWords {
		return nil
	}
	return w.Sink(item.Value, "the text "+claim.Words, decl.Number, claim)
}

// digitsSink judges e if it is d.String(), where a program will parse a number in the unit of a claim.
func digitsSink(w *flow.Walker, e ast.Expr, claim clue.Claim) {
	if d, name := w.Method(e); name == "String" && claim.Known() && code.IsDuration(w.Info.TypeOf(d)) {
		textSink(w, flow.Item{Expr: d, Value: w.Duration(d, flow.Presumed)}, claim, asNumber)
	}
}

// firstVariadic returns the index of the first variadic argument of a call, if it has
// such arguments, one by one, and another argument before them.
func firstVariadic(c *flow.Call) (index int, ok bool) {
	if !c.Signature.Variadic() || c.Ellipsis.IsValid() {
		return 0, false
	}
	index = c.Signature.Params().Len() - 1
	return index, 1 <= index && index < len(c.Args)
}

// textAndOperands takes apart a call that ends in a text and operands of any type, as
// Printf and Exec do. The text is empty unless it is a constant.
func textAndOperands(w *flow.Walker, c *flow.Call) (text string, operands []flow.Item, ok bool) {
	first, ok := firstVariadic(c)
	if !ok || w.Decls.Class(c.Param(first).Type()) != decl.Open {
		return "", nil, false
	}
	text, _ = w.Text(c.Args[first-1])
	return text, c.Items()[first:], true
}
