package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/unit"
)

// Expr walks an expression, which may be nil, and returns its value.
func (w *Walker) Expr(e ast.Expr) *Value {
	if e == nil {
		return nil
	}
	e = ast.Unparen(e)
	tv := w.info.Types[e]
	if tv.IsType() {
		return nil
	}
	if _, isNumber := code.Number(tv.Value); tv.Value != nil && !isNumber {
		return nil
	}
	t := tv.Type
	if pair, ok := t.(*types.Tuple); ok && pair.Len() > 0 {
		t = pair.At(0).Type()
	}
	v := w.orByType(w.evaluate(e, t), e, t)
	if tv.Value != nil && code.Has(t, types.IsNumeric) {
		v = w.constant(v, e, tv)
	}
	return v
}

// exprs walks some expressions, of which any may be nil, and returns their values.
func (w *Walker) exprs(list ...ast.Expr) []*Value { return w.tuple(list, len(list)) }

// tuple evaluates the n values of a list, which may be one call or a comma-ok.
func (w *Walker) tuple(list []ast.Expr, n int) []*Value {
	values := make([]*Value, max(n, len(list)))
	if len(list) == 1 && n > 1 {
		if call, ok := ast.Unparen(list[0]).(*ast.CallExpr); ok {
			copy(values, w.call(call))
			return values
		}
	}
	for i, e := range list {
		values[i] = w.Expr(e)
	}
	return values
}

// orByType returns v or, if that is nil, what the type t of the expression shows.
func (w *Walker) orByType(v *Value, e ast.Expr, t types.Type) *Value {
	if v != nil {
		return v
	}
	class := w.Decls.Class(t)
	if !class.Numeric() || w.IsConstant(e) {
		return nil
	}
	if claim := w.Decls.TypeClaim(t); claim.Source != clue.Nowhere {
		v = w.Source(e, claim)
		v.Duration = class == decl.Duration
		return v
	}
	if class == decl.Duration {
		return w.Duration(e, Presumed)
	}
	return nil
}

// constant completes the value v of a constant expression, which is nil for a literal.
func (w *Walker) constant(v *Value, e ast.Expr, tv types.TypeAndValue) *Value {
	value, _ := code.Number(tv.Value)
	if v == nil {
		v = w.Node(Source, e)
		if !unit.IsMarker(value) && unit.IsBare(math.Abs(value)) {
			v.Marks = Bare
		}
	}
	v.Size = unit.SizeOf(value)
	v.Size.Real = v.Marks&Real != 0 || v.Op == Scale && v.Args[0].Size.Real
	v.Const = tv.Value
	v.Duration = w.Decls.Class(tv.Type) == decl.Duration
	return v
}

// evaluate walks an expression of type t by its form. It returns nil if that shows nothing.
func (w *Walker) evaluate(e ast.Expr, t types.Type) *Value {
	switch e := e.(type) {
	case *ast.Ident:
		if local := w.Local(e); local != nil {
			return w.readLocal(local, e)
		}
		if _, isNil := w.info.Uses[e].(*types.Nil); isNil {
			return w.Node(Source, e) // A nil pointer fits any unit.
		}
		return w.readNamed(e)
	case *ast.SelectorExpr:
		if wrapper := w.Decls.Wrapped(e); wrapper != nil { // nullable.Int64
			return w.Derive(Copy, e, w.Expr(wrapper))
		}
		return w.readNamed(e)
	case *ast.StarExpr:
		return w.Derive(Copy, e, w.Expr(e.X))
	case *ast.SliceExpr:
		w.exprs(e.Low, e.High, e.Max)
		whole := w.Expr(e.X)
		if code.Has(t, types.IsString) {
			return nil // Part of a number's digits is another number.
		}
		return w.Derive(Copy, e, whole)
	case *ast.IndexExpr:
		return w.indexExpr(e, t)
	case *ast.TypeAssertExpr:
		return w.asserted(w.Expr(e.X), e, t)
	case *ast.UnaryExpr:
		return w.unary(e)
	case *ast.BinaryExpr:
		return w.binary(e, t)
	case *ast.CallExpr:
		if results := w.call(e); len(results) > 0 {
			return results[0]
		}
	case *ast.CompositeLit:
		return w.compositeLit(e)
	case *ast.FuncLit:
		return w.funcLit(e, &function{})
	}
	return nil
}

// readLocal returns a node for this one use of a local.
func (w *Walker) readLocal(local *types.Var, e *ast.Ident) *Value {
	b := w.locals.vars[local]
	if b == nil || b.value == nil {
		return nil
	}
	v := b.value
	// A local that only copies a slot reads that slot, so that each use counts as one of its reads.
	if v.Op == Read && v.Const == nil && v.Slot.Decl.Role != decl.Result {
		return w.read(v.Slot, e)
	}
	// A copy of a copy leads straight to the original, which keeps chains short. The Copy
	// that stands for d << attempt is not skipped, since a fix there must see its uses.
	_, isComputed := v.Expr.(*ast.BinaryExpr)
	isPlainCopy := v.Op == Copy && !v.Guarded && !isComputed
	if isPlainCopy && v.Expr != nil {
		return w.Node(Copy, e, v.Args[0])
	}
	return w.Node(Copy, e, v)
}

// readNamed returns the value of a field selection or a package-level name.
func (w *Walker) readNamed(e ast.Expr) *Value {
	if fn, ok := w.Object(e).(*types.Func); ok && fn.Pkg() == w.Package() {
		w.expose(fn, fn.Signature())
	}
	s := w.slotNamed(e)
	if s != nil && s.Decl.Role == decl.Const {
		return w.readConstant(s, e)
	}
	if tested := w.testedField(e); tested != nil && tested.value != nil {
		return w.Node(Copy, e, tested.value)
	}
	return w.read(s, e)
}

// readConstant returns the value of a named constant, or nil if it is as good as its literal.
func (w *Walker) readConstant(s *Slot, e ast.Expr) *Value {
	value, _ := code.ConstantValue(s.Decl.Obj)
	isMarker := value == 0 || unit.IsMarker(value)
	switch {
	case isMarker && (s.statesUnit() || !s.Decl.Foreign): // const offSeconds = -1
		return nil
	case isRealConstant(s.Decl, value):
		if s.Decl.Foreign {
			return w.Duration(e, Real)
		}
		v := w.read(s, e)
		v.Marks = Real
		return v
	case s.Decl.Foreign && !s.statesUnit():
		return nil
	}
	return w.read(s, e)
}

// isRealConstant reports whether a constant is a Duration that states no other unit, and
// is made from package time or is too large to be a count.
func isRealConstant(d *decl.Decl, value float64) bool {
	if claim := d.Claim; d.Class != decl.Duration || claim.Source != clue.Nowhere {
		return false
	}
	return d.Holds == decl.Real || !unit.SizeOf(value).IsBare() && math.Abs(value) > 1
}

// asserted returns v as the type t of an assertion or of a clause of a type switch.
// T is nil for the x.(type) itself.
func (w *Walker) asserted(v *Value, e ast.Expr, t types.Type) *Value {
	class := w.Decls.Class(t)
	if v == nil {
		// A metric that comes back out of an interface says nothing against the one that it replaces:
		//
		//	h = already.ExistingCollector.(*prometheus.HistogramVec)
		if class == decl.Metric {
			return w.zero(t)
		}
		return nil
	}
	isOtherType := class == decl.NoNumber || v.Duration != (class == decl.Duration)
	if t != nil && isOtherType {
		return nil
	}
	return w.Node(Copy, e, v)
}

func (w *Walker) unary(e *ast.UnaryExpr) *Value {
	operand := w.Expr(e.X)
	if b := w.bindingOf(e.X); e.Op == token.AND && b != nil && w.ClassOf(e).Numeric() {
		operand.Leave(Dropped)
		return w.Node(Copy, e, w.Node(Copy, e.X, w.cellOf(b)))
	}
	if e.Op == token.NOT || e.Op == token.XOR {
		return nil
	}
	if operand == nil || operand.IsLiteral() {
		return nil
	}
	isNegated := e.Op == token.SUB
	if isNegated {
		forgetMarker(operand)
	}
	v := w.Node(Copy, e, operand)
	v.Guarded = isNegated && operand.Const == nil
	return v
}

// conversion walks T(x).
func (w *Walker) conversion(call *ast.CallExpr) *Value {
	t, x := w.Info.TypeOf(call), call.Args[0]
	operand := w.Expr(x)
	class := w.Decls.Class(t)
	// A type that refuses a sign is a sink: client.GracePeriodSeconds(n).
	if name := code.NameOf(t); name != nil && class == decl.Number {
		if rejects := w.Decls.OfType(name).Rejects; rejects != 0 {
			traits := decl.Traits{Claim: w.Decls.TypeClaim(t), Rejects: rejects}
			w.sinkWith(operand, code.Describe(call.Fun), class, traits)
			return nil
		}
	}
	isRune := class == decl.String && w.Is(x, types.IsNumeric)
	switch {
	case class == decl.Open && operand != nil:
		return w.Node(Copy, call, operand)
	case class == decl.NoNumber, isRune:
		return nil
	case operand == nil && class != decl.Duration:
		w.passToMethods(t, nil)
		return nil
	}
	v := w.Node(Convert, call, w.OrUnknown(operand, x))
	v.Duration = class == decl.Duration
	if v.Duration {
		w.MarkLive(v)
	}
	w.passToMethods(t, v)
	if target := code.Addressed(x); target != nil && v.IsCast() {
		v.Changes = w.changesAfter(target)
	}
	return v
}
