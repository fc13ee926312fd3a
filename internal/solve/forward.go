package solve

import (
	"go/token"
	"math"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// propagate computes the evidence of every value from the slots as they now stand.
func (n *Solution) propagate() {
	for i, v := range n.Values {
		n.have[i], n.want[i] = own(v), Evidence{}
	}
	n.work.Spread(n.Graph, n.Values, func(v *flow.Value, changed func(*flow.Value)) {
		for _, user := range v.Users {
			if grown := n.Have(user).join(n.forward(user, v)); grown != n.Have(user) {
				n.have[user.ID] = grown
				changed(user)
			}
		}
	})
	n.work.Spread(n.Graph, n.Values, func(v *flow.Value, changed func(*flow.Value)) {
		for i, arg := range v.Args {
			if grown := n.Want(arg).join(n.backward(v, i)); grown != n.Want(arg) {
				n.want[arg.ID] = grown
				changed(arg)
			}
		}
	})
}

// forward returns what the argument from shows about v.
func (n *Solution) forward(v, from *flow.Value) Evidence {
	e := n.Have(from)
	switch v.Op {
	case flow.Read:
		if v.Shape&flow.Real != 0 { // The value of a constant says all.
			return Evidence{}
		}
		return n.slots[v.Slot.ID].offer()
	case flow.SlotNode:
		if from.FromTest {
			return Evidence{}
		}
	case flow.Convert:
		return convertForward(v, e)
	case flow.Scale:
		if e.Kind &^= unit.Part; v.Factor.Unit == 0 {
			return n.plainForward(v, e)
		}
		return n.unitForward(v, e)
	case flow.Modulo:
		return Evidence{unit.Unit{Scale: e.Scale.Modulo(v.Factor.Plain)}, e.Grade, e.Marks & (Inferred | Unknown)}
	case flow.Sum, flow.Pick:
		return n.sumForward(v)
	case flow.Product:
		if !v.Duration {
			return Evidence{Marks: Unknown}
		}
		return aDuration(e.Marks & Real)
	case flow.Method:
		return Evidence{Unit: unit.Unit{Kind: e.Kind & unit.Instant}}
	case flow.Compare, flow.Ratio, flow.Sample, flow.Escape, flow.Clobber:
		return Evidence{}
	case flow.Narrowed: // A small Duration that is known to be a count keeps its unit.
		if v.Shape != flow.Cast || e.Scale&unit.Nano != 0 {
			return Evidence{}
		}
	}
	return e
}

// convertForward keeps the unit of a number through a cast, and notes the cast.
func convertForward(v *flow.Value, e Evidence) Evidence {
	if !v.IsCast() {
		return e
	}
	if v.Duration && e.Has(Unknown) {
		e.Marks |= Cast
	}
	if !v.Duration && e.Has(Cast|Quotient) {
		e.Marks |= Unknown
	}
	return e.with(Crossed)
}

// sumForward lets one known operand give the unit. A constant fits any.
func (n *Solution) sumForward(v *flow.Value) Evidence {
	x, y := n.Have(v.Args[0]), n.Have(v.Args[1])
	e := x.join(y)
	e.Marks = e.Marks&^(Unknown|Bare|Cast) | x.Marks&y.Marks&(Unknown|Bare|Cast)
	for i, arg := range v.Args {
		if arg.IsLiteral() {
			e.Marks |= n.Have(v.Args[1-i]).Marks & (Unknown | Cast)
		}
	}
	switch v.Token {
	case token.SUB:
		e.Kind = x.Kind.Minus(y.Kind)
	case token.ADD:
		e.Kind = x.Kind.Plus(y.Kind)
	}
	return e
}

// plainForward gives the unit of x * 1000 or x / 60 from that of x.
func (n *Solution) plainForward(v *flow.Value, e Evidence) Evidence {
	f := v.Factor
	if f.Keeps() {
		return e
	}
	scaled := e.Scale.Times(f.Plain)
	if !v.Duration {
		e.Marks &^= Real | Crossed
	} else if e.Known() && n.rules.Apply(belief.ShorterDuration, v) {
		// d / 5e6 may also be a fifth of d in milliseconds.
		thousands := math.Pow(1000, math.Floor(-math.Log10(math.Abs(f.Plain))/3))
		if scaled |= e.Scale & unit.Nano; thousands > 1 && math.Abs(f.Plain)*thousands > 0.11 {
			scaled |= e.Scale.Times(1 / thousands)
		}
	}
	if f.Vague && scaled != 0 {
		scaled |= e.Scale
	}
	for one := range e.Scale.All() {
		if one.Times(f.Plain) == 0 && !v.Duration {
			e.Marks |= Unknown
		}
	}
	e.Scale = scaled
	return e
}

// unitForward gives the unit of x * time.Second or x / time.Millisecond, which
// the constant decides.
func (n *Solution) unitForward(v *flow.Value, e Evidence) Evidence {
	f := v.Factor
	result := Evidence{unit.Unit{Scale: unit.Nano, Kind: instantIn(e)}, belief.Computed, Real}
	if f.Divides {
		result = Evidence{Unit: unit.Unit{Scale: f.Unit.Times(f.Plain), Kind: e.Kind}, Grade: belief.Computed}
		if !e.Known() && !v.Args[0].Origin().Duration && n.rules.Apply(belief.UnitAsFactor, v) { // nothing shows that it was nanoseconds
			result.Grade = belief.Prose
		}
		if result.Scale == 0 || f.Loose && !v.Duration {
			return Evidence{Marks: Quotient | Unknown}
		}
	}
	if (f.Divides || !v.Duration) && e.Scale&^unit.Nano != 0 && n.rules.Apply(belief.UnitAsFactor, v) {
		result.Scale |= (e.Scale &^ unit.Nano).Times(f.Number())
	}
	return result
}

// instantIn returns the kind of e if that may be a Unix time, and else no kind.
func instantIn(e Evidence) unit.Kind {
	if e.Kind&unit.Instant == 0 {
		return 0
	}
	return e.Kind
}
