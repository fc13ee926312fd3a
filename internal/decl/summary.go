package decl

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// maxHelper bounds the syntax nodes of a function that is summarised.
const maxHelper = 200

// Define remembers the function that a name stands for, if it may be a helper: a
// function whose first result is one of its parameters, or that stores one through
// its first. That covers ptr.To, defaults and clamps with no list of names.
func (t *Table) Define(name *ast.Ident, definition ast.Node) {
	if _, literal := definition.(*ast.BasicLit); literal {
		return
	}
	if obj := t.Info.Defs[name]; obj != nil && targetOf(code.SignatureOf(obj.Type())) != nil {
		t.definitions[obj] = definition
	}
}

// targetOf returns what a function may pass a parameter on to: its first result,
// or else a pointer that comes first. It is nil for most.
func targetOf(sig *types.Signature) *types.Var {
	given := inputs(sig)
	if len(given) == 0 {
		return nil
	}
	target := given[0]
	if _, pointer := target.Type().(*types.Pointer); sig.Results().Len() > 0 {
		target = sig.Results().At(0)
	} else if !pointer || len(given) == 1 {
		return nil
	}
	if !mayPass(target.Type()) {
		return nil
	}
	return target
}

// inputs returns the parameters, after the receiver if that is a wrapper.
func inputs(sig *types.Signature) (all []*types.Var) {
	if sig == nil {
		return nil
	}
	if recv := sig.Recv(); recv != nil && code.Payload(recv.Type()) != nil {
		all = append(all, recv)
	}
	return slices.AppendSeq(all, sig.Params().Variables())
}

// Receiver returns what the summary of a method says of its receiver.
func (t *Table) Receiver(method types.Object) Traits {
	return cmp.Or(t.funcs[method], t.imported(method, 0).Traits)
}

func (t *Table) summarizeExported() {
	for obj := range t.definitions {
		if isVisible(obj) {
			t.Summarize(obj)
		}
	}
	for fn := range t.endings {
		if isVisible(fn) {
			t.exits(fn)
		}
	}
}

// Summarize marks the parameters that fn passes on. Functions that return each
// other's results pass on nothing, whichever is looked at first.
func (t *Table) Summarize(fn types.Object) {
	definition := t.definitions[fn]
	if definition == nil {
		return
	}
	sig := code.SignatureOf(fn.Type())
	delete(t.definitions, fn)
	switch definition := definition.(type) {
	case *ast.FuncDecl:
		t.summarizeBody(fn, sig, definition.Body)
	case *ast.FuncLit:
		if code.SignatureOf(t.Info.TypeOf(definition)) == sig {
			t.summarizeBody(fn, sig, definition.Body)
		}
	case ast.Expr: // var Int64 = ptr.To[int64]
		for _, d := range t.passedParams(t.Object(definition)) {
			if d.Index <= sig.Params().Len() {
				t.state(t.Param(fn, sig, d.Index-1), Traits{Passes: true, Clamps: d.Clamps})
			}
		}
	}
}

func mayPass(typ types.Type) bool {
	elem := code.Element(typ)
	_, generic := elem.(*types.TypeParam)
	open, _ := elem.Underlying().(*types.Interface)
	return generic || open != nil && open.Empty() || code.Has(elem, types.IsInteger|types.IsFloat|types.IsString)
}

// passedParams returns the parameters that fn passes on.
func (t *Table) passedParams(fn types.Object) []*Decl {
	owner, sig := code.SignatureOwner(fn, nil)
	if sig == nil {
		return nil
	}
	t.Summarize(owner)
	var passed []*Decl
	for i := range sig.Params().Len() {
		if mayPass(sig.Params().At(i).Type()) {
			if d := t.Param(owner, sig, i); d != nil && d.Passes {
				passed = append(passed, d)
			}
		}
	}
	return passed
}

// A helper is one small function being summarised.
type helper struct {
	*Table
	sig      *types.Signature
	assigned map[*types.Var][]ast.Expr // nil stands for a value that is not followed
	reached  map[*types.Var]bool
	clamps   bool
	mixes    bool // it may also return a number that has nothing to do with its parameters
	numeric  bool // its target is a plain number
}

func (t *Table) summarizeBody(fn types.Object, sig *types.Signature, block *ast.BlockStmt) {
	target := targetOf(sig)
	if target == nil {
		return
	}
	h := helper{Table: t, sig: sig, assigned: map[*types.Var][]ast.Expr{}, reached: map[*types.Var]bool{}, numeric: t.Class(target.Type()) == Number}
	returned, ok := h.collect(block)
	decl := Traits{Fills: true}
	if target.Kind() != types.ResultVar {
		ok = ok && h.followsVar(target)
	} else {
		for _, e := range returned {
			ok = ok && h.follows(e)
		}
		decl = Traits{Passes: true, Clamps: h.clamps, Mixes: h.mixes}
		if ok && h.reached[sig.Recv()] {
			t.funcs[fn] = decl
		}
	}
	if ok {
		for _, d := range h.reachedParams(fn, target) {
			h.state(d, decl)
		}
	}
}

// reachedParams returns the parameters that reach the target.
func (h *helper) reachedParams(fn types.Object, target *types.Var) []*Decl {
	to := h.Class(target.Type())
	var reached []*Decl
	for i := range h.sig.Params().Len() {
		if param := h.sig.Params().At(i); h.reached[param] && param != target {
			c := h.Class(param.Type())
			// A cast to or from a returned Duration is better told by their uses.
			casts := (c == Duration) != (to == Duration) && (target.Kind() == types.ResultVar || to == Duration)
			if c == NoNumber || casts || c == String && to == String {
				return nil
			}
			reached = append(reached, h.Param(fn, h.sig, i))
		}
	}
	return reached
}

// collect notes the assignments of a body and returns what it returns.
// It gives up on one that is too long.
func (h *helper) collect(block *ast.BlockStmt) (returned []ast.Expr, ok bool) {
	size := 0
	note := func(target, value ast.Expr) {
		if v := h.Local(code.Container(cmp.Or(h.Wrapped(target), target))); v != nil {
			h.assigned[v] = append(h.assigned[v], value)
		}
	}
	ast.Inspect(block, func(n ast.Node) bool {
		if n != nil {
			size++
		}
		switch n := n.(type) {
		case *ast.FuncLit:
			size += maxHelper
		case *ast.AssignStmt:
			for i, target := range n.Lhs {
				note(target, assignedValue(n.Rhs, i, n.Tok == token.ASSIGN || n.Tok == token.DEFINE))
			}
		case *ast.ValueSpec:
			for i, name := range n.Names {
				if n.Values != nil {
					note(name, assignedValue(n.Values, i, true))
				}
			}
		case *ast.TypeSwitchStmt:
			for _, clause := range n.Body.List {
				if v, ok := h.Info.Implicits[clause].(*types.Var); ok {
					h.assigned[v] = n.Assign.(*ast.AssignStmt).Rhs
				}
			}
		case *ast.RangeStmt:
			note(n.Key, nil)
			note(n.Value, n.X)
		case *ast.BinaryExpr:
			h.clamps = h.clamps || code.IsOrdering(n.Op)
		case *ast.ReturnStmt:
			returned = append(returned, assignedValue(n.Results, 0, true))
		}
		return size <= maxHelper
	})
	return returned, size <= maxHelper
}

func assignedValue(values []ast.Expr, i int, plain bool) ast.Expr {
	if !plain || i >= len(values) {
		return nil
	}
	return values[i]
}

// follows reports whether e is made only of parameters and unitless constants,
// or has nothing to do with them, like the setting that a default stands in for.
func (h *helper) follows(e ast.Expr) bool {
	if e == nil {
		return false
	}
	if tv := h.Info.Types[e]; tv.Value != nil || tv.IsNil() || tv.IsType() {
		value, _ := code.Number(tv.Value)
		return !code.IsDuration(tv.Type) || value <= 0
	}
	switch e := code.Container(e).(type) {
	case *ast.Ident:
		return h.followsVar(h.Local(e)) || h.Local(e) == nil && h.isUnrelated(e)
	case *ast.TypeAssertExpr:
		return h.follows(e.X) || h.isUnrelated(e)
	case *ast.SelectorExpr:
		return h.follows(h.Wrapped(e)) || h.isUnrelated(e)
	case *ast.CompositeLit:
		return h.followsWrapper(e)
	case *ast.UnaryExpr:
		return e.Op == token.AND && h.follows(e.X)
	case *ast.BinaryExpr:
		return h.followsMultiple(e.X, e.Y, e.Op) || e.Op != token.QUO && h.followsMultiple(e.Y, e.X, e.Op)
	case *ast.CallExpr:
		return h.followsCall(e) || h.isUnrelated(e)
	}
	return false
}

// isUnrelated reports whether e mentions no variable of the function that can hold a number.
func (h *helper) isUnrelated(e ast.Expr) bool {
	for n := range ast.Preorder(e) {
		if id, ok := n.(*ast.Ident); ok && h.Local(id) != nil && (h.Class(h.Local(id).Type()).Numeric() || h.Class(h.Local(id).Type()) == Open) {
			return false
		}
	}
	h.mixes = true
	return h.numeric
}

// followsWrapper accepts Int64Value{Value: x}, and an empty wrapper.
func (h *helper) followsWrapper(lit *ast.CompositeLit) bool {
	payload := code.Payload(h.Info.TypeOf(lit))
	return payload != nil && !slices.ContainsFunc(lit.Elts, func(element ast.Expr) bool {
		_, item := code.Item(element)
		return !code.Has(h.Info.TypeOf(item), types.IsBoolean) && !h.follows(item)
	})
}

func (h *helper) followsVar(v *types.Var) bool {
	if v == nil || v.Kind() == types.RecvVar && code.Payload(v.Type()) == nil || h.Class(v.Type()) == NoNumber {
		return false
	}
	if h.reached[v] {
		return true
	}
	h.reached[v] = true
	for _, value := range h.assigned[v] {
		if !h.follows(value) {
			return false
		}
	}
	return v.Pos() >= inputs(h.sig)[0].Pos() // not one of an enclosing function
}

// followsMultiple accepts 2*x, x/2 and x+1.
func (h *helper) followsMultiple(x, y ast.Expr, op token.Token) bool {
	value, constant := h.Number(y)
	return constant && unit.Keeps(value) && (op == token.MUL || op == token.QUO || op == token.ADD) && h.follows(x)
}

func (h *helper) followsCall(e *ast.CallExpr) bool {
	if operand := h.Converted(e); operand != nil {
		return h.follows(operand)
	}
	callee := h.Object(e.Fun)
	args := e.Args
	if builtin, ok := callee.(*types.Builtin); ok {
		h.clamps = h.clamps || builtin.Name() == "max"
		if name := builtin.Name(); name != "new" && name != "min" && name != "max" {
			return false
		}
	} else {
		args = nil
		for _, d := range h.passedParams(callee) {
			sig := code.SignatureOf(callee.Type())
			h.clamps = h.clamps || d.Clamps
			args = append(args, assignedValue(e.Args, d.Index-1, !sig.Variadic() || d.Index < sig.Params().Len()))
		}
	}
	for _, arg := range args {
		if !h.follows(arg) {
			return false
		}
	}
	return args != nil
}

// SummarizeLiteral is Summarize for a function literal that is called where it stands.
func (t *Table) SummarizeLiteral(lit *ast.FuncLit) {
	t.summarizeBody(nil, code.SignatureOf(t.Info.TypeOf(lit)), lit.Body)
}
