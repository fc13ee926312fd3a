package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"math/bits"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// constantNames lists the constants of package time, in the order of the scales.
var constantNames = [...]string{"Nanosecond", "Microsecond", "Millisecond", "Second", "Minute", "Hour"}

// constantName returns the constant for one scale, or "" if there is none.
func constantName(scale unit.Scale) string {
	if !scale.Single() || scale == unit.Day {
		return ""
	}
	return constantNames[bits.TrailingZeros8(uint8(scale))]
}

// length returns one step of a scale as a Duration: time.Second, 24 * time.Hour.
func (f *File) length(scale unit.Scale, at ast.Node) (string, edits) {
	switch {
	case !scale.Single():
		return "", nil
	case scale == unit.Day:
		hour, imports := f.timeName("Hour", at)
		return "24 * " + hour, imports
	}
	return f.timeName(constantName(scale), at)
}

// Scale turns a number in the given scale, used as a Duration, into a real one.
//
//	time.Duration(secs)  →  time.Duration(secs) * time.Second
//	limitMinutes         →  limitMinutes * time.Minute
//	time.Duration(n / 2) →  time.Duration(n) * time.Second / 2
func (f *File) Scale(e ast.Expr, scale unit.Scale) *Fix {
	if dividend := f.dividend(e); dividend != nil {
		return f.Scale(dividend, scale)
	}
	length, imports := f.length(scale, e)
	title := "multiply by " + length
	cast := f.Conversion(e)
	if cast != nil && f.Is(cast.Args[0], types.IsFloat) && !f.IsConstant(cast) {
		return newFix(title, imports, f.scaleFloat(cast.Args[0], length))
	}
	t := f.TypeOf(e)
	if cast != nil && !f.Is(cast.Args[0], types.IsNumeric) {
		return nil // a type parameter, which may be a float
	}
	if !code.IsDuration(t) {
		if cast == nil || !code.Has(t, types.IsInteger) {
			return nil
		}
		length = types.ExprString(cast.Fun) + "(" + length + ")" // a type defined from Duration
	}
	if f.overflows(e, scale.Nanos()) {
		return nil
	}
	outerOpen, outerShut := f.asOperand(e)
	if cast != nil && code.IsDuration(t) && f.dividend(cast.Args[0]) != nil {
		quotient := cast.Args[0].(*ast.BinaryExpr)
		rest := ") * " + length + " / " + types.ExprString(quotient.Y) + outerShut
		return newFix(title, imports, prefix(cast, outerOpen), f.remove(quotient.X.End(), cast.End(), rest))
	}
	if f.divides(e) {
		return nil // the division would round first, or is itself the mistake
	}
	open, shut := brackets(e, true)
	return newFix(title, imports, wrap(e, outerOpen+open, shut+" * "+length+outerShut))
}

// dividend returns the x of x / 2, which must be scaled before it is rounded.
// A larger divisor may be a conversion, and gives nil.
func (f *File) dividend(e ast.Expr) ast.Expr {
	if quotient, ok := e.(*ast.BinaryExpr); ok && quotient.Op == token.QUO {
		divisor, _ := f.Number(quotient.Y)
		if _, literal := quotient.Y.(*ast.BasicLit); literal && unit.Keeps(divisor) {
			return quotient.X
		}
	}
	return nil
}

// divides reports whether the arithmetic of e has a division in it.
func (f *File) divides(e ast.Expr) bool {
	binary, ok := f.Unconverted(e).(*ast.BinaryExpr)
	return ok && (binary.Op == token.QUO || f.divides(binary.X) || f.divides(binary.Y))
}

// scaleFloat multiplies a float by a Duration, so that its fraction is kept.
func (f *File) scaleFloat(x ast.Expr, length string) edits {
	if !f.predeclared(x, "float64") || !f.Is(x, types.IsNumeric) {
		return nil
	}
	open, shut := brackets(x, true)
	if f.TypeOf(x) != types.Typ[types.Float64] {
		open, shut = "float64(", ")"
	}
	return wrap(x, open, shut+" * float64("+length+")")
}

// SwapUnit replaces a constant of package time by that of another scale.
func (f *File) SwapUnit(constant ast.Expr, scale unit.Scale) *Fix {
	constant = f.Unconverted(constant)
	old, name := f.timeMember(constant), constantName(scale)
	if product, ok := f.tree.Parent(constant).(*ast.BinaryExpr); ok && scale == unit.Day && product.Op == token.MUL && old != nil && old.Name == "Hour" && !f.overflows(constant, 24) {
		return newFix("multiply by 24", prefix(constant, "24 * "))
	}
	if old == nil || name == "" || old == constant && !f.isDotImported(name, old) {
		return nil
	}
	if length, isConstant := f.Number(constant); !isConstant || f.overflows(constant, scale.Nanos()/length) {
		return nil
	}
	return newFix("use time."+name, replace(old.Pos(), old.End(), name))
}

func (f *File) isDotImported(name string, beside *ast.Ident) bool {
	return f.lookup(name, beside) == f.Uses[beside].Pkg().Scope().Lookup(name)
}

// DropFactor removes a time constant from its product.
//
//	timeout * time.Second  →  timeout
func (f *File) DropFactor(constant ast.Expr) *Fix {
	if f.timeMember(f.Unconverted(constant)) == nil {
		return nil
	}
	return newFix("drop "+types.ExprString(constant), f.dropOperand(constant))
}

// Divide turns the product of a Duration and a time constant into their quotient.
//
//	d * time.Millisecond  →  d / time.Millisecond
func (f *File) Divide(constant ast.Expr) *Fix {
	product, ok := f.tree.Parent(constant).(*ast.BinaryExpr)
	if !ok || product.Op != token.MUL || product.Y != constant || f.timeMember(constant) == nil {
		return nil
	}
	return newFix("divide by "+types.ExprString(constant), replace(product.OpPos, product.OpPos+1, "/"))
}

func (f *File) dropOperand(operand ast.Expr) edits {
	product, ok := f.tree.Parent(operand).(*ast.BinaryExpr)
	switch {
	case !ok || product.Op != token.MUL:
		return nil
	case product.Y == operand:
		return f.remove(product.X.End(), product.End(), "")
	}
	return f.remove(product.Pos(), product.Y.Pos(), "")
}

// KeepFraction moves a time constant inside the cast of a float. Given a scale, it
// also replaces the constant by that of the scale.
//
//	time.Duration(x) * time.Second  →  time.Duration(x * float64(time.Second))
func (f *File) KeepFraction(cast, constant ast.Expr, scale unit.Scale) *Fix {
	call := f.Conversion(cast)
	product, ok := f.tree.Parent(constant).(*ast.BinaryExpr)
	if call == nil || !ok || product.X != cast && product.Y != cast || f.timeMember(constant) == nil {
		return nil
	}
	length, imports := types.ExprString(constant), none
	if scale != 0 {
		length, imports = f.length(scale, cast)
	}
	return newFix("scale before converting", imports, f.scaleFloat(call.Args[0], length), f.dropOperand(constant))
}

// Widen moves a cast to Duration inside a product that would overflow.
//
//	time.Duration(n * int32(time.Second))  →  time.Duration(n) * time.Second
func (f *File) Widen(product, operand ast.Expr, scale unit.Scale) *Fix {
	cast := f.Conversion(f.tree.Parent(product))
	binary, ok := product.(*ast.BinaryExpr)
	if cast == nil || !ok || !code.IsDuration(f.TypeOf(cast)) || binary.X != operand && binary.Y != operand {
		return nil
	}
	factor, before := binary.Y, none
	if binary.Y == operand {
		factor, before = binary.X, f.remove(binary.Pos(), operand.Pos(), "")
	}
	for n := range ast.Preorder(factor) {
		if name, ok := n.(*ast.SelectorExpr); ok && f.timeMember(name) == nil {
			return nil // It may be the file's last use of an import.
		}
	}
	length, imports := f.length(scale, cast)
	open, shut := f.asOperand(cast)
	return newFix("convert before scaling", imports, prefix(cast, open), before, f.remove(operand.End(), cast.End(), ") * "+length+shut))
}
