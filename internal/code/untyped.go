package code

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// IsUntyped reports whether e is a number that takes its type from where it stands,
// as 5, 2*limit and 1<<n do. The type checker records only the type that it was given.
func (s Syntax) IsUntyped(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.BasicLit:
		return e.Kind != token.STRING
	case *ast.UnaryExpr:
		return s.IsUntyped(e.X)
	case *ast.BinaryExpr:
		isShift := e.Op == token.SHL || e.Op == token.SHR
		return (isShift || s.IsUntyped(e.Y)) && s.IsUntyped(e.X)
	case *ast.CallExpr:
		builtin, ok := s.Object(e.Fun).(*types.Builtin)
		isMinOrMax := ok && (builtin.Name() == "min" || builtin.Name() == "max")
		isTyped := func(arg ast.Expr) bool { return !s.IsUntyped(arg) }
		return isMinOrMax && !slices.ContainsFunc(e.Args, isTyped)
	}
	c, ok := s.Object(e).(*types.Const)
	return ok && Has(c.Type(), types.IsUntyped) && Has(c.Type(), types.IsNumeric)
}
