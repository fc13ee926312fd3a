package fix

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"strings"

	"github.com/timeunits/timeunits/internal/unit"
)

// Convert makes an expression that yields a number from a Duration yield it in
// the given scale.
//
//	int64(d)                     →  int64(d.Seconds())
//	(*int64)(&d)                 →  new(int64(d.Seconds()))
//	d.Milliseconds()             →  int64(d.Seconds())
//	int64(d / time.Millisecond)  →  int64(d / time.Second)
func (f *File) Convert(e ast.Expr, scale unit.Scale) *Fix {
	if constantName(scale) == "" {
		return nil
	}
	title := "convert to " + scale.String()
	cast := f.conversion(e)
	switch inner := f.unconverted(e).(type) {
	case *ast.CallExpr:
		if method := f.timeMember(inner.Fun); method != nil && strings.HasSuffix(method.Name, "s") && is(f.info.TypeOf(inner), types.IsNumeric) && method.Name != "Abs" {
			return newFix(title, f.swapMethod(inner, method, scale))
		}
	case *ast.BinaryExpr:
		if inner.Op == token.QUO && f.timeMember(f.unconverted(inner.Y)) != nil {
			if value, ok := f.constant(inner.X); ok && value < scale.Nanos() {
				return nil
			}
			return f.SwapUnit(inner.Y, scale)
		}
	case *ast.UnaryExpr:
		if cast != nil && inner.Op == token.AND {
			return f.convertPointer(title, cast, inner.X, scale)
		}
	}
	if cast != nil && is(f.info.TypeOf(cast), types.IsInteger|types.IsFloat) && !isDuration(f.info.TypeOf(cast)) {
		return f.convertCast(title, cast, scale)
	}
	return nil
}

func (f *File) constant(e ast.Expr) (float64, bool) {
	value := f.info.Types[e].Value
	if value == nil {
		return 0, false
	}
	number, _ := constant.Float64Val(constant.ToFloat(value))
	return number, true
}

// method returns the method of Duration for a scale, and the type it returns.
func method(scale unit.Scale) (string, types.Type) {
	if scale >= unit.Second {
		return constantName(scale) + "s", types.Typ[types.Float64]
	}
	return constantName(scale) + "s", types.Typ[types.Int64]
}

// vanishes reports whether d is a constant that would become 0 in an integer.
func (f *File) vanishes(d ast.Expr, scale unit.Scale, target types.Type) bool {
	value, ok := f.constant(d)
	return ok && math.Abs(value) < scale.Nanos() && (!is(target, types.IsFloat) || scale < unit.Second)
}

// uncast removes a conversion around an operand that needs no brackets.
func (f *File) uncast(cast *ast.CallExpr, after string) edits {
	before, rest := f.remove(cast.Pos(), cast.Args[0].Pos(), ""), f.remove(cast.Args[0].End(), cast.End(), after)
	if before == nil || rest == nil {
		return nil
	}
	return append(before, rest...)
}

func (f *File) swapMethod(call *ast.CallExpr, old *ast.Ident, scale unit.Scale) edits {
	name, result := method(scale)
	rename := replace(old.Pos(), old.End(), name)
	target := f.info.TypeOf(call)
	cast := f.conversion(f.path(call)[0])
	if cast != nil {
		target = f.info.TypeOf(cast)
	}
	selector, ok := call.Fun.(*ast.SelectorExpr)
	switch {
	case !ok || len(call.Args) > 0 || f.vanishes(selector.X, scale, target):
		return nil
	case cast != nil && target == result && f.uncast(cast, "") != nil:
		return append(rename, f.uncast(cast, "")...)
	case cast != nil || target == result:
		return rename
	case !f.predeclared(call.Pos(), target.String()):
		return nil
	}
	return append(rename, wrap(call, target.String()+"(", ")")...)
}

func (f *File) convertCast(title string, cast *ast.CallExpr, scale unit.Scale) *Fix {
	d, target := cast.Args[0], f.info.TypeOf(cast)
	if !is(f.info.TypeOf(d), types.IsInteger) || f.vanishes(d, scale, target) {
		return nil
	}
	length, imports := f.length(scale, d.Pos())
	value, isConstant := f.constant(d)
	exact := isConstant && math.Mod(value, scale.Nanos()) == 0 && isDuration(f.info.TypeOf(d))
	switch {
	case exact: // stays a constant
		open, shut := brackets(d, true)
		return newFix(title, imports, wrap(d, open, shut+" / "+length))
	case isConstant && f.needsConstant(cast):
		return nil
	case is(target, types.IsFloat) && scale < unit.Second: // the methods would drop the fraction
		open, shut := f.asOperand(cast)
		return newFix(title, imports, wrap(cast, open, " / "+types.ExprString(cast.Fun)+"("+length+")"+shut))
	}
	before, after, imports := f.callMethod(d, scale)
	if _, result := method(scale); target == result && f.uncast(cast, "") != nil {
		return newFix(title, imports, replace(cast.Pos(), d.Pos(), before), replace(d.End(), cast.End(), after))
	}
	return newFix(title, imports, wrap(d, before, after))
}

// callMethod returns the text around a Duration, or a value of a type defined
// from it, that gives it in a scale.
func (f *File) callMethod(d ast.Expr, scale unit.Scale) (before, after string, imports edits) {
	name, _ := method(scale)
	if isDuration(f.info.TypeOf(d)) {
		open, shut := brackets(d, false)
		return open, shut + "." + name + "()", none
	}
	duration, imports := f.timeName("Duration", d.Pos())
	return duration + "(", ")." + name + "()", imports
}

func (f *File) needsConstant(e ast.Expr) bool {
	for _, n := range f.path(e) {
		if decl, ok := n.(*ast.GenDecl); ok && decl.Tok == token.CONST {
			return true
		}
	}
	return false
}

// Print makes a Duration that is printed or stored as it is into a number.
//
//	d  →  int64(d.Seconds())
func (f *File) Print(d ast.Expr, scale unit.Scale) *Fix {
	if constantName(scale) == "" || !isDuration(f.info.TypeOf(d)) || f.vanishes(d, scale, nil) || !f.predeclared(d.Pos(), "int64") {
		return nil
	}
	if quotient, ok := d.(*ast.BinaryExpr); ok && quotient.Op == token.QUO && f.timeMember(quotient.Y) != nil {
		return f.Convert(d, scale)
	}
	before, after, _ := f.callMethod(d, scale)
	if scale >= unit.Second {
		before, after = "int64("+before, after+")"
	}
	return newFix("convert to "+scale.String(), wrap(d, before, after))
}

// KeepSubunit lets a float keep what an integer division drops.
//
//	float64(d / time.Second)  →  d.Seconds()
func (f *File) KeepSubunit(e ast.Expr, scale unit.Scale) *Fix {
	cast := f.conversion(e)
	if cast == nil || f.info.TypeOf(cast) != types.Typ[types.Float64] || constantName(scale) == "" {
		return nil
	}
	quotient, ok := ast.Unparen(cast.Args[0]).(*ast.BinaryExpr)
	if !ok || f.timeMember(quotient.Y) == nil || !isDuration(f.info.TypeOf(quotient.X)) {
		return nil
	}
	before, after, _ := f.callMethod(quotient.X, scale)
	return newFix("keep the fraction", f.remove(cast.Pos(), quotient.X.Pos(), before), f.remove(quotient.X.End(), cast.End(), after))
}
