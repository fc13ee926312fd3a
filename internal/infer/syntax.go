package infer

import (
	"go/ast"
	"go/constant"
	"go/types"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
)

// object returns what x, pkg.X, a.x or f[T] refers to, or nil.
func (in *inference) object(e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if obj := in.info.Uses[e]; obj != nil {
			return code.Origin(obj)
		}
		return in.info.Defs[e]
	case *ast.SelectorExpr:
		return in.object(e.Sel)
	case *ast.IndexExpr, *ast.IndexListExpr:
		if fn, ok := code.Callee(in.info, &ast.CallExpr{Fun: e}).(*types.Func); ok {
			return fn
		}
	}
	return nil
}

// local returns the local variable that e names, or nil.
func (in *inference) local(e ast.Expr) *types.Var {
	if id, ok := ast.Unparen(e).(*ast.Ident); ok {
		if obj := in.object(id); code.IsLocal(obj) {
			return obj.(*types.Var)
		}
	}
	return nil
}

// converted returns the operand of a conversion, or nil if e is not one.
func (in *inference) converted(e ast.Expr) ast.Expr {
	if call := code.Conversion(in.info, e); call != nil {
		return call.Args[0]
	}
	return nil
}

func (in *inference) unconverted(e ast.Expr) ast.Expr { return code.Unconverted(in.info, e) }

// number returns the value of a numeric constant.
func (in *inference) number(e ast.Expr) (float64, bool) { return code.Number(in.info.Types[e].Value) }

// text returns the value of a string constant.
func (in *inference) text(e ast.Expr) (string, bool) {
	value := in.info.Types[e].Value
	if value == nil || value.Kind() != constant.String {
		return "", false
	}
	return constant.StringVal(value), true
}

// phrase joins the string constants inside e, which is how names and help
// texts are put together: prefix + "_seconds", Sprintf("%s_seconds", prefix).
func (in *inference) phrase(e ast.Expr, separator string) string {
	var pieces []string
	ast.Inspect(e, func(n ast.Node) bool {
		e, ok := n.(ast.Expr)
		if !ok {
			return false
		}
		text, ok := in.text(e)
		if ok {
			pieces = append(pieces, text)
		}
		return !ok
	})
	return strings.Join(pieces, separator)
}
