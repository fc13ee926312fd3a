package infer

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/timeunits/timeunits/internal/known"
)

type positioned interface{ Pos() token.Pos }

// tooLong stands for an expression that does not fit in a message.
const tooLong = "this expression"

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
		return tooLong
	}
	text := types.ExprString(ast.Unparen(e))
	if len(text) > 120 || strings.ContainsAny(text, "\r\n") {
		return tooLong
	}
	return text
}

// Qualified names a package's member as the tables do: path.Name, and
// path.Method for a method.
func Qualified(obj types.Object) string {
	if obj == nil || obj.Pkg() == nil {
		return ""
	}
	path := obj.Pkg().Path()
	if strings.Contains(path, "/") {
		path = known.Canonical(path)
	}
	return path + "." + obj.Name()
}

func inPackage(obj types.Object, path string) bool {
	return obj != nil && obj.Pkg() != nil && obj.Pkg().Path() == path
}

// origin returns the generic declaration behind an instantiated field or method.
func origin(obj types.Object) types.Object {
	switch obj := obj.(type) {
	case *types.Var:
		return obj.Origin()
	case *types.Func:
		return obj.Origin()
	}
	return obj
}

// isLocal reports whether obj is a variable of a function.
func isLocal(obj types.Object) bool {
	v, ok := obj.(*types.Var)
	return ok && v.Kind() != types.FieldVar && v.Kind() != types.PackageVar
}

// object returns what x, pkg.X, a.x or f[T] refers to, or nil.
func (in *inference) object(e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if obj := in.info.Uses[e]; obj != nil {
			return origin(obj)
		}
		return in.info.Defs[e]
	case *ast.SelectorExpr:
		return in.object(e.Sel)
	case *ast.IndexExpr, *ast.IndexListExpr:
		if fn, ok := Callee(in.info, &ast.CallExpr{Fun: e}).(*types.Func); ok {
			return fn
		}
	}
	return nil
}

// Callee returns what a call calls, or nil.
func Callee(info *types.Info, call *ast.CallExpr) types.Object {
	return origin(typeutil.Callee(info, call))
}

// IsPower reports whether e grows as a backoff does: 1 << n or math.Pow(2, n).
// Powers of ten and above are left out, as they may convert.
func IsPower(info *types.Info, e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.BinaryExpr:
		return e.Op == token.SHL && info.Types[e.X].Value != nil
	case *ast.CallExpr:
		if len(e.Args) == 2 && Qualified(Callee(info, e)) == "math.Pow" {
			base, _ := toFloat(info.Types[e.Args[0]].Value)
			return base < 10
		}
	}
	return false
}

// local returns the local variable that e names, or nil.
func (in *inference) local(e ast.Expr) *types.Var {
	if id, ok := ast.Unparen(e).(*ast.Ident); ok {
		if obj := in.object(id); isLocal(obj) {
			return obj.(*types.Var)
		}
	}
	return nil
}

// converted returns the operand of a conversion, or nil if e is not one.
func (in *inference) converted(e ast.Expr) ast.Expr {
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok && len(call.Args) == 1 && in.info.Types[call.Fun].IsType() {
		return call.Args[0]
	}
	return nil
}

// Addressed returns the x of &x, or nil.
func Addressed(e ast.Expr) ast.Expr {
	if unary, ok := ast.Unparen(e).(*ast.UnaryExpr); ok && unary.Op == token.AND {
		return unary.X
	}
	return nil
}

// container strips dereferences and indexing: the xs of *xs[i].
func container(e ast.Expr) ast.Expr {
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

// number returns the value of a numeric constant.
func (in *inference) number(e ast.Expr) (float64, bool) { return toFloat(in.info.Types[e].Value) }

func toFloat(value constant.Value) (float64, bool) {
	if value == nil || value.Kind() != constant.Int && value.Kind() != constant.Float {
		return 0, false
	}
	f, _ := constant.Float64Val(value)
	return f, true
}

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
