package check

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// The units may all be right and the number still be lost, because integers
// are rounded or overflow before they are scaled.
var truncation = Check{
	Name:    "truncation",
	Summary: "a fraction is dropped before scaling, a constant rounds to 0, or scaling overflows 32 bits",
	visit: func(r *run, v *flow.Value) {
		switch v.Op {
		case flow.Scale:
			r.findEarlyCast(v)
			r.findOverflow(v)
			r.findVanishedQuotient(v)
		case flow.Convert:
			r.findVanishedMeasure(v)
			r.findNarrowCast(v)
		case flow.Sample:
			r.findWholeSample(v)
		}
	},
}

// narrowType returns "int32" or "uint32" if v is of such a type, and otherwise "".
func (r *run) narrowType(v *flow.Value) string {
	t := r.Graph.Type(v)
	if t == nil {
		return ""
	}
	switch t.Underlying() {
	case types.Typ[types.Int32], types.Typ[types.Uint32]:
		return t.Underlying().String()
	}
	return ""
}

// holdsLittle is what messages say of a type of 32 bits.
const holdsLittle = "which holds only a few seconds in nanoseconds"

// findOverflow finds a number that is scaled to nanoseconds in 32 bits:
//
//	time.Duration(seconds32 * 1e9)
func (r *run) findOverflow(product *flow.Value) {
	narrow := r.narrowType(product)
	if narrow == "" || product.Const != nil || product.Factor.Divides {
		return
	}
	scale := unit.ScaleOf(product.Factor.Number())
	// Milliseconds fit if they are only a fraction of a second, as in ms % 1000 * 1e6.
	isRemainder := product.Args[0].Origin().Op == flow.Modulo
	isWholeLength := !isRemainder && slices.ContainsFunc(product.Users, (*flow.Value).IsCast)
	if scale == unit.Second || scale == unit.Milli && isWholeLength {
		r.reportf(product, "%s is computed in %s, %s; convert to time.Duration before multiplying",
			product.Describe(), narrow, holdsLittle)
	}
}

// findNarrowCast finds a length of time that is cast to 32 bits, which is wrong whatever unit is wanted:
//
//	int32(timeout)
func (r *run) findNarrowCast(cast *flow.Value) {
	d, narrow := cast.Args[0], r.narrowType(cast)
	readsDuration := d.Op == flow.Read && d.Duration
	if narrow == "" || cast.Const != nil || !readsDuration {
		return
	}
	s := d.Slot
	written, verdict := r.Have(&s.Node), r.Verdict(s)
	if r.Have(d).Scale != unit.Nano || written.Bare || verdict.Varies {
		return // The Duration may hold a count, which fits.
	}
	isReal := verdict.Holds == decl.Real && s.Decl.Role != decl.Result && clue.IsAboutTime(s.Decl.Name())
	isOwnPeriod := clue.NamesPeriod(s.Decl.Name()) && !s.Decl.Foreign
	if !isReal && !isOwnPeriod {
		return
	}
	doubt := ""
	if written.FromNumber { // timeout = time.Duration(n)
		doubt = doubts[infer.HasPartner]
	}
	r.reportWithDoubt(cast, d.Describe()+" is a time.Duration, but is cast to "+narrow+", "+holdsLittle, doubt)
}

// findVanishedQuotient finds a constant quotient that rounds to 0:
//
//	time.Millisecond / time.Second
func (r *run) findVanishedQuotient(quotient *flow.Value) {
	value, isConstant := quotient.Number()
	dividend, _ := quotient.Args[0].Number()
	isZeroOnPurpose := dividend == 0 || quotient.Factor.Plain == 0 // 0 * time.Second
	if isConstant && value == 0 && !isZeroOnPurpose {
		r.reportf(quotient, "%s rounds to 0", quotient.Describe())
	}
}

// findVanishedMeasure finds a constant Duration that is measured in a greater unit, as an integer:
//
//	int64((500 * time.Millisecond).Seconds())
func (r *run) findVanishedMeasure(cast *flow.Value) {
	method := cast.Args[0]
	if method.Op != flow.Method || r.Graph.IsFloat(cast) {
		return
	}
	if nanos, _ := method.Args[0].Number(); 0 < nanos && nanos < method.Claim.Scale.Nanos() {
		r.reportf(cast, "%s rounds to 0", cast.Describe())
	}
}

// findWholeSample finds a histogram's sample in which everything under a second counts as 0:
//
//	latency.Observe(float64(d / time.Second))
func (r *run) findWholeSample(sample *flow.Value) {
	call, isCall := sample.Expr.(*ast.CallExpr)
	cast := sample.Args[0].Uncopied()
	if !isCall || cast.Op != flow.Convert || !r.Graph.IsFloat(cast) {
		return
	}
	quotient := cast.Args[0].Uncopied()
	isWholeSeconds := quotient.Op == flow.Scale && !r.Graph.IsFloat(quotient) && r.Have(quotient).Scale == unit.Second
	method := r.syntax.Object(call.Fun)
	if !isWholeSeconds || method == nil || !known.SampleMethods[method.Name()] {
		return
	}
	if from := r.Have(quotient.Args[0]); from.Known() && from.Scale.Nanos() < 1e9 && from.Kind == unit.Span {
		r.reportf(cast,
			"%s drops the fraction of a second before it becomes a sample; divide as a float, or use Seconds()",
			quotient.Describe())
	}
}
