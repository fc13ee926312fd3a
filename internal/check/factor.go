package check

import (
	"go/ast"
	"go/token"
	"math"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// findBadFactor finds a power of ten that scales a time the wrong way or by the
// wrong amount, and so leads to no unit at all:
//
//	t.Unix() / 1e6
//	s.WaitMillis = nanos / 10e6
//	time.Duration(s.Seconds / 1e9)
func (r *run) findBadFactor(product *flow.Value) {
	if !isPowerOfTen(product.Factor) || product.Const != nil || product.Duration {
		return
	}
	if e, ok := product.Expr.(*ast.BinaryExpr); ok && (e.Op == token.SHR || e.Op == token.SHL) {
		return // byte(sec >> 40) picks out bits.
	}
	operand := r.SideOf(product.Args[0])
	isStated := !operand.Claim.Source.IsInferred() && !operand.Claim.Trust.IsAmbiguous()
	if operand.Duration { // d / step is as likely a tally as a shorter Duration.
		isStated = operand.Root.Op != flow.Scale
	}
	if !isStated || !operand.Claim.Scale.Single() {
		return
	}
	fault := r.describeBadFactor(product, operand.Claim)
	if fault == "" {
		return
	}
	doubt := ""
	if !operand.Claim.Trust.IsDeclared() {
		doubt = doubts[infer.OnlyDescribed]
	}
	r.reportWithDoubt(product, r.describeOperand(operand, product)+", but "+product.Describe()+" "+fault, doubt)
}

// isPowerOfTen reports whether a factor is 1000 or a greater power of ten, or the inverse of one, and nothing else.
func isPowerOfTen(f *flow.Factor) bool {
	if f.Unit != 0 || f.Loose || f.Vague {
		return false
	}
	power := math.Log10(f.Plain)
	return math.Abs(power) > 2.5 && math.Abs(power-math.Round(power)) < 1e-9
}

// describeBadFactor says what is wrong with a product, or returns "" if it may be right.
func (r *run) describeBadFactor(product *flow.Value, have clue.Claim) string {
	factor, want := product.Factor.Plain, r.Want(product)

	// A length of time is taken to be a year at most, and a part of the clock has its own bound.
	most := unit.Year / have.Scale.Nanos() * factor
	if have.Kind == unit.Part {
		most = r.Size(product).Most
	}
	roundsToZero := 0 < most && most < 1 && !r.Graph.IsFloat(product)
	if roundsToZero && have.Kind != unit.Instant {
		return "is 0 for any sensible value"
	}

	// A power of ten may also arrange decimal digits, as in t.Hour() * 10000 and n / 10000 % 100.
	packsClock := have.Kind == unit.Part && have.Scale&(unit.Second|unit.Minute|unit.Hour|unit.Day) != 0
	picksDigits := len(product.Users) == 1 && product.Users[0].Op == flow.Modulo
	if have.Scale.Times(factor) != 0 || packsClock || picksDigits {
		return ""
	}
	isThousands := int(math.Round(math.Log10(factor)))%3 == 0
	wantsDeclaredUnit := want.Scale.Single() && want.Trust.IsDeclared() && !want.Cast
	switch {
	case isThousands && (have.Kind == unit.Instant || want.Scale == unit.Nano):
		return "scales it as if it were in another unit"
	case wantsDeclaredUnit && want.Scale != have.Scale:
		return "does not give the " + want.Scale.String() + " that its use takes"
	}
	return ""
}
