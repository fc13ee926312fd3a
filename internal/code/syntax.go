package code

import (
	"go/ast"
	"go/constant"
	"go/types"
	"strings"
)

// Syntax answers questions about the expressions of one package.
type Syntax struct{ Info *types.Info }

// Object returns what x, pkg.X, a.x or f[T] refers to, or nil.
func (s Syntax) Object(e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if obj := s.Info.Uses[e]; obj != nil {
			return Origin(obj)
		}
		return s.Info.Defs[e]
	case *ast.SelectorExpr:
		return s.Object(e.Sel)
	case *ast.IndexExpr, *ast.IndexListExpr:
		if fn, ok := Callee(s.Info, &ast.CallExpr{Fun: e}).(*types.Func); ok {
			return fn
		}
	}
	return nil
}

// Local returns the local variable that e names, or nil.
func (s Syntax) Local(e ast.Expr) *types.Var {
	if id, ok := ast.Unparen(e).(*ast.Ident); ok {
		if obj := s.Object(id); IsLocal(obj) {
			return obj.(*types.Var)
		}
	}
	return nil
}

// Converted returns the operand of a conversion, or nil if e is not one.
func (s Syntax) Converted(e ast.Expr) ast.Expr {
	if call := Conversion(s.Info, e); call != nil {
		return call.Args[0]
	}
	return nil
}

// Unconverted strips conversions and brackets.
func (s Syntax) Unconverted(e ast.Expr) ast.Expr { return Unconverted(s.Info, e) }

// Number returns the value of a numeric constant.
func (s Syntax) Number(e ast.Expr) (float64, bool) { return Number(s.Info.Types[e].Value) }

// Text returns the value of a string constant.
func (s Syntax) Text(e ast.Expr) (string, bool) {
	value := s.Info.Types[e].Value
	if value == nil || value.Kind() != constant.String {
		return "", false
	}
	return constant.StringVal(value), true
}

// Phrase joins the string constants inside e, which is how names and help
// texts are put together: prefix + "_seconds", Sprintf("%s_seconds", prefix).
func (s Syntax) Phrase(e ast.Expr, separator string) string {
	var pieces []string
	ast.Inspect(e, func(n ast.Node) bool {
		e, ok := n.(ast.Expr)
		if !ok {
			return false
		}
		text, ok := s.Text(e)
		if ok {
			pieces = append(pieces, text)
		}
		return !ok
	})
	return strings.Join(pieces, separator)
}

// Selects reports whether e is a selection of that kind, such as a method value.
func (s Syntax) Selects(e ast.Expr, kind types.SelectionKind) bool {
	selector, _ := ast.Unparen(e).(*ast.SelectorExpr)
	return s.Info.Selections[selector] != nil && s.Info.Selections[selector].Kind() == kind
}

// Method returns the x and the name f of a method call x.f(...), or nil.
func (s Syntax) Method(e ast.Expr) (receiver ast.Expr, name string) {
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok && s.Selects(call.Fun, types.MethodVal) {
		selector := ast.Unparen(call.Fun).(*ast.SelectorExpr)
		return selector.X, selector.Sel.Name
	}
	return nil, ""
}
