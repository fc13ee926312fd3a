package flow

import (
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// handedOn returns the first result of a call, whose slot is s. If the callee
// hands on what it is given, by its summary or by its generic signature, the
// result is that, so each caller gets its own unit back.
func (w *walker) handedOn(c *call, s *Slot) *Value {
	var passed []*Value
	var relay decl.Summary
	note := func(v *Value, input *decl.Decl) {
		if w.SummaryOf(input)&decl.Passes != 0 {
			passed, relay = append(passed, v), relay|w.SummaryOf(input)
		}
	}
	if c.receiver != nil {
		note(c.self, w.decls.Receiver(c.owner, c.sig))
	}
	for i, v := range c.args {
		note(v, w.decls.Param(c.owner, c.sig, c.param(i)))
	}
	if passed == nil {
		passed = w.parametric(c)
	}
	if passed == nil {
		return w.read(s, c.CallExpr)
	}
	if relay&decl.Mixes != 0 {
		passed = append(passed, w.read(s, nil))
	}
	v := w.derive(Merge, c.CallExpr, passed...)
	if v != nil {
		v.Guarded = relay&decl.Clamps != 0
	}
	return v
}

// filled returns what a function that stores a parameter stores it in.
func (w *walker) filled(c *call) ast.Expr {
	if c.receiver != nil && code.Payload(c.sig.Recv().Type()) != nil {
		return c.receiver
	}
	return c.Args[0]
}

// parametric returns where the result of a generic function such as Map comes
// from. One that can do no arithmetic on a type cannot scale it, so its result
// is what a function argument returns or, failing that, what it is given.
func (w *walker) parametric(c *call) []*Value {
	result := c.sig.Results().At(0).Type()
	later := code.SignatureOf(result)
	if later != nil && later.Results().Len() > 0 { // as from sync.OnceValue
		result = later.Results().At(0).Type()
	}
	param, ok := code.Element(result).(*types.TypeParam)
	if !ok || len(c.Args) != len(c.args) || !isOpaque(param) {
		return nil
	}
	var given, made []*Value
	if c.receiver != nil && code.Element(c.sig.Recv().Type()) == types.Type(param) {
		given = append(given, c.self)
	}
	for i, arg := range c.Args {
		declared := c.variable(i).Type()
		if code.Element(declared) == types.Type(param) {
			given = append(given, c.args[i])
		} else if fn := code.SignatureOf(declared); fn != nil && fn.Results().Len() > 0 && code.Element(fn.Results().At(0).Type()) == types.Type(param) {
			if owner, sig := code.SignatureOwner(w.Object(arg), w.TypeOf(arg)); sig != nil {
				made = append(made, w.read(w.resultSlot(owner, sig, 0), arg))
			}
		}
	}
	if made != nil {
		given = made
	}
	if instance := code.SignatureOf(w.TypeOf(c.CallExpr)); instance != nil && instance.Results().Len() > 0 && code.YieldOf(instance) == nil {
		w.write(w.resultSlot(nil, instance, 0), w.derive(Merge, nil, given...))
		return nil
	}
	if given == nil {
		return nil
	}
	return append(given, nil) // or whatever the callee has stored
}

// isOpaque reports whether a type parameter allows no arithmetic.
func isOpaque(param *types.TypeParam) bool {
	constraint, ok := param.Underlying().(*types.Interface)
	return ok && constraint.NumMethods() == 0 && (constraint.IsMethodSet() || constraint.NumEmbeddeds() == 0)
}

// mayDivide reports whether a generic function can compute result i by a division.
// A Duration that it returns may then be a count:
//
//	func ceilDiv[T ~int64](a, b T) T
//
//	ceilDiv(d, time.Second)
func mayDivide(sig *types.Signature, i int) bool {
	result, ok := code.Element(sig.Results().At(i).Type()).(*types.TypeParam)
	if !ok || sig.Recv() != nil {
		return false
	}
	constraint := result.Underlying().(*types.Interface)
	// A constraint that admits strings, as cmp.Ordered does, has no division.
	return !constraint.IsMethodSet() && !types.Satisfies(types.Typ[types.String], constraint)
}
