package code

import (
	"go/ast"
	"go/types"
	"strings"
)

// TooLong stands for an expression that does not fit in a message.
const TooLong = "this expression"

// The limits of an expression that a message quotes.
const (
	maxQuotedNodes = 40
	maxQuotedBytes = 120
)

// Describe returns an expression as the user wrote it, on one line, or else TooLong.
// It counts the nodes before it prints them, so its cost does not grow with the expression.
func Describe(e ast.Expr) string {
	nodes := 0
	ast.Inspect(e, func(n ast.Node) bool {
		if n != nil {
			nodes++
		}
		return nodes <= maxQuotedNodes
	})
	if nodes > maxQuotedNodes {
		return TooLong
	}
	text := types.ExprString(ast.Unparen(e))
	if len(text) > maxQuotedBytes || strings.ContainsAny(text, "\r\n") {
		return TooLong
	}
	return text
}
