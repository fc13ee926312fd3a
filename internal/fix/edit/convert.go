package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// method returns the method of Duration for a scale, and the type it returns.
func method(scale unit.Scale) (string, types.Type) {
	if !scale.IsSubsecond() {
		return constantName(scale) + "s", types.Typ[types.Float64]
	}
	return constantName(scale) + "s", types.Typ[types.Int64]
}

// uncast removes a conversion around an operand that needs no brackets.
func (f *File) uncast(cast *ast.CallExpr, after string) edits {
	before, rest := f.remove(cast.Pos(), cast.Args[0].Pos(), ""), f.remove(cast.Args[0].End(), cast.End(), after)
	if before == nil || rest == nil {
		return nil
	}
	return append(before, rest...)
}

// ConvertCast makes the cast of a Duration give a number in a scale.
//
//	int64(d)  →  int64(d.Seconds())
func (f *File) ConvertCast(cast *ast.CallExpr, scale unit.Scale) *Fix {
	title := "convert to " + scale.String()
	d, target := cast.Args[0], f.Info.TypeOf(cast)
	if !f.Is(d, types.IsInteger) || !code.Has(target, types.IsNumeric) {
		return nil
	}
	length, imports := f.length(scale, d)
	value, isConstant := f.Number(d)
	exact := isConstant && math.Mod(value, scale.Nanos()) == 0 && code.IsDuration(f.Info.TypeOf(d))
	switch {
	case exact: // stays a constant
		open, shut := brackets(d, true)
		return newFix(title, imports, wrap(d, open, shut+" / "+length))
	case isConstant && f.needsConstant(cast):
		return nil
	case code.Has(target, types.IsFloat) && scale.IsSubsecond(): // the methods would drop the fraction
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
	if code.IsDuration(f.Info.TypeOf(d)) {
		open, shut := brackets(d, false)
		return open, shut + "." + name + "()", none
	}
	duration, imports := f.timeName("Duration", d)
	return duration + "(", ")." + name + "()", imports
}

// Print makes a Duration that is printed or stored as it is into a number.
//
//	d  →  int64(d.Seconds())
func (f *File) Print(d ast.Expr, scale unit.Scale) *Fix {
	if !code.IsDuration(f.Info.TypeOf(d)) || !f.predeclared(d, "int64") || !f.takesAnyType(d) {
		return nil
	}
	if quotient, ok := d.(*ast.BinaryExpr); ok && quotient.Op == token.QUO && f.isTimeMember(quotient.Y) {
		return nil // The author chose a unit.
	}
	before, after, _ := f.callMethod(d, scale)
	if !scale.IsSubsecond() {
		before, after = "int64("+before, after+")"
	}
	return newFix("convert to "+scale.String(), wrap(d, before, after))
}

// takesAnyType reports whether e is handed straight to a call that takes any type,
// alone or in a literal. Elsewhere a later assertion may need it to stay a Duration.
func (f *File) takesAnyType(e ast.Expr) bool {
	parent := f.tree.Parent(e)
	var taker types.Type
	if pair, ok := parent.(*ast.KeyValueExpr); ok {
		parent = f.tree.Parent(pair)
	}
	if lit, ok := parent.(*ast.CompositeLit); ok {
		taker, parent = f.Info.TypeOf(lit), f.tree.Parent(lit)
	}
	call, ok := parent.(*ast.CallExpr)
	if !ok || f.Conversion(call) != nil {
		return false
	}
	if sig := code.SignatureOf(f.Info.TypeOf(call.Fun)); taker == nil && sig != nil && slices.Contains(call.Args, e) {
		taker = sig.Params().At(min(slices.Index(call.Args, e), sig.Params().Len()-1)).Type()
	}
	if taker == nil {
		return false
	}
	element := code.Element(taker)
	return types.IsInterface(element) && types.AssignableTo(types.Typ[types.Int64], element)
}
