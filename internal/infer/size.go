package infer

import (
	"go/token"

	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// maxArithmetic bounds the products and sums in a row through which a size is
// followed. It also ends the growth of a number that a loop doubles.
const maxArithmetic = 5

// Size returns what the source shows of the magnitude of v.
func (r *Result) Size(v *flow.Value) unit.Size { return r.sizes[v.ID] }

// findSizes pushes the sizes of constants and defaults forward. Each turn copies them as far
// as they go, and then does one step of arithmetic everywhere at once, so that the order of the
// values does not matter.
func (r *Result) findSizes() {
	r.sizes = make([]unit.Size, len(r.Graph.Values))
	grown := map[*flow.Value]unit.Size{}
	for _, v := range r.Graph.Values {
		if v.Size != (unit.Size{}) {
			grown[v] = v.Size
		}
	}
	for range maxArithmetic + 1 {
		var changed []*flow.Value
		for v, size := range grown {
			r.sizes[v.ID] = size
			changed = append(changed, v)
		}
		clear(grown)
		for _, v := range r.copySizes(changed) {
			if size := r.Size(v).Join(r.computeSize(v)); size != r.Size(v) && v.Const == nil {
				grown[v] = size
			}
		}
	}
}

// copySizes spreads the sizes of some values to their copies, and returns the other values that use those.
func (r *Result) copySizes(values []*flow.Value) (computed []*flow.Value) {
	r.work.Spread(r.Graph, values, func(v *flow.Value, changed func(*flow.Value)) {
		for _, user := range v.Users {
			size := r.Size(user).Join(r.Size(v))
			if !copiesSize(user, v) {
				computed = append(computed, user)
			} else if size != r.Size(user) {
				r.sizes[user.ID] = size
				changed(user)
			}
		}
	})
	return computed
}

// copiesSize reports whether v has the size of its argument arg.
func copiesSize(v, arg *flow.Value) bool {
	switch {
	case v.Op == flow.SlotNode:
		// The unit of another module's declaration is a contract, so a wrong write must not excuse a wrong read.
		isContract := v.Slot.Decl.InOtherModule() && v.Slot.Decl.Claim.Known()
		return !arg.FromTest && !isContract
	case v.Size.Known(), v.Op == flow.Narrowed:
		return false
	case v.Op == flow.Read: // The callers of a helper each get their own sizes back.
		return !v.Slot.Rescaled && v.Slot.Summary&decl.Passes == 0
	}
	return v.KeepsNumber() || v.Op == flow.Method && v.Duration
}

// computeSize returns the size of a product, a sum, or a Duration that is measured in a unit.
func (r *Result) computeSize(v *flow.Value) unit.Size {
	x := r.Size(v.Args[0])
	switch v.Op {
	case flow.Method:
		return x.Times(1 / v.Claim.Scale.Nanos())
	case flow.Scale:
		return scaledSize(x, v.Factor)
	case flow.Sum:
		return sumSize(v, x, r.Size(v.Args[1]))
	}
	return unit.Size{}
}

// scaledSize returns the size of x times a constant factor.
func scaledSize(x unit.Size, f *flow.Factor) unit.Size {
	makesDuration := f.Unit != 0 && !f.Divides
	if f.Loose && (!makesDuration || f.Plain == 1) { // There are unknown factors too.
		return unit.Size{}
	}
	x = x.Times(f.Number())
	x.Marker = x.Marker && f.Unit == 0
	x.Real = x.Known() && (x.Real || makesDuration)
	return x
}

// sumSize returns the size of the sum or difference v, given the sizes of its operands.
func sumSize(v *flow.Value, x, y unit.Size) unit.Size {
	if x.Most < y.Most {
		x, y = y, x
	}
	// An unknown operand may be of any size, but it hardly matters beside a Unix time.
	isUnixTime := x.Least >= 1e9 && !v.Duration
	switch {
	case v.Token == token.ADD && isUnixTime:
		return x
	case v.Token == token.ADD && y.Known():
		return unit.Size{Least: x.Least + y.Least, Most: x.Most + y.Most}
	case y.Known() && x.Least > y.Most:
		return unit.Size{Least: x.Least - y.Most, Most: x.Most - y.Least}
	}
	return unit.Size{}
}
