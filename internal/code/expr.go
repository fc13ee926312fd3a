package code

import (
	"go/ast"
	"go/constant"
	"go/token"
	"slices"
)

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
// For the names "Name" and "Key", that is the "ttl" of Attr{Key: "ttl", Value: n}.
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
	return Mirrored(op) != op
}

// Mirrored returns the comparison that holds when the operands of op are swapped: a < b is b > a.
func Mirrored(op token.Token) token.Token {
	switch op {
	case token.LSS:
		return token.GTR
	case token.LEQ:
		return token.GEQ
	case token.GTR:
		return token.LSS
	case token.GEQ:
		return token.LEQ
	}
	return op
}
