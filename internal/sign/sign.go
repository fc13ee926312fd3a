// Package sign finds values that can be negative, or zero, where that is
// rejected. It is not about units, and no other stage depends on it.
//
//	left := time.Until(end)
//	opts.GracePeriodSeconds = new(int64(left.Seconds()))
//
// The result of time.Until offers a negative sign, which follows the value to a
// field that the tables say rejects one. A test of left on the way would stop it.
package sign

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/known"
)

// A Finding is a value that may have a sign that the place it reaches rejects.
type Finding struct {
	Site   *flow.Value
	Origin *flow.Value // the constant, difference or slot that shows the sign
	Place  string
	Sign   known.Sign
}

// A Result holds the findings, and what importers need to know of each slot.
type Result struct {
	Findings        []Finding
	Offers, Rejects []known.Sign // by the ID of the slot
}

// maxSearch bounds the values among which the origin of a sign is looked for.
const maxSearch = 1000

// signFlow follows signs through the graph, from where the code shows one to
// where it is rejected, unless a guard is on the way.
type signFlow struct {
	*flow.Graph
	Result
	work flow.Worklist

	signs, cleared, origins []known.Sign // by the ID of the value
	tests                   map[*flow.Slot]map[*flow.Body]known.Sign
	sinks                   map[*flow.Body]bool
	ordered                 map[*flow.Body]map[*flow.Path]bool // what each body tests the order of
}

const anySign = known.Negative | known.Zero | known.Unchecked

// Find follows the signs of a package.
func Find(solution *infer.Result) Result {
	g := solution.Graph
	f := &signFlow{Graph: g, tests: map[*flow.Slot]map[*flow.Body]known.Sign{}, sinks: map[*flow.Body]bool{}}
	f.ordered = map[*flow.Body]map[*flow.Path]bool{}
	f.signs, f.cleared, f.origins = make([]known.Sign, len(g.Values)), make([]known.Sign, len(g.Values)), make([]known.Sign, len(g.Values))
	for _, s := range g.Slots {
		f.Offers, f.Rejects = append(f.Offers, s.Offers), append(f.Rejects, s.Rejects)
	}
	for _, v := range g.Values {
		if v.Op == flow.Compare {
			f.noteTest(v, v.Args[0])
			f.noteTest(v, v.Args[1])
		}
	}
	f.deriveSetters()
	f.spreadSigns()
	for _, s := range g.Slots {
		if s.Role != decl.Param && s.Role != decl.Const && (solution.Verdict(s).Known() || s.Class == decl.Duration) {
			f.Offers[s.ID] |= f.signs[s.Node.ID] & known.Negative
		}
	}
	for _, v := range g.Values {
		if v.Op == flow.Write && v.Expr != nil {
			f.judge(v)
		} else if v.Op == flow.Pick && !v.Guarded {
			f.judgeMinimum(v)
		}
	}
	return f.Result
}

func (f *signFlow) judge(write *flow.Value) {
	s := write.Slot
	bad := f.signs[write.ID] & f.Rejects[s.ID]
	switch {
	case bad == 0:
	case write.Body.InTest:
	case f.tests[s][write.Body]&bad != 0 && s.Role != decl.Param:
	default:
		bad &= -bad
		f.Findings = append(f.Findings, Finding{write.Args[0], f.originOf(write, bad), s.Describe(), bad})
	}
}

// judgeMinimum finds min(limit, period), where the limit may be a negative marker
// for "none", which then wins over a period that must not be negative.
func (f *signFlow) judgeMinimum(pick *flow.Value) {
	for i, arg := range pick.Args {
		marker, period := arg.Origin(), pick.Args[1-i].Origin()
		if marker.Op == flow.Read && marker.Slot.Offers&f.signs[pick.ID]&known.Negative != 0 && !marker.InPackage("time") &&
			period.Op == flow.Read && period.Slot.Rejects&known.Negative != 0 && !pick.Body.InTest {
			f.Findings = append(f.Findings, Finding{pick, marker, "the lesser of it and " + period.Slot.Describe(), known.Negative})
		}
	}
}

// noteTest clears the signs that a comparison minds in one of its operands.
func (f *signFlow) noteTest(test, v *flow.Value) {
	limit, constant := test.Peer(v).Number()
	relation := test.Relation(v)
	switch ordering := code.IsOrdering(relation); {
	case v.Const != nil, test.Guarded && (relation == token.GTR || relation == token.GEQ): // It is only capped.
	case !ordering && constant && limit == 0:
		f.clear(v, known.Zero)
	case (ordering || limit < 0):
		f.clear(v, anySign)
	}
}

// isMinded reports whether the function of a difference has made sure that it is not negative.
func (f *signFlow) isMinded(difference *flow.Value) bool {
	p, ordered := f.PathOf(difference.Expr), f.ordered[difference.Body]
	if ordered == nil {
		ordered = map[*flow.Path]bool{}
		for _, e := range difference.Body.Ordered {
			// time.Until(end).Seconds() > 0 tests time.Until(end), and so end.
			for p := f.PathOf(e); p != nil; p = p.Of {
				ordered[p] = true
				if _, isCall := p.Name.(*types.Func); !isCall {
					break
				}
			}
		}
		f.ordered[difference.Body] = ordered
	}
	if p == nil || p.Of == nil {
		return false
	}
	isRange := p.With != nil && p.With.Of != nil && p.With.Of == p.Of.Of // as in cert.NotAfter.Sub(cert.NotBefore)
	return ((isRange || f.DerivesFrom(p.With, p.Of)) ||
		(ordered[p] || ordered[p.Of] || ordered[p.With] && difference.Op != flow.Sum))
}

// clear marks a tested value, and what it is a copy of, as guarded.
func (f *signFlow) clear(v *flow.Value, signs known.Sign) {
	if f.cleared[v.ID]&signs == signs {
		return
	}
	f.cleared[v.ID] |= signs
	if v.Op == flow.Read {
		if f.tests[v.Slot] == nil {
			f.tests[v.Slot] = map[*flow.Body]known.Sign{}
		}
		if !v.FromTest && !isCall(v.Expr, v.Slot) {
			f.tests[v.Slot][v.Body] |= signs
		}
	}
	if v.KeepsNumber() || v.Op == flow.Scale || v.Op == flow.Method {
		for _, arg := range v.Args {
			f.clear(arg, signs)
		}
	}
}

// isCall reports whether a read is a call with arguments, whose result is its own.
func isCall(e ast.Expr, s *flow.Slot) bool {
	call, ok := e.(*ast.CallExpr)
	return s.Role == decl.Result && (!ok || len(call.Args) > 0)
}

// passes returns the signs that get through v.
func (f *signFlow) passes(v *flow.Value) known.Sign {
	if v.Guarded || v.Op == flow.Sum || v.Op == flow.Product || v.Op == flow.Divide || v.Op == flow.Modulo || v.Op == flow.Clobber {
		return 0
	}
	signs := anySign &^ f.cleared[v.ID]
	if v.Op == flow.Read && v.Body.AsksFlags && mayHoldFlag(v.Slot) {
		return 0
	}
	if v.Op == flow.Read {
		// A test elsewhere may validate or repair the slot, unless it guards a use of its own.
		for b, tested := range f.tests[v.Slot] {
			if b == v.Body || !f.sinks[b] {
				signs &^= tested
			}
		}
	}
	return signs
}

// deriveSetters makes a parameter reject what the place that it is stored in,
// unguarded, rejects.
func (f *signFlow) deriveSetters() {
	var writes []*flow.Value
	for _, v := range f.Values {
		if v.Op == flow.Write && f.Rejects[v.Slot.ID] != 0 {
			writes, f.sinks[v.Body] = append(writes, v), true
		}
	}
	rejected := map[*flow.Value]known.Sign{}
	f.work.Spread(f.Graph, writes, func(v *flow.Value, changed func(*flow.Value)) {
		signs, args := rejected[v]&f.passes(v), v.Args
		switch {
		case v.Op == flow.Write && v.Slot.Role != decl.Local:
			if signs = f.Rejects[v.Slot.ID]; f.tests[v.Slot][v.Body] != 0 && v.Slot.Role != decl.Param {
				return
			}
		case v.Op == flow.Read && v.Slot.Role == decl.Param && !v.FromTest:
			if signs&^f.Rejects[v.Slot.ID] != 0 {
				f.Rejects[v.Slot.ID] |= signs
				for _, write := range v.Slot.Node.Args {
					changed(write)
				}
			}
			return
		case v.Op == flow.Read && v.Slot.Role != decl.Local:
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
	var sources []*flow.Value
	for _, v := range f.Values {
		own := ownSign(v)
		if isDifference := v.Op == flow.Sum || v.InPackage("time"); own&known.Negative != 0 && isDifference && v.Const == nil && f.isMinded(v) {
			own = 0
		}
		if v.Op == flow.Read {
			own &= f.passes(v)
		}
		if f.signs[v.ID] = own &^ f.cleared[v.ID]; f.signs[v.ID] != 0 {
			f.origins[v.ID], sources = f.signs[v.ID], append(sources, v)
		}
	}
	f.work.Spread(f.Graph, sources, func(v *flow.Value, changed func(*flow.Value)) {
		for _, user := range v.Users {
			signs := f.signs[v.ID] & f.passes(user)
			if user.Op == flow.SlotNode {
				// A place that rejects a sign is reported, not those after it.
				if signs &^= f.Rejects[user.Slot.ID]; v.FromTest {
					continue
				}
				if user.Slot.Role != decl.Local {
					signs &= known.Negative
				}
			}
			if user.Const == nil && signs&^f.signs[user.ID] != 0 {
				f.signs[user.ID] |= signs
				changed(user)
			}
		}
	})
}

// ownSign returns the signs that v shows by itself.
func ownSign(v *flow.Value) known.Sign {
	value, constant := v.Number()
	switch {
	case constant && value < 0:
		return known.Negative
	case constant && value == 0:
		return known.Zero
	case constant:
		return 0
	case v.Op == flow.Read:
		return v.Slot.Offers
	}
	return v.Sign
}

// originOf finds the nearest value that gives a write its sign.
func (f *signFlow) originOf(write *flow.Value, sign known.Sign) *flow.Value {
	queue := []*flow.Value{write}
	for i := 0; i < len(queue) && i < maxSearch; i++ {
		if v := queue[i]; f.origins[v.ID]&sign != 0 && v.Expr != nil {
			return v
		} else if f.signs[v.ID]&sign != 0 {
			queue = append(queue, v.Args...)
		}
	}
	return write.Args[0]
}

// mayHoldFlag reports whether s may keep or hand on a flag's value. A constant
// and a difference of times are negative whichever flags were given.
func mayHoldFlag(s *flow.Slot) bool {
	return s.Role != decl.Local && s.Role != decl.Const && !code.InPackage(s.Owner, "time")
}
