package check

import (
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Duration already has its unit. Five seconds times time.Second is 158 years,
// and ten overflow. A Duration that merely holds a count is not reported.
var doubleScaling = Check{
	Name:    "double-scaling",
	Summary: "a real Duration is multiplied by a unit",
	owns:    func(m *infer.Mismatch) bool { return m.Shape == infer.ScaledAgain && m.Have.Duration },
	visit: func(r *run, v *flow.Value) {
		switch {
		case !v.Duration:
			return
		case v.Op == flow.Product:
			r.findSquare(v)
		case v.Op == flow.Scale && v.Factor.Unit&^unit.Nano != 0 && !v.Factor.Divides:
			r.findRescaledReal(v)
		}
	},
}

// findSquare finds a product of two real Durations that is used as a Duration:
//
//	time.Sleep(base * jitter)
func (r *run) findSquare(product *flow.Value) {
	var lengths []string
	for _, arg := range product.Args {
		h := r.Have(arg)
		isReal := h.Real && h.Scale == unit.Nano && !h.MayBeCount()
		// A variance is a square on purpose: (x - mean) * (x - mean).
		isVariance := arg.Uncopied().Op == flow.Sum || slices.Contains(lengths, arg.Describe())
		if isReal && !isVariance {
			lengths = append(lengths, arg.Describe())
		}
	}
	if len(lengths) > 1 && r.Want(product).Real {
		message := lengths[0] + " and " + lengths[1] +
			" are both a time.Duration, so their product is no length of time"
		r.add(finding{at: product.Expr, message: message})
	}
}

// findRescaledReal finds a field that is converted in place, although a flag, a tag's
// default or a decoder has already given it a real Duration:
//
//	flag.DurationVar(&c.Pause, "pause", time.Second, "")
//	c.Pause *= time.Second
func (r *run) findRescaledReal(product *flow.Value) {
	read := product.Args[0].Uncopied()
	isConvertedInPlace := read.Op == flow.Read && read.Slot.Rescaled
	if !isConvertedInPlace || read.FromTest || r.Have(read).Real {
		return
	}
	if source := r.describeRealSource(read.Slot, product.Body); source != "" {
		message := read.Describe() + " is already a time.Duration, from " + source +
			", but is multiplied by " + code.Describe(product.Factor.Expr)
		r.add(finding{at: product.Expr, message: message})
	}
}

// describeRealSource words what gives s a real Duration from outside body, or returns "" if nothing does.
func (r *run) describeRealSource(s *flow.Slot, body *flow.Body) string {
	if s.Node.Marks&flow.Real != 0 {
		return "its tag or its decoder"
	}
	for _, write := range s.Writes {
		given := write.Args[0]
		isFlag := r.Have(given).Real && r.Root(given).Op == flow.Source && given.Const == nil
		if isFlag && write.Body != body && given.Expr != nil {
			return given.Describe() + r.at(r.Graph.Place(given))
		}
	}
	return ""
}
