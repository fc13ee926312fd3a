package infer

import (
	"go/ast"
	"go/token"
	"math"
	"slices"

	"github.com/timeunits/timeunits/internal/unit"
)

// propagate computes have and want of every value from the slots as they now
// stand. The two are kept apart, or a bug would become its own evidence.
func (in *inference) propagate() {
	for _, v := range in.values {
		v.have, v.want = v.given, evidence{}
	}
	in.spread(in.values, func(v *Value, changed func(*Value)) {
		for _, user := range v.users {
			if grown := user.have.join(user.forward(v)); grown != user.have {
				user.have = grown
				changed(user)
			}
		}
	})
	in.spread(in.values, func(v *Value, changed func(*Value)) {
		for i, arg := range v.Args {
			if grown := arg.want.join(v.backward(i)); grown != arg.want {
				arg.want = grown
				changed(arg)
			}
		}
	})
}

// spread visits the values, and each again when it is reported as changed.
func (in *inference) spread(values []*Value, visit func(v *Value, changed func(*Value))) {
	in.pending = slices.Grow(in.pending, len(in.values))
	queue := in.pending
	push := func(v *Value) {
		if !v.queued {
			v.queued, queue = true, append(queue, v)
		}
	}
	for _, v := range values {
		push(v)
	}
	for len(queue) > 0 {
		v := queue[len(queue)-1]
		v.queued, queue = false, queue[:len(queue)-1]
		visit(v, push)
	}
}

// forward returns what the argument from shows about v.
func (v *Value) forward(from *Value) evidence {
	e := from.have
	switch v.Op {
	case Read:
		return v.slot.offer()
	case hub:
		if from.guest {
			return evidence{}
		}
	case Merge:
		if v.opaque {
			return evidence{marks: unknown}
		}
	case Convert:
		return v.convertForward(e)
	case Scale:
		return v.scaleForward(e)
	case Modulo:
		return evidence{unit.Unit{Scale: e.Scale.Modulo(v.Factor.Plain)}, e.marks & (inferred | viaCall | hinted | unknown)}
	case Sum, Pick:
		return v.sumForward()
	case Product:
		return evidence{nanoseconds, e.marks & proved}
	case Method, Compare, Ratio, Sample:
		return evidence{}
	}
	return e
}

func (v *Value) convertForward(e evidence) evidence {
	if !v.IsCast() {
		return e
	}
	if v.Duration && e.has(unknown) {
		e.marks |= cast
	}
	if !v.Duration && e.has(cast|quotient) {
		e.marks |= unknown
	}
	return e.with(crossed)
}

func (v *Value) sumForward() evidence {
	x, y := v.Args[0].have, v.Args[1].have
	e := x.join(y)
	// One known operand gives the unit, and a constant fits any.
	e.marks = e.marks&^(unknown|bare|cast) | x.marks&y.marks&(unknown|bare|cast)
	for i, arg := range v.Args {
		if isLiteral(arg) {
			e.marks |= v.Args[1-i].have.marks & (unknown | cast)
		}
	}
	if sum, ok := v.Expr.(*ast.BinaryExpr); ok && sum.Op == token.SUB {
		e.Kind = x.Kind.Minus(y.Kind)
	} else if ok {
		e.Kind = x.Kind.Plus(y.Kind)
	}
	return e
}

func (v *Value) scaleForward(e evidence) evidence {
	f := v.Factor
	e.Kind &^= unit.Part
	switch {
	case f.Unit == 0 && unit.Keeps(f.Plain):
		return e
	case f.Unit == 0:
		scaled := e.Scale.Times(f.Plain)
		if v.Duration {
			// d / 1000 may be just a shorter Duration, and d / 5e6 a fifth of it in milliseconds.
			thousands := math.Pow(1000, math.Floor(-math.Log10(math.Abs(f.Plain))/3))
			if scaled |= e.Scale & unit.Nano; thousands > 1 && math.Abs(f.Plain)*thousands > 0.11 {
				scaled |= e.Scale.Times(1 / thousands)
			}
		} else {
			e.marks &^= proved | crossed
		}
		if f.Vague && scaled != 0 {
			scaled |= e.Scale
		}
		for one := range e.Scale.All() {
			if one.Times(f.Plain) == 0 && !v.Duration {
				e.marks |= unknown
			}
		}
		e.Scale = scaled
		return e
	}
	result := evidence{unit.Unit{Scale: unit.Nano, Kind: e.Kind & unit.Instant}, proved}
	step := f.Unit.Nanos()
	if f.Divides {
		result = evidence{Unit: unit.Unit{Scale: f.Unit.Times(f.Plain), Kind: e.Kind}}
		step = 1 / step
		if result.Scale == 0 || f.Loose && !v.Duration {
			return evidence{marks: quotient | unknown}
		}
	}
	if v.Duration && !f.Divides {
		return result
	}
	// As a plain factor, a time constant may also lead from one scale to another.
	for one := range (e.Scale &^ unit.Nano).All() {
		result.Scale |= one.Times(step * f.Plain)
	}
	return result
}

// backward returns what v asks of its argument i.
func (v *Value) backward(i int) evidence {
	e := v.want
	switch v.Op {
	case Read:
		if v.guest {
			return evidence{}
		}
	case hub:
		return v.slot.demand()
	case Merge:
		if v.opaque {
			return evidence{}
		}
	case Convert:
		return v.convertBackward(e)
	case Scale:
		return v.scaleBackward(e)
	case Modulo:
		return evidence{unit.Unit{Scale: e.Scale.Modulo(v.Factor.Plain)}, e.marks}
	case Sum, Pick, Compare:
		e.Kind = 0
		if x, y := v.Args[0].Unconverted(), v.Args[1].Unconverted(); x.Op == Read && x.slot == y.slot {
			return e // a slot is no evidence about itself
		}
		return e.join(v.Args[1-i].standard())
	case Product:
		return evidence{marks: factor}
	case Ratio:
		if i == 1 && v.Args[1].Duration {
			return evidence{marks: factor}
		}
	case Method:
		return evidence{unit.Unit{Scale: unit.Nano}, proved}
	case Sample:
		if i == 1 {
			return evidence{}
		}
		return demandOf(v.metricClaim())
	}
	return e
}

// standard returns what v asks of a value that it is added to or compared with.
// It asks nothing if its own unit is only inferred, perhaps from that value.
func (v *Value) standard() evidence {
	e := v.have
	switch {
	case !e.Scale.Single() || e.has(inferred|hinted|unknown):
		return evidence{}
	case v.Duration && e.Scale == unit.Nano:
		return evidence{unit.Unit{Scale: unit.Nano}, e.marks & proved}
	case e.has(crossed):
		return evidence{Unit: unit.Unit{Scale: e.Scale}}
	}
	return evidence{unit.Unit{Scale: e.Scale}, firm}
}

// metricClaim returns the unit of the metric that takes a Sample.
func (v *Value) metricClaim() unit.Claim {
	if metric := v.Args[1].have; metric.Scale.Single() && !metric.has(unknown) {
		return unit.Claim{Unit: unit.Unit{Scale: metric.Scale}, Source: unit.Metric}
	}
	return unit.Claim{}
}

func (v *Value) convertBackward(e evidence) evidence {
	switch {
	case !v.IsCast():
		return e
	case v.Duration:
		return e.without(proved | counted | factor | castOut)
	}
	// What a number is wanted for says nothing of the Duration it was cast from.
	return evidence{marks: castOut}
}

func (v *Value) scaleBackward(e evidence) evidence {
	f := v.Factor
	switch {
	case f.Unit == 0 && unit.Keeps(f.Plain):
		return e
	case f.Unit == 0:
		before := evidence{unit.Unit{Scale: e.Scale.Before(f.Plain), Kind: e.Kind}, e.marks | rescaled}
		if v.Duration && math.Abs(f.Plain) >= 1e3 {
			before.marks = before.marks&^proved | factor
		} else if v.Duration {
			before.Scale |= e.Scale & unit.Nano
		}
		if f.Vague && before.Known() {
			before.Scale |= e.Scale
		}
		return before
	case f.Divides && v.Duration:
		return evidence{unit.Unit{Scale: unit.Nano}, proved | firm | rescaled}
	case f.Divides:
		return evidence{unit.Unit{Scale: unit.Nano}, firm | rescaled}
	case f.Unit == unit.Nano && f.Plain == 1:
		return e
	}
	return evidence{unit.Unit{Scale: f.Takes()}, counted | firm | rescaled}
}

// Takes returns the scales that it is right to multiply by f, or 0 if f does not tell.
func (f *Factor) Takes() unit.Scale {
	switch {
	case f.Loose:
		return 0
	case math.Abs(f.Plain) != 1 && unit.Keeps(f.Plain):
		return (f.Unit | f.Unit<<1) & unit.Any // days * 8 * time.Hour
	}
	return f.Unit.Before(f.Plain)
}
