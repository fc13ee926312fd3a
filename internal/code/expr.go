// Package code answers plain questions about typed Go syntax. It knows nothing of units.
package code

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// TooLong stands for an expression that does not fit in a message.
const TooLong = "this expression"

// Describe returns an expression as the user wrote it, on one line. Its cost
// does not grow with the expression.
func Describe(e ast.Expr) string {
	nodes := 0
	ast.Inspect(e, func(n ast.Node) bool {
		if n != nil {
			nodes++
		}
		return nodes <= 40
	})
	if nodes > 40 {
		return TooLong
	}
	text := types.ExprString(ast.Unparen(e))
	if len(text) > 120 || strings.ContainsAny(text, "\r\n") {
		return TooLong
	}
	return text
}

// Addressed returns the x of &x, or nil.
func Addressed(e ast.Expr) ast.Expr {
	if unary, ok := ast.Unparen(e).(*ast.UnaryExpr); ok && unary.Op == token.AND {
		return unary.X
	}
	return nil
}

// Container strips dereferences and indexing: the xs of *xs[i].
func Container(e ast.Expr) ast.Expr {
	for {
		switch inner := ast.Unparen(e).(type) {
		case *ast.StarExpr:
			e = inner.X
		case *ast.IndexExpr:
			e = inner.X
		default:
			return inner
		}
	}
}

// Item returns the key, which may be nil, and the value of an element of a literal.
func Item(element ast.Expr) (key, value ast.Expr) {
	if pair, ok := element.(*ast.KeyValueExpr); ok {
		return pair.Key, pair.Value
	}
	return nil, element
}

// Field returns the value that a struct literal gives to the first of these fields that it names, or nil.
func Field(lit *ast.CompositeLit, names ...string) ast.Expr {
	for _, element := range lit.Elts {
		if key, value := Item(element); key != nil && slices.Contains(names, Describe(key)) {
			return value
		}
	}
	return nil
}

// Number returns the value of a numeric constant, and false for any other or nil.
func Number(value constant.Value) (float64, bool) {
	if value == nil || value.Kind() != constant.Int && value.Kind() != constant.Float {
		return 0, false
	}
	f, _ := constant.Float64Val(value)
	return f, true
}

// IsOrdering reports whether op is <, <=, > or >=.
func IsOrdering(op token.Token) bool {
	return op == token.LSS || op == token.LEQ || op == token.GTR || op == token.GEQ
}

// Mirrored returns the comparison that holds when the operands of op are swapped.
func Mirrored(op token.Token) token.Token {
	return cmp.Or(map[token.Token]token.Token{token.LSS: token.GTR, token.LEQ: token.GEQ, token.GTR: token.LSS, token.GEQ: token.LEQ}[op], op)
}
