package infer

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// maxHelper bounds the syntax nodes of a function that is summarised.
const maxHelper = 200

// A summarizer finds the functions whose first result is one of their
// parameters, or that store one through their first. That covers pointer
// helpers, defaults and clamps with no list.
type summarizer struct {
	definitions map[types.Object]ast.Node      // not yet summarised: a FuncDecl, or the expression that a variable starts as
	endings     map[*types.Func]*ast.BlockStmt // not yet asked whether they return
	exiting     map[*types.Func]bool
}

func newSummarizer() summarizer {
	return summarizer{definitions: map[types.Object]ast.Node{}, endings: map[*types.Func]*ast.BlockStmt{}, exiting: map[*types.Func]bool{}}
}

func (in *inference) noteDefinition(name *ast.Ident, definition ast.Node) {
	if _, literal := definition.(*ast.BasicLit); literal {
		return
	}
	if obj := in.info.Defs[name]; obj != nil && targetOf(code.SignatureOf(obj.Type())) != nil {
		in.definitions[obj] = definition
	}
}

// targetOf returns what a function may pass a parameter on to: its first result,
// or else a pointer that comes first. It is nil for most.
func targetOf(sig *types.Signature) *types.Var {
	if sig == nil || sig.Params().Len() == 0 {
		return nil
	}
	target := sig.Params().At(0)
	if _, pointer := target.Type().(*types.Pointer); sig.Results().Len() > 0 {
		target = sig.Results().At(0)
	} else if !pointer || sig.Params().Len() == 1 {
		return nil
	}
	if !mayPass(target.Type()) {
		return nil
	}
	return target
}

func (in *inference) summarizeExported() {
	for obj := range in.definitions {
		if isVisible(obj) {
			in.summarize(obj)
		}
	}
}

// summarize marks the parameters that fn passes on. Functions that return each
// other's results pass on nothing, whichever is looked at first.
func (in *inference) summarize(fn types.Object) {
	definition := in.definitions[fn]
	if definition == nil {
		return
	}
	sig := code.SignatureOf(fn.Type())
	delete(in.definitions, fn)
	switch definition := definition.(type) {
	case *ast.FuncDecl:
		in.summarizeBody(fn, sig, definition.Body)
	case *ast.FuncLit:
		if code.SignatureOf(in.info.TypeOf(definition)) == sig {
			in.summarizeBody(fn, sig, definition.Body)
		}
	case ast.Expr: // var Int64 = ptr.To[int64]
		for _, s := range in.passedParams(in.object(definition)) {
			if s.index <= sig.Params().Len() {
				in.state(in.paramSlot(fn, sig, s.index-1), Decl{Passes: true, Clamps: s.Clamps})
			}
		}
	}
}

func mayPass(t types.Type) bool {
	elem := code.Element(t)
	_, generic := elem.(*types.TypeParam)
	return generic || code.Has(elem, types.IsInteger|types.IsFloat|types.IsString)
}

// passedParams returns the slots of the parameters that fn passes on.
func (in *inference) passedParams(fn types.Object) []*slot {
	owner, sig := signatureOwner(fn, nil)
	if sig == nil {
		return nil
	}
	in.summarize(owner)
	var passed []*slot
	for i := range sig.Params().Len() {
		if mayPass(sig.Params().At(i).Type()) {
			if s := in.paramSlot(owner, sig, i); s != nil && s.Passes {
				passed = append(passed, s)
			}
		}
	}
	return passed
}

// A helper is one small function being summarised.
type helper struct {
	*inference
	sig      *types.Signature
	assigned map[*types.Var][]ast.Expr // nil stands for a value that is not followed
	reached  map[*types.Var]bool
	clamps   bool
}

func (in *inference) summarizeBody(fn types.Object, sig *types.Signature, block *ast.BlockStmt) {
	target := targetOf(sig)
	if target == nil {
		return
	}
	h := helper{inference: in, sig: sig, assigned: map[*types.Var][]ast.Expr{}, reached: map[*types.Var]bool{}}
	returned, ok := h.collect(block)
	decl := Decl{Fills: true}
	if target.Kind() == types.ParamVar {
		ok = ok && h.followsVar(target)
	} else {
		for _, e := range returned {
			ok = ok && h.follows(e)
		}
		decl = Decl{Passes: true, Clamps: h.clamps}
	}
	if ok {
		for _, s := range h.reachedParams(fn, target) {
			h.state(s, decl)
		}
	}
}

// reachedParams returns the slots of the parameters that reach the target.
func (h *helper) reachedParams(fn types.Object, target *types.Var) []*slot {
	to := h.classOf(target.Type())
	var reached []*slot
	for i := range h.sig.Params().Len() {
		if param := h.sig.Params().At(i); h.reached[param] && param != target {
			c := h.classOf(param.Type())
			// A cast to or from a returned Duration is better told by the slots themselves.
			casts := (c == classDuration) != (to == classDuration) && (target.Kind() == types.ResultVar || to == classDuration)
			if c == classNone || casts || c == classString && to == classString {
				return nil
			}
			reached = append(reached, h.paramSlot(fn, h.sig, i))
		}
	}
	return reached
}

// collect notes the assignments of a body and returns what it returns.
// It gives up on one that is too long.
func (h *helper) collect(block *ast.BlockStmt) (returned []ast.Expr, ok bool) {
	size := 0
	note := func(target, value ast.Expr) {
		if v := h.local(code.Container(target)); v != nil {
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
		case *ast.RangeStmt:
			note(n.Key, nil)
			note(n.Value, n.X)
		case *ast.BinaryExpr:
			h.clamps = h.clamps || isOrdering(n.Op)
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

// follows reports whether e is made only of parameters and unitless constants.
func (h *helper) follows(e ast.Expr) bool {
	if e == nil {
		return false
	}
	if tv := h.info.Types[e]; tv.Value != nil || tv.IsNil() || tv.IsType() {
		value, _ := code.Number(tv.Value)
		return !code.IsDuration(tv.Type) || value <= 0
	}
	switch e := code.Container(e).(type) {
	case *ast.Ident:
		return h.followsVar(h.local(e))
	case *ast.UnaryExpr:
		return e.Op == token.AND && h.follows(e.X)
	case *ast.BinaryExpr:
		return h.followsMultiple(e.X, e.Y, e.Op) || e.Op != token.QUO && h.followsMultiple(e.Y, e.X, e.Op)
	case *ast.CallExpr:
		return h.followsCall(e)
	}
	return false
}

func (h *helper) followsVar(v *types.Var) bool {
	if v == nil || v.Kind() == types.RecvVar || h.classOf(v.Type()) == classNone {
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
	return v.Pos() >= h.sig.Params().At(0).Pos() // not one of an enclosing function
}

// followsMultiple accepts 2*x, x/2 and x+1.
func (h *helper) followsMultiple(x, y ast.Expr, op token.Token) bool {
	value, constant := h.number(y)
	return constant && unit.Keeps(value) && (op == token.MUL || op == token.QUO || op == token.ADD) && h.follows(x)
}

func (h *helper) followsCall(e *ast.CallExpr) bool {
	if operand := h.converted(e); operand != nil {
		return h.follows(operand)
	}
	callee := h.object(e.Fun)
	args := e.Args
	if builtin, ok := callee.(*types.Builtin); ok {
		h.clamps = h.clamps || builtin.Name() == "max"
		if name := builtin.Name(); name != "new" && name != "min" && name != "max" {
			return false
		}
	} else {
		args = nil
		for _, s := range h.passedParams(callee) {
			h.clamps = h.clamps || s.Clamps
			args = append(args, assignedValue(e.Args, s.index-1, !h.isVariadic(s)))
		}
	}
	for _, arg := range args {
		if !h.follows(arg) {
			return false
		}
	}
	return args != nil
}

func (h *helper) isVariadic(s *slot) bool {
	sig := code.SignatureOf(s.owner.Type())
	return sig.Variadic() && s.index == sig.Params().Len()
}
