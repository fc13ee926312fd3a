package infer

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
)

// A BadSign is a value that may have a sign that the place it reaches rejects.
type BadSign struct {
	Site   *Value
	Origin *Value // the constant, difference or slot that shows the sign
	Place  string
	Sign   known.Sign
}

// signFlow follows signs through the graph, from where the code shows one to
// where it is rejected, unless a guard is on the way.
type signFlow struct {
	*inference
	cleared map[*Value]known.Sign
	tests   map[*slot]map[*body]known.Sign
	sinks   map[*body]bool
	origins map[*Value]known.Sign
}

const anySign = known.Negative | known.Zero | known.Unchecked

func (in *inference) judgeSigns() []BadSign {
	if len(in.values) == 0 {
		return nil
	}
	f := &signFlow{
		inference: in, cleared: map[*Value]known.Sign{}, tests: map[*slot]map[*body]known.Sign{},
		sinks: map[*body]bool{}, origins: map[*Value]known.Sign{},
	}
	for _, v := range in.tested {
		if v.live && v.zeroTest {
			f.clear(v, known.Zero)
		} else if v.live {
			f.clear(v, anySign)
		}
	}
	f.deriveSetters()
	f.spreadSigns()
	var found []BadSign
	for _, v := range in.values {
		switch {
		case v.Op == hub && v.slot.role != roleParam && v.slot.role != roleConst && (v.slot.Known() || v.Duration):
			v.slot.Offers |= v.sign & known.Negative
		case v.Op == Write && v.Expr != nil && !v.body.inTest && v.sign&v.slot.Rejects != 0 && !f.repaired(v):
			sign := v.sign & v.slot.Rejects
			sign &= -sign
			found = append(found, BadSign{v.Args[0], f.originOf(v, sign), v.slot.name(), sign})
		}
	}
	return found
}

// clear marks a tested value, and what it is a copy of, as guarded.
func (f *signFlow) clear(v *Value, signs known.Sign) {
	if f.cleared[v]&signs == signs {
		return
	}
	f.cleared[v] |= signs
	switch v.Op {
	case Read:
		if f.tests[v.slot] == nil {
			f.tests[v.slot] = map[*body]known.Sign{}
		}
		if !v.guest && !isCall(v.Expr, v.slot) {
			f.tests[v.slot][v.body] |= signs
		}
		if v.slot.role == roleLocal {
			f.clear(&v.slot.hub, signs)
		}
	case hub, Write, Copy, Convert, Merge, Scale, Method, Pick:
		for _, arg := range v.Args {
			f.clear(arg, signs)
		}
	}
}

// isCall reports whether a read is a call with arguments, whose result is its own.
func isCall(e ast.Expr, s *slot) bool {
	call, ok := e.(*ast.CallExpr)
	return s.role == roleResult && (!ok || len(call.Args) > 0)
}

// passes returns the signs that get through v.
func (f *signFlow) passes(v *Value) known.Sign {
	if v.guarded || v.Op == Sum || v.Op == Product || v.Op == Modulo {
		return 0
	}
	signs := anySign &^ f.cleared[v]
	if v.Op == Read && v.body.asksFlags && v.slot.mayHoldFlag() {
		return 0
	}
	if v.Op == Read {
		// A test elsewhere may validate or repair the slot, unless it guards a use of its own.
		for b, tested := range f.tests[v.slot] {
			if b == v.body || !f.sinks[b] {
				signs &^= tested
			}
		}
	}
	return signs
}

// repaired reports whether the function tests the slot that it has written.
func (f *signFlow) repaired(write *Value) bool {
	return f.tests[write.slot][write.body]&write.sign&write.slot.Rejects != 0 && write.slot.role != roleParam
}

// deriveSetters makes a parameter reject what the place that it is stored in,
// unguarded, rejects.
func (f *signFlow) deriveSetters() {
	var writes []*Value
	for _, v := range f.values {
		if v.Op == Write && v.slot.Rejects != 0 {
			writes, f.sinks[v.body] = append(writes, v), true
		}
	}
	rejected := map[*Value]known.Sign{}
	f.spread(writes, func(v *Value, changed func(*Value)) {
		signs, args := rejected[v]&f.passes(v), v.Args
		switch {
		case v.Op == Write && v.slot.role != roleLocal:
			if signs = v.slot.Rejects; f.tests[v.slot][v.body] != 0 && v.slot.role != roleParam {
				return
			}
		case v.Op == Read && v.slot.role == roleParam && !v.guest:
			if signs&^v.slot.Rejects != 0 {
				v.slot.Rejects |= signs
				for _, write := range v.slot.hub.Args {
					changed(write)
				}
			}
			return
		case v.Op == Read && v.slot.role != roleLocal:
			return
		}
		for _, arg := range args {
			if signs&^rejected[arg] != 0 {
				rejected[arg] |= signs
				changed(arg)
			}
		}
	})
}

func (f *signFlow) spreadSigns() {
	ordered := map[*body]map[string]bool{}
	var sources []*Value
	for _, v := range f.values {
		own := v.ownSign()
		if own&known.Negative != 0 && v.Const == nil && f.compared[v.body] != nil {
			if ordered[v.body] == nil {
				ordered[v.body] = f.orderedIn(v.body)
			}
			if f.isOrdered(v.Expr, ordered[v.body]) {
				own = 0
			}
		}
		if v.Op == Read {
			own &= f.passes(v)
		}
		if v.sign = own &^ f.cleared[v]; v.sign != 0 {
			f.origins[v], sources = v.sign, append(sources, v)
		}
	}
	f.spread(sources, func(v *Value, changed func(*Value)) {
		for _, user := range v.users {
			signs := v.sign & f.passes(user)
			if user.Op == hub {
				// A place that rejects a sign is reported, not those after it.
				if signs &^= user.slot.Rejects; v.guest {
					continue
				}
				if user.slot.role != roleLocal {
					signs &= known.Negative
				}
			}
			if user.Const == nil && signs&^user.sign != 0 {
				user.sign |= signs
				changed(user)
			}
		}
	})
}

// ownSign returns the signs that v shows by itself.
func (v *Value) ownSign() known.Sign {
	value, constant := v.Number()
	switch {
	case constant && value < 0:
		return known.Negative
	case constant && value == 0:
		return known.Zero
	case constant:
		return 0
	case v.Op == Read:
		return v.slot.Offers
	}
	return v.sign
}

// originOf finds a value that gives a write its sign: the first in the alphabet.
func (f *signFlow) originOf(write *Value, sign known.Sign) *Value {
	var origins []*Value
	seen := map[*Value]bool{write: true}
	for queue := []*Value{write}; len(queue) > 0 && len(seen) < maxTrace; queue = queue[1:] {
		if v := queue[0]; f.origins[v]&sign != 0 && v.Expr != nil {
			origins = append(origins, v)
			continue
		}
		for _, arg := range queue[0].Args {
			if arg.sign&sign != 0 && !seen[arg] {
				seen[arg], queue = true, append(queue, arg)
			}
		}
	}
	if origins == nil {
		return write.Args[0]
	}
	return slices.MinFunc(origins, func(a, b *Value) int { return strings.Compare(code.Describe(a.Expr), code.Describe(b.Expr)) })
}
