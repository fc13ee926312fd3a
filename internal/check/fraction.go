package check

import (
	"go/ast"
	"go/token"
	"strings"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// findUnscaledRemainder finds time.Unix(n/1000, n%1000). Whatever n counts, its
// remainder is in nanoseconds only if the divisor is 1e9.
func (r *run) findUnscaledRemainder(write *flow.Value) {
	rest := write.Args[0].Unconverted()
	e, ok := r.Unconverted(write.Expr).(*ast.BinaryExpr)
	if !ok { // it may be kept in a local
		e, ok = rest.Expr.(*ast.BinaryExpr)
	}
	if !ok || e.Op != token.REM || code.Qualified(write.Object()) != "time.Unix" || write.Slot.Index != 2 {
		return
	}
	divisor, constant := r.Number(e.Y)
	if divisor == 1e9 || !constant && clue.Converts(code.Describe(e.Y)) || !dividesToo(write.Body, e) {
		return
	}
	message := code.Describe(e) + " is what is left of a second in " + code.Describe(e.X) + "'s own unit, but parameter nsec of time.Unix takes nanoseconds"
	r.reportIf(!constant, belief.MayBeMeant, write.Expr, message)
}

// dividesToo reports whether the function of a remainder also takes a quotient of the same number.
func dividesToo(body *flow.Body, e *ast.BinaryExpr) bool {
	for n := range ast.Preorder(body.Node) {
		if quotient, ok := n.(*ast.BinaryExpr); ok && quotient.Op == token.QUO && code.Describe(quotient.X) == code.Describe(e.X) {
			return true
		}
	}
	return false
}

// findWholeAsFraction finds Timestamp{Seconds: t.Unix(), Nanos: int32(t.UnixNano())}:
// the field beside whole seconds is given all of the same time again.
func (r *run) findWholeAsFraction(seconds, fraction *flow.Value) {
	if seconds == nil || seconds.Body != fraction.Body || r.Verdict(seconds.Slot).Scale != unit.Second || fraction.Slot.Obj == nil ||
		!clue.Fraction(fraction.Slot.Obj.Name()) || !clue.Lone(seconds.Slot.Subject().Name) || fraction.Slot.Role == decl.Local {
		return
	}
	if whole := r.measured(fraction.Args[0]); whole != "" && whole == r.measured(seconds.Args[0]) && r.Have(fraction).Kind != unit.Part {
		r.report(fraction.Expr, nil, name(fraction.Slot.Subject())+" takes only the fraction of a second, but is given all of "+whole+
			", whose seconds are in "+name(seconds.Slot.Subject())+" already", nil)
	}
}

// measured returns the t of t.Unix() and the d of d.Seconds(), if v is just that.
func (r *run) measured(v *flow.Value) string {
	if call, ok := r.Unconverted(v.Expr).(*ast.CallExpr); ok && strings.HasPrefix(r.calls(call), "time.") && len(call.Args) == 0 {
		if receiver, _ := r.Method(call); receiver != nil {
			return code.Describe(receiver)
		}
	}
	return ""
}
