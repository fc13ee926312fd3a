package solve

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
func (n *Solution) Size(v *flow.Value) unit.Size { return n.sizes[v.ID] }

// measure pushes sizes forward. Each round copies them as far as they go, and then
// does one step of arithmetic everywhere at once, so the order of the values is of no matter.
func (n *Solution) measure() {
	n.sizes = make([]unit.Size, len(n.Values))
	grown := map[*flow.Value]unit.Size{}
	for _, v := range n.Values {
		if v.Size != (unit.Size{}) {
			grown[v] = v.Size
		}
	}
	for range maxArithmetic + 1 {
		var changed []*flow.Value
		for v, size := range grown {
			n.sizes[v.ID], changed = size, append(changed, v)
		}
		var arithmetic []*flow.Value
		n.work.Spread(n.Graph, changed, func(v *flow.Value, changed func(*flow.Value)) {
			for _, user := range v.Users {
				if size := n.Size(user).Join(n.Size(v)); !copiesSize(user, v) {
					arithmetic = append(arithmetic, user)
				} else if size != n.Size(user) {
					n.sizes[user.ID] = size
					changed(user)
				}
			}
		})
		clear(grown)
		for _, v := range arithmetic {
			if size := n.Size(v).Join(n.computeSize(v)); size != n.Size(v) && v.Const == nil {
				grown[v] = size
			}
		}
	}
}

// copiesSize reports whether v has the samples of its argument from.
func copiesSize(v, from *flow.Value) bool {
	switch {
	case v.Size.Known() && v.Op != flow.SlotNode, v.Op == flow.Narrowed:
		return false
	case v.Op == flow.Read: // A helper's callers each get their own sizes back.
		return !v.Slot.Rescaled && v.Slot.Relay&decl.Passes == 0
	case v.Op == flow.SlotNode:
		return !from.FromTest
	}
	return v.Keeps() || v.Op == flow.Method && v.Duration
}

// computeSize returns the size of a product, a sum, or a Duration measured in a unit.
func (n *Solution) computeSize(v *flow.Value) unit.Size {
	x := n.Size(v.Args[0])
	switch v.Op {
	case flow.Method:
		return x.Times(1 / v.Claim.Scale.Nanos())
	case flow.Scale:
		if x.Marker = x.Marker && v.Factor.Unit == 0; !v.Factor.Loose || v.Factor.Unit != 0 && !v.Factor.Divides && v.Factor.Plain != 1 {
			x = x.Times(v.Factor.Number())
			x.Real = x.Known() && (x.Real || v.Factor.Unit != 0 && !v.Factor.Divides)
			return x
		}
	case flow.Sum: // An unknown operand may be of any size, but hardly matters beside the clock.
		y := n.Size(v.Args[1])
		if x.Most < y.Most {
			x, y = y, x
		}
		if isClock := x.Least >= 1e9 && !v.Duration; v.Token == token.ADD && (y.Known() || isClock) {
			return unit.Size{Least: x.Least + y.Least, Most: x.Most + y.Most}
		} else if y.Known() && x.Least > y.Most {
			return unit.Size{Least: x.Least - y.Most, Most: x.Most - y.Least}
		}
	}
	return unit.Size{}
}
