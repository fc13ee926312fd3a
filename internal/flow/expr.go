package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// expr walks an expression, which may be nil, and returns its value.
func (w *walker) expr(e ast.Expr) *Value {
	if e == nil {
		return nil
	}
	e = ast.Unparen(e)
	tv := w.Types[e]
	if tv.IsType() {
		return nil
	}
	if _, numeric := code.Number(tv.Value); tv.Value != nil && !numeric {
		return nil
	}
	t := tv.Type
	if pair, ok := t.(*types.Tuple); ok && pair.Len() > 0 {
		t = pair.At(0).Type()
	}
	v := w.typed(w.evaluate(e, t), e, t)
	if tv.Value != nil && code.Has(t, types.IsNumeric) {
		v = w.constant(v, e, tv)
	}
	return v
}

// typed falls back on the type of an expression of which nothing else is known.
func (w *walker) typed(v *Value, e ast.Expr, t types.Type) *Value {
	if v != nil {
		return v
	}
	c := w.decls.Class(t)
	if !c.Numeric() || w.IsConstant(e) {
		return nil
	}
	if claim := w.decls.TypeClaim(t); claim.Source != clue.Nowhere {
		v = w.source(e, claim)
		v.Duration = c == decl.Duration
	} else if c == decl.Duration {
		v = w.duration(e, Presumed)
	}
	return v
}

// constant completes the value of a constant expression.
func (w *walker) constant(v *Value, e ast.Expr, tv types.TypeAndValue) *Value {
	value, _ := code.Number(tv.Value)
	if v == nil {
		v = w.node(Source, e)
		if !unit.IsMarker(value) && unit.IsBare(math.Abs(value)) {
			v.Marks = Bare
		}
	}
	v.Size = unit.SizeOf(value)
	v.Size.Real = v.Marks&Real != 0 || v.Op == Scale && v.Args[0].Size.Real
	v.Const, v.Duration = tv.Value, w.decls.Class(tv.Type) == decl.Duration
	return v
}

func (w *walker) evaluate(e ast.Expr, t types.Type) *Value {
	switch e := e.(type) {
	case *ast.Ident:
		if local := w.Local(e); local != nil {
			return w.readLocal(local, e)
		}
		if _, isNil := w.Uses[e].(*types.Nil); isNil {
			return w.node(Source, e)
		}
		return w.readNamed(e)
	case *ast.SelectorExpr:
		if wrapper := w.decls.Wrapped(e); wrapper != nil {
			return w.derive(Copy, e, w.expr(wrapper))
		}
		return w.readNamed(e)
	case *ast.StarExpr:
		return w.derive(Copy, e, w.expr(e.X))
	case *ast.SliceExpr:
		w.tuple([]ast.Expr{e.Low, e.High, e.Max}, 3)
		if whole := w.expr(e.X); !code.Has(t, types.IsString) { // Part of a number's digits is another number.
			return w.derive(Copy, e, whole)
		}
	case *ast.IndexExpr:
		items := w.expr(e.X)
		w.index(e.Index)
		if claim := w.keyClaim(e.X, e.Index); claim.Known() && w.decls.Class(t) != decl.NoNumber {
			return w.source(e, claim)
		}
		if holder := w.TypeOf(e.X); code.Has(holder, types.IsString) || w.decls.Class(holder) == decl.NoNumber {
			return nil
		}
		return w.element(e, e.X, e.Index, w.derive(Copy, e, items))
	case *ast.TypeAssertExpr:
		return w.asserted(w.expr(e.X), e, t)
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

// readLocal returns a node for this one use of a local. A local that only
// copies a slot reads that slot, so that each use counts as one of its readers.
func (w *walker) readLocal(local *types.Var, e *ast.Ident) *Value {
	b := w.vars[local]
	if b == nil || b.value == nil {
		return nil
	}
	_, isComputed := b.value.Expr.(*ast.BinaryExpr) // A fix of d << attempt must see the uses of the local.
	switch v := b.value; {
	case v.Op == Read && v.Const == nil && v.Slot.Role != decl.Result:
		return w.read(v.Slot, e)
	case v.Op == Copy && !v.Guarded && !isComputed && v.Expr != nil:
		return w.node(Copy, e, v.Args[0])
	default:
		return w.node(Copy, e, v)
	}
}

func (w *walker) readNamed(e ast.Expr) *Value {
	if fn, ok := w.Object(e).(*types.Func); ok && fn.Pkg() == w.Graph.pass.Pkg {
		w.expose(fn, fn.Signature())
	}
	s := w.slotNamed(e)
	if s != nil && s.Role == decl.Const {
		value, _ := code.ConstantValue(s.Obj)
		switch {
		case value <= 0 && value > -1e3 && (s.Known() || !s.Foreign):
			return nil
		case s.Class == decl.Duration && s.Source == clue.Nowhere && (s.Holds == decl.Real || !unit.SizeOf(value).IsBare() && math.Abs(value) > 1):
			if s.Foreign {
				return w.duration(e, Real)
			}
			v := w.read(s, e)
			v.Marks = Real
			return v
		case s.Foreign && !s.Known():
			return nil
		}
	}
	if tested := w.narrowedField(e); tested != nil && tested.value != nil {
		return w.node(Copy, e, tested.value)
	}
	return w.read(s, e)
}

// asserted returns v as the type t of an assertion or a type switch.
func (w *walker) asserted(v *Value, e ast.Expr, t types.Type) *Value {
	// A metric that comes back out of an interface says nothing against the one that it replaces:
	//
	//	h = already.ExistingCollector.(*prometheus.HistogramVec)
	if v == nil && w.decls.Class(t) == decl.Metric {
		return w.zero(t)
	}
	if v == nil || t != nil && (w.decls.Class(t) == decl.NoNumber || v.Duration != (w.decls.Class(t) == decl.Duration)) {
		return nil
	}
	return w.node(Copy, e, v)
}

func (w *walker) unary(e *ast.UnaryExpr) *Value {
	operand := w.expr(e.X)
	if b := w.vars[w.Local(e.X)]; e.Op == token.AND && b != nil && w.classOf(e).Numeric() {
		w.discard(operand)
		return w.node(Copy, e, w.node(Copy, e.X, w.cellOf(b)))
	}
	if e.Op == token.NOT || e.Op == token.XOR || operand == nil || operand.IsLiteral() {
		return nil
	}
	if e.Op == token.SUB {
		forgetMarker(operand)
	}
	v := w.node(Copy, e, operand)
	v.Guarded = e.Op == token.SUB && operand.Const == nil
	return v
}

func (w *walker) conversion(call *ast.CallExpr) *Value {
	t := w.TypeOf(call)
	operand := w.expr(call.Args[0])
	c := w.decls.Class(t)
	if name := code.NameOf(t); name != nil && c == decl.Number {
		if rejects := w.decls.OfType(name).Rejects; rejects != 0 {
			w.demand(operand, code.Describe(call.Fun), c, decl.Traits{Claim: w.decls.TypeClaim(t), Rejects: rejects})
			return nil
		}
	}
	switch {
	case c == decl.Open && operand != nil:
		return w.node(Copy, call, operand)
	case c == decl.NoNumber, c == decl.String && w.Is(call.Args[0], types.IsNumeric):
		return nil
	case operand == nil && c != decl.Duration:
		w.passToMethods(t, nil)
		return nil
	}
	v := w.node(Convert, call, w.orUnknown(operand, call.Args[0]))
	if v.Duration = c == decl.Duration; v.Duration {
		w.markLive(v)
	}
	w.passToMethods(t, v)
	if target := code.Addressed(call.Args[0]); target != nil && v.IsCast() {
		v.Changes = w.changesAfter(target)
	}
	return v
}

func (w *walker) binary(e *ast.BinaryExpr, t types.Type) *Value {
	if e.Op == token.MUL || e.Op == token.QUO {
		return w.product(e, t)
	}
	if code.Has(t, types.IsString) {
		w.concatenation(e)
		return nil
	}
	x, y := w.expr(e.X), w.expr(e.Y)
	switch e.Op {
	case token.ADD, token.SUB:
		return w.sum(e, t, x, y)
	case token.REM:
		return w.remainder(e, x, y)
	case token.SHL, token.SHR:
		if bits, isConstant := w.Number(e.Y); isConstant && x != nil && !x.IsLiteral() {
			return w.scale(e, x, &Factor{Plain: shiftFactor(e.Op, bits)}, x.Duration)
		}
		if x != nil && !x.IsLiteral() && (x.Duration || e.Op == token.SHL && w.isTally(e.Y, false)) {
			return w.node(Copy, e, x)
		}
		if x != nil && !x.IsLiteral() && e.Op == token.SHR {
			return w.node(Divide, e, x, w.orUnknown(y, e.Y))
		}
		if w.decls.Class(t) == decl.Duration && !w.IsConstant(e) {
			return w.duration(e, Quotient) // 1 << attempt
		}
	case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
		w.compare(e, x, y)
	}
	return nil
}

func (w *walker) sum(e *ast.BinaryExpr, t types.Type, x, y *Value) *Value {
	if x.IsLiteral() && y.IsLiteral() || x == nil && y == nil && e.Op == token.ADD {
		return nil
	}
	v := w.node(Sum, e, w.orUnknown(x, e.X), w.orUnknown(y, e.Y))
	v.Token = e.Op
	if e.Op == token.SUB {
		forgetMarker(y)
	}
	// The 1 in d + time.Second - 1 only rounds.
	left, _ := ast.Unparen(e.X).(*ast.BinaryExpr)
	rounds := left != nil && left.Op == token.ADD && y.IsLiteral()
	if e.Op == token.SUB && !code.Has(t, types.IsUnsigned) && !w.IsConstant(e) && !rounds {
		v.Sign = known.Negative
	}
	return v
}

func (w *walker) remainder(e *ast.BinaryExpr, x, y *Value) *Value {
	divisor, constant := w.Number(e.Y)
	switch {
	case x == nil && !constant:
		return w.orUnknown(nil, e)
	case x == nil:
		x = w.orUnknown(nil, e.X)
	case x.Duration && (!constant || divisor >= 1e3):
		w.node(Ratio, e, x, w.orUnknown(y, e.Y))
		v := w.node(Copy, e, x)
		v.Size = unit.SizeOf(max(divisor-1, 0))
		return v
	case !constant:
		if y != nil {
			w.node(Ratio, e, x, y)
		}
		return w.orUnknown(w.derive(Copy, e, y), e)
	}
	v := w.node(Modulo, e, x)
	v.Factor, v.Size = &Factor{Plain: divisor}, unit.SizeOf(divisor-1)
	return v
}
