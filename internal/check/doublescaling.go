package check

import (
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Duration already has its unit. Five seconds times time.Second is 158 years,
// and ten overflow. A Duration that merely holds a count is not reported.
var doubleScaling = Check{
	Name:    "double-scaling",
	Summary: "a real Duration is multiplied by a unit",
	claims: func(c clash.Clash) bool {
		return c.Have.Duration && (c.Meeting == clash.Multiplied || c.Want.Count)
	},
	word: wordDoubleScaling,
	visit: func(r *run, v *flow.Value) {
		switch {
		case v.Op == flow.Product && v.Duration && len(v.Args) > 1:
			r.findSquare(v)
		case v.Op == flow.Scale && v.Duration && v.Factor.Unit > unit.Nano && !v.Factor.Divides:
			r.findRescaledReal(v)
		}
	},
}

func wordDoubleScaling(r *run, c clash.Clash) {
	have := name(c.Have.Subject) + " is already a time.Duration"
	if c.Have.Via != (belief.Subject{}) {
		have += ", from " + name(c.Have.Via)
	}
	if c.Meeting != clash.Multiplied {
		r.reportClash(c, have+", but "+name(c.Want.Subject)+" takes a count of "+c.Want.Scale.String()+r.reason(c.Want, c.Site), nil)
		return
	}
	r.reportClash(c, have+", but "+r.describeWant(c), mendClash(c))
}

// findSquare finds base * jitter, where both are lengths of time.
func (r *run) findSquare(v *flow.Value) {
	var lengths []string
	proved := 0
	for _, arg := range v.Args {
		e, root := r.Have(arg), r.Root(arg)
		switch {
		case arg.Uncopied().Op == flow.Sum, slices.Contains(lengths, arg.Describe()): // a deviation or a square, for a variance
		case e.Has(solve.Countlike) || e.Scale != unit.Nano || root.Op == flow.Read && r.Have(&root.Slot.Node).Has(solve.Countlike):
		case e.Has(solve.Real):
			lengths, proved = append(lengths, arg.Describe()), proved+1
		case root.Op == flow.Read && !r.Verdict(root.Slot).Known() && !clue.Counts(root.Slot.Name()):
			lengths = append(lengths, arg.Describe())
		}
	}
	if len(lengths) > 1 && r.Want(v).Has(solve.Real) {
		r.reportIf(proved < 2, v.Expr, lengths[0]+" and "+lengths[1]+" are both a time.Duration, so their product is no length of time")
	}
}

// findRescaledReal finds c.Timeout *= time.Second where the field is also given a
// real Duration. A default or a flag surely gives it before; other code may do so after.
func (r *run) findRescaledReal(v *flow.Value) {
	read := v.Args[0].Uncopied()
	if read.Op != flow.Read || !read.Slot.Rescaled || read.FromTest || r.Have(read).Has(solve.Real) {
		return
	}
	source, before := "its tag or its decoder", read.Slot.Node.Shape&flow.Real != 0
	found := before
	for _, write := range read.Slot.Writes {
		if given := write.Args[0]; !before && write.Body != v.Body && r.Have(given).Has(solve.Real) && given.Expr != nil {
			source, found = given.Describe()+r.outside(v)(r.Place(given)), true
			before = r.Root(given).Op == flow.Source && given.Const == nil
		}
	}
	if found {
		r.reportIf(!before, v.Expr, read.Describe()+" is already a time.Duration, from "+source+", but is multiplied by "+code.Describe(v.Factor.Expr))
	}
}
