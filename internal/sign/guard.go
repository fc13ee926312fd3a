package sign

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
)

// findGuards marks the values that the code compares with something.
func (f *finder) findGuards() {
	for _, v := range f.graph.Values {
		if v.Op != flow.Compare {
			continue
		}
		for _, operand := range v.Args[:2] {
			f.markGuarded(operand, signsGuardedBy(v, operand))
		}
	}
}

// signsGuardedBy returns the signs that a comparison takes care of in one of its operands.
func signsGuardedBy(comparison, operand *flow.Value) known.Sign {
	if operand.Const != nil {
		return 0
	}

	// An upper limit says nothing of the sign:
	//
	//	if left > limit { left = limit }
	relation := comparison.Relation(operand)
	if comparison.Guarded && (relation == token.GTR || relation == token.GEQ) {
		return 0
	}

	limit, isConstant := comparison.Peer(operand).Number()
	switch {
	case code.IsOrdering(relation):
		return anySign // if left > 0
	case limit < 0:
		return anySign // if grace == -1
	case isConstant && limit == 0:
		return known.Zero // if left != 0
	}
	return 0
}

// markGuarded stops some signs at a compared value, and at what that is a copy or a multiple of.
func (f *finder) markGuarded(v *flow.Value, signs known.Sign) {
	if f.guarded[v.ID]&signs == signs {
		return
	}
	f.guarded[v.ID] |= signs
	if v.Op == flow.Read && !v.FromTest && !isCallWithArguments(v) {
		if f.tested[v.Slot] == nil {
			f.tested[v.Slot] = map[*flow.Body]known.Sign{}
		}
		f.tested[v.Slot][v.Body] |= signs
	}
	if v.KeepsNumber() || v.Op == flow.Scale || v.Op == flow.Method {
		for _, arg := range v.Args {
			f.markGuarded(arg, signs)
		}
	}
}

// isCallWithArguments reports whether a read may be of a result that differs from call to
// call. A test of time.Until(a) says nothing of time.Until(b), unlike one of c.Grace().
func isCallWithArguments(read *flow.Value) bool {
	if read.Slot.Decl.Role != decl.Result {
		return false
	}
	call, ok := read.Expr.(*ast.CallExpr)
	return !ok || len(call.Args) > 0
}

// passes returns the signs that get through v, from its arguments to its users.
func (f *finder) passes(v *flow.Value) known.Sign {
	// max(left, 0), d.Abs() and -d take care of the sign.
	if v.Guarded {
		return 0
	}
	signs := anySign &^ f.guarded[v.ID]
	switch v.Op {
	case flow.Sum, flow.Product, flow.Divide, flow.Modulo, flow.Clobber:
		return 0 // The sign of one argument does not decide that of the result.
	case flow.Read:
		return signs & f.passesRead(v)
	}
	return signs
}

// passesRead returns the signs that a read can get from its slot.
func (f *finder) passesRead(read *flow.Value) known.Sign {
	// A function that asks whether a flag was given does not use its negative default:
	//
	//	if flags.Changed("grace") { ... }
	if read.Body.AsksFlags && mayHoldFlag(read.Slot) {
		return 0
	}

	// A test in another function may validate or repair the slot, unless that
	// function has a sink of its own, which the test is then there to guard:
	//
	//	func (c *Config) validate() error { if c.Grace < 0 { return errGrace }; ... }
	signs := anySign
	for body, tested := range f.tested[read.Slot] {
		if body == read.Body || !f.hasSink[body] {
			signs &^= tested
		}
	}
	return signs
}

// mayHoldFlag reports whether s may keep or hand on a flag's value. A constant
// and a difference of times are negative whichever flags were given.
func mayHoldFlag(s *flow.Slot) bool {
	return s.Decl.Role != decl.Local && s.Decl.Role != decl.Const && !code.InPackage(s.Decl.Owner, "time")
}

// staysPositive reports whether a difference, such as a - b, a.Sub(b) or time.Until(a),
// is one that its function has made sure of, or that is not negative by its nature.
func (f *finder) staysPositive(difference *flow.Value) bool {
	whole := f.graph.PathOf(difference.Expr)
	if whole == nil || whole.Of == nil {
		return false
	}
	left, right := whole.Of, whole.With

	// The start of a range is taken from its end: cert.NotAfter.Sub(cert.NotBefore).
	isRange := right != nil && right.Of != nil && right.Of == left.Of
	if isRange {
		return true
	}

	// A share of a number is taken from that number: d - d/10.
	if f.graph.DerivesFrom(right, left) {
		return true
	}

	// The function compares the difference or its first operand. For times, either operand will do:
	//
	//	if now.Before(end) { left = end.Sub(now) }
	compared := f.comparedIn(difference.Body)
	if compared[whole] || compared[left] {
		return true
	}
	return difference.Op != flow.Sum && compared[right]
}

// comparedIn returns the numbers and times whose order a function tests.
func (f *finder) comparedIn(body *flow.Body) map[*flow.Path]bool {
	if compared, ok := f.compared[body]; ok {
		return compared
	}
	compared := map[*flow.Path]bool{}
	for _, e := range body.Ordered {
		// time.Until(end).Seconds() > 0 tests time.Until(end), and so end.
		for p := f.graph.PathOf(e); p != nil; p = p.Of {
			compared[p] = true
			if _, isCall := p.Name.(*types.Func); !isCall {
				break
			}
		}
	}
	f.compared[body] = compared
	return compared
}
