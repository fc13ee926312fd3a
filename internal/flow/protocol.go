package flow

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
)

// protocol returns the unit that a standard fixes for a word, if the word stands
// in that standard's medium. Elsewhere exp is an exponent and px a pixel.
func (w *walker) protocol(word string, medium known.Medium, inside func() bool, at ast.Node) clue.Claim {
	claim := clue.Protocol(word, medium)
	if claim.Known() && (w.inLogCall || !inside()) {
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

// holdsClaims reports whether a map is the claims of a token: by its name or that
// of its type, or by another claim among the keys of its literal.
func (w *walker) holdsClaims(holder ast.Expr) bool {
	if name := code.NameOf(w.TypeOf(holder)); name != nil && known.NamesClaims(name.Name()) {
		return true
	}
	lit, ok := holder.(*ast.CompositeLit)
	if !ok {
		return known.NamesClaims(code.Describe(holder))
	}
	return w.assignedTo != nil && known.NamesClaims(code.Describe(w.assignedTo)) || slices.ContainsFunc(lit.Elts, func(item ast.Expr) bool {
		key, _ := w.Text(item.(*ast.KeyValueExpr).Key)
		return known.IsTokenKey(key)
	})
}

// speaksRedis reports whether the word list[i] is part of a Redis command: it is
// written in capitals, or the list starts a command, or the callee is a client's
// and takes a list of words.
func (w *walker) speaksRedis(callee types.Object, list []ast.Expr, i int) bool {
	word, _ := w.Text(list[i])
	if c := w.Object(list[i]); word == strings.ToUpper(word) || c != nil && c.Name() == strings.ToUpper(word) {
		return true
	}
	pkg := w.Graph.pass.Pkg
	if callee != nil && callee.Pkg() != nil {
		pkg = callee.Pkg()
	}
	function, isFunction := callee.(*types.Func)
	takesList := !isFunction || function.Signature().Variadic()
	return takesList && known.IsRedis(pkg.Path()) || i == 0 && callee != nil && known.SendsCommand(callee.Name()) || slices.ContainsFunc(list[:i], func(e ast.Expr) bool {
		text, _ := w.Text(e)
		return known.IsRedis(text) && !strings.Contains(text, " ")
	})
}

// setsHeader reports whether a key is a header's or a parameter's: it is spelled
// with a capital, or the callee is one that sets or gets such things.
func setsHeader(callee types.Object, key string) bool {
	return key != strings.ToLower(key) || callee != nil && slices.ContainsFunc([]string{"Set", "Add", "Get", "Header"}, func(verb string) bool {
		return strings.Contains(callee.Name(), verb)
	})
}

// printedProtocol returns the unit that a protocol gives to the number that is
// printed after key, in a whole text. Wire is false for a log or an error.
func (w *walker) printedProtocol(key, text string, wire bool, at ast.Expr) clue.Claim {
	return cmp.Or(
		w.protocol(key, known.Printed, func() bool {
			isName := clue.Protocol(key, known.Header).Known() && strings.Contains(key, "-") // of a header, which a colon follows
			return wire && known.IsHeaderText(text) && (!isName || strings.Contains(text, key+":"))
		}, at),
		w.protocol(key, known.Option, func() bool { return wire && (known.IsRedis(text) || strings.HasPrefix(strings.TrimSpace(text), key)) }, at),
	)
}

// tells reports whether a call writes a log or makes an error, for a person to read,
// or seeds a random generator. No program depends on the unit of what it is given.
func (w *walker) tells(c *call) bool {
	if c.callee == nil {
		return false
	}
	if name := c.callee.Name(); code.InPackage(c.callee, "fmt") && name[0] == 'S' {
		return w.inLogCall // it is part of whatever it stands in
	} else if code.InPackage(c.callee, "fmt") && name[0] == 'F' && len(c.Args) > 0 {
		return code.Qualified(w.Object(c.Args[0])) == "os.Stderr"
	}
	return known.IsLogOrSeed(c.callee)
}
