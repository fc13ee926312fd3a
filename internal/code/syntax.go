package code

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/types/typeutil"
)

// Syntax answers questions about the expressions of one package.
type Syntax struct{ Info *types.Info }

// Object returns what x, pkg.X, a.x or f[T] refers to, or nil. For a member of
// an instance of a generic type, it returns the member as it is declared.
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
		if fn, ok := typeutil.Callee(s.Info, &ast.CallExpr{Fun: e}).(*types.Func); ok {
			return fn.Origin()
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

// Calls returns the qualified name of what e calls, such as "time.Unix", or "" if e is no call.
func (s Syntax) Calls(e ast.Expr) string {
	if call, ok := e.(*ast.CallExpr); ok {
		return Qualified(s.Object(call.Fun))
	}
	return ""
}

// Is reports whether the type of e is a basic type underneath with one of the properties.
func (s Syntax) Is(e ast.Expr, info types.BasicInfo) bool { return Has(s.Info.TypeOf(e), info) }

// IsConstant reports whether e is a constant of any type.
func (s Syntax) IsConstant(e ast.Expr) bool { return s.Info.Types[e].Value != nil }

// IsPower reports whether e grows as a backoff does: 1 << n or math.Pow(2, n).
// Powers of ten and above are left out, as they may convert.
func (s Syntax) IsPower(e ast.Expr) bool {
	if s.Calls(e) == "math.Pow" {
		base, _ := s.Number(e.(*ast.CallExpr).Args[0])
		return base < 10
	}
	shift, ok := e.(*ast.BinaryExpr)
	return ok && shift.Op == token.SHL && s.IsConstant(shift.X)
}

// Conversion returns n as a conversion, or nil.
func (s Syntax) Conversion(n ast.Node) *ast.CallExpr {
	e, _ := n.(ast.Expr)
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok && s.Info.Types[call.Fun].IsType() {
		return call
	}
	return nil
}

// Unconverted strips conversions and brackets. It returns the n of time.Duration(int64(n)).
func (s Syntax) Unconverted(e ast.Expr) ast.Expr {
	for s.Converted(e) != nil {
		e = s.Converted(e)
	}
	return ast.Unparen(e)
}

// Converted returns the operand of a conversion, or nil if e is not one.
func (s Syntax) Converted(e ast.Expr) ast.Expr {
	if call := s.Conversion(e); call != nil {
		return call.Args[0]
	}
	return nil
}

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
