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
func (f *File) Scale(e ast.Expr, scale unit.Scale) *Fix {
	length, imports := f.length(scale, e)
	title := "multiply by " + length
	cast := f.Conversion(e)
	if cast != nil && f.Is(cast.Args[0], types.IsFloat) && !f.IsConstant(cast) {
		return newFix(title, imports, f.scaleFloat(cast.Args[0], length))
	}
	t := f.Info.TypeOf(e)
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
	if f.divides(e) {
		return nil // the division would round first, or is itself the mistake
	}
	open, shut := brackets(e, true)
	return newFix(title, imports, wrap(e, outerOpen+open, shut+" * "+length+outerShut))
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
	if f.Info.TypeOf(x) != types.Typ[types.Float64] {
		open, shut = "float64(", ")"
	}
	return wrap(x, open, shut+" * float64("+length+")")
}

// DropFactor removes a time constant from its product.
//
//	timeout * time.Second  →  timeout
func (f *File) DropFactor(constant ast.Expr) *Fix {
	product, ok := f.tree.Parent(constant).(*ast.BinaryExpr)
	if !ok || product.Op != token.MUL || !f.isTimeMember(f.Unconverted(constant)) {
		return nil
	}
	from, to := product.Pos(), product.Y.Pos()
	if product.Y == constant {
		from, to = product.X.End(), product.End()
	}
	fix := newFix("drop "+types.ExprString(constant), f.remove(from, to, ""))
	if fix != nil {
		f.droppedUses[fix] = f.countTimeUses(constant)
	}
	return fix
}
