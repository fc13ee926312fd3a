package flow

import (
	"cmp"
	"go/types"
	"time"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// results returns the results of a call whose arguments have been passed.
func (w *Walker) results(c *Call) []*Value {
	results := make([]*Value, c.Signature.Results().Len())
	for i := range results {
		s := w.resultSlot(c.owner, c.Signature, i)
		var v *Value
		if i == 0 && !s.statesUnit() {
			v = w.returnedInput(c, s)
		} else {
			v = w.read(s, c.CallExpr)
		}
		if v != nil && w.mayBeSinceEpoch(c) {
			v.Marks |= SinceEpoch
		}
		if i == 0 {
			v = w.withSize(c, s, v)
		}
		t := w.Info.TypeOf(c.CallExpr)
		tuple, isTuple := t.(*types.Tuple)
		if isTuple {
			t = tuple.At(i).Type()
		}
		if v == nil && w.Decls.Class(t) == decl.Duration && mayDivide(c.Signature, i) {
			v = w.Duration(c.CallExpr, Quotient)
		}
		if isTuple { // Expr does this for a single result.
			v = w.orByType(v, c.CallExpr, t)
		}
		results[i] = v
	}
	return results
}

// withSize returns the first result v of a call, whose slot is s, with what the call shows
// of its magnitude. A fraction or a power is kept in the graph even if v is nil.
func (w *Walker) withSize(c *Call, s *Slot, v *Value) *Value {
	callee := code.Qualified(c.Callee)
	if callee == "time.ParseDuration" && len(c.Args) == 1 {
		text, _ := w.Text(c.Args[0])
		length, _ := time.ParseDuration(text) // It is 0 for any other text.
		v.Size = unit.SizeOf(float64(length.Nanoseconds()))
	}
	isNumber := s != nil && s.Decl.Class == decl.Number
	if isNumber && (known.Fractional[callee] || w.IsPower(c.CallExpr)) {
		v = w.OrUnknown(v, c.CallExpr)
	}
	if base, _ := w.power(c.CallExpr); base >= 10 { // Its size shows that math.Pow10(n) may convert a unit.
		value, _ := w.factorOf(c.CallExpr)
		v = w.OrUnknown(v, c.CallExpr)
		v.Size = unit.SizeOf(cmp.Or(value, base))
	}
	return v
}

// returnedInput returns the first result of a call, whose slot is s. If the callee
// returns what it is given, by its summary or by its generic signature, the
// result is that, so each caller gets its own unit back.
func (w *Walker) returnedInput(c *Call, s *Slot) *Value {
	var returned []*Value
	var summary decl.Summary
	note := func(v *Value, input *decl.Decl) {
		if ofInput := w.Graph.SummaryOf(input); ofInput&decl.Passes != 0 {
			returned = append(returned, v)
			summary |= ofInput
		}
	}
	if c.Receiver != nil {
		note(c.ReceiverValue, w.Decls.Receiver(c.owner, c.Signature))
	}
	for i, v := range c.Values {
		note(v, w.Decls.Param(c.owner, c.Signature, c.paramIndex(i)))
	}
	if returned == nil {
		returned = w.genericResult(c)
	}
	if returned == nil {
		return w.read(s, c.CallExpr)
	}
	if summary&decl.Mixes != 0 {
		returned = append(returned, w.read(s, nil))
	}
	v := w.Derive(Merge, c.CallExpr, returned...)
	if v != nil {
		v.Guarded = summary&decl.Clamps != 0
	}
	return v
}

// genericResult returns the values that the result of a generic function may be, or nil. One
// that can do no arithmetic on a type cannot scale it, so its result comes from its operands:
//
//	func Map[T, U any](list []T, f func(T) U) []U
func (w *Walker) genericResult(c *Call) []*Value {
	result := c.Signature.Results().At(0).Type()
	if later := code.SignatureOf(result); later != nil && later.Results().Len() > 0 {
		result = later.Results().At(0).Type()
	}
	param, ok := code.Element(result).(*types.TypeParam)
	if !ok || c.IsSpread() || !isOpaque(param) {
		return nil
	}
	origins := w.operandsOfType(c, param)
	// If the result is a function, as from sync.OnceValue, the values go to the result of that.
	later := code.SignatureOf(w.Info.TypeOf(c.CallExpr))
	if later != nil && later.Results().Len() > 0 && code.YieldOf(later) == nil {
		w.write(w.resultSlot(nil, later, 0), w.Derive(Merge, nil, origins...))
		return nil
	}
	if origins == nil {
		return nil
	}
	return append(origins, nil) // The callee may also return something that it has stored.
}

// operandsOfType returns what the function arguments of a call return of a type
// parameter or, if none does, the operands that hold it.
func (w *Walker) operandsOfType(c *Call, param *types.TypeParam) []*Value {
	holdsParam := func(t types.Type) bool { return code.Element(t) == types.Type(param) }
	var given, made []*Value
	if c.Receiver != nil && holdsParam(c.Signature.Recv().Type()) {
		given = append(given, c.ReceiverValue)
	}
	for i, arg := range c.Args {
		declared := c.Param(i).Type()
		fn := code.SignatureOf(declared)
		switch {
		case holdsParam(declared):
			given = append(given, c.Values[i])
		case fn != nil && fn.Results().Len() > 0 && holdsParam(fn.Results().At(0).Type()):
			if owner, sig := code.SignatureOwner(w.Object(arg), w.Info.TypeOf(arg)); sig != nil {
				made = append(made, w.read(w.resultSlot(owner, sig, 0), arg))
			}
		}
	}
	if made != nil {
		return made
	}
	return given
}

// isOpaque reports whether a type parameter allows no arithmetic and no methods, as any and comparable do.
func isOpaque(param *types.TypeParam) bool {
	constraint, ok := param.Underlying().(*types.Interface)
	if !ok || constraint.NumMethods() > 0 {
		return false
	}
	return constraint.IsMethodSet() || constraint.NumEmbeddeds() == 0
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
