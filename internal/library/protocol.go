package library

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
)

// A standard may fix the unit of a word, as HTTP does for Retry-After. Package known lists
// those words. This file tells whether one stands in its protocol, for formats and keys.

// protocolUnit returns the unit that a standard fixes for a word in a medium, if isInside
// confirms that the word stands there. Elsewhere exp is an exponent and px a pixel.
func protocolUnit(w *flow.Walker, word string, medium known.Medium, isInside func() bool) clue.Claim {
	claim := clue.Protocol(word, medium)
	if claim.Known() && (w.InLog || !isInside()) {
		return clue.Claim{}
	}
	return claim
}

// socketOption returns the unit of the value that a constant such as TCP_USER_TIMEOUT
// sets. The claim is unknown for any other object.
func socketOption(obj types.Object) clue.Claim {
	if c, ok := obj.(*types.Const); ok && known.SocketOptions[c.Name()].Unit.Known() {
		return clue.Standard(known.SocketOptions[c.Name()].Unit, c.Name())
	}
	return clue.Claim{}
}

// holdsTokenClaims reports whether a map is the claims of a JSON Web Token: by its name or
// that of its type, or by another claim among the keys of its literal.
func holdsTokenClaims(w *flow.Walker, holder ast.Expr) bool {
	if name := code.NameOf(w.Info.TypeOf(holder)); name != nil && known.NamesClaims(name.Name()) {
		return true
	}
	lit, ok := holder.(*ast.CompositeLit)
	if !ok {
		return known.NamesClaims(code.Describe(holder))
	}
	if w.AssignedTo != nil && known.NamesClaims(code.Describe(w.AssignedTo)) {
		return true
	}
	return slices.ContainsFunc(lit.Elts, func(element ast.Expr) bool {
		key, _ := code.Item(element)
		text, _ := w.Text(key)
		return known.IsTokenKey(text)
	})
}

// speaksRedis reports whether the word at i is part of a Redis command.
func (l keyedList) speaksRedis(i int) bool {
	w, e := l.w, l.items[i].Expr
	// The word, or the constant for it, is written in capitals: "EX".
	word, _ := w.Text(e)
	if c := w.Object(e); word == strings.ToUpper(word) || c != nil && c.Name() == strings.ToUpper(word) {
		return true
	}
	// The list is made in a client, or goes to a client's function that takes a list of words.
	pkg := w.Package()
	if l.callee != nil && l.callee.Pkg() != nil {
		pkg = l.callee.Pkg()
	}
	function, isFunction := l.callee.(*types.Func)
	takesList := !isFunction || function.Signature().Variadic()
	if takesList && known.IsRedis(pkg.Path()) {
		return true
	}
	// The word is the command that is sent: conn.Do("expire", name, n).
	if i == 0 && l.callee != nil && known.SendsCommand(l.callee.Name()) {
		return true
	}
	// An earlier word starts a command: "set", name, value, "ex", n.
	return slices.ContainsFunc(l.items[:i], func(earlier flow.Item) bool {
		text, _ := w.Text(earlier.Expr)
		return known.IsRedis(text) && !strings.Contains(text, " ")
	})
}

// namesHeader reports whether a key is a header's or a parameter's: it is spelled
// with a capital, or the callee is one that sets or gets such things.
func namesHeader(callee types.Object, key string) bool {
	isInName := func(verb string) bool { return callee != nil && strings.Contains(callee.Name(), verb) }
	return hasCapital(key) || slices.ContainsFunc([]string{"Set", "Add", "Get", "Header"}, isInName)
}

func hasCapital(key string) bool { return key != strings.ToLower(key) }

// printedProtocol returns the unit that a protocol gives to the number that is printed
// after key, in a whole text. Only a text for a program speaks a protocol.
//
//	"Cache-Control: max-age=%d"
//	"SET %s %s EX %d"
func printedProtocol(w *flow.Walker, key, text string, isForProgram bool) clue.Claim {
	if !isForProgram {
		return clue.Claim{}
	}
	isInHeader := func() bool {
		isName := clue.Protocol(key, known.Header).Known() && strings.Contains(key, "-") // A colon must follow it.
		return known.IsHeaderText(text) && (!isName || strings.Contains(text, key+":"))
	}
	isInCommand := func() bool { return known.IsRedis(text) || strings.HasPrefix(strings.TrimSpace(text), key) }
	return cmp.Or(protocolUnit(w, key, known.Printed, isInHeader), protocolUnit(w, key, known.Option, isInCommand))
}
