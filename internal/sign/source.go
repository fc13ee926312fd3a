package sign

import (
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
)

// findSources returns the values that show a sign by themselves, and are not guarded.
func (f *finder) findSources() []*flow.Value {
	var sources []*flow.Value
	for _, v := range f.graph.Values {
		signs := shownBy(v)
		if signs&known.Negative != 0 && isDifference(v) && f.staysPositive(v) {
			continue
		}
		signs &^= f.guarded[v.ID]
		if v.Op == flow.Read {
			signs &= f.passes(v)
		}
		if signs != 0 {
			f.offered[v.ID], f.signs[v.ID] = signs, signs
			sources = append(sources, v)
		}
	}
	return sources
}

// shownBy returns the signs that v shows by itself. Each of these can be negative:
//
//	-1
//	end - now
//	time.Until(end)
//	flag.Int("grace", -1, "in seconds")
//	opts.Grace // if its comment says "-1 waits for ever"
func shownBy(v *flow.Value) known.Sign {
	value, isConstant := v.Number()
	switch {
	case isConstant && value < 0:
		return known.Negative
	case isConstant && value == 0:
		return known.Zero
	case isConstant:
		return 0
	case v.Op == flow.Read:
		return v.Slot.Decl.Offers
	}
	return v.Sign
}

// isDifference reports whether a value that can be negative is so as a difference:
// a - b, or the result of time.Until or Time.Sub.
func isDifference(v *flow.Value) bool {
	return v.Const == nil && (v.Op == flow.Sum || v.InPackage("time"))
}

// spreadSigns carries the signs of the sources forward, as far as no guard stops them.
func (f *finder) spreadSigns(sources []*flow.Value) {
	f.work.Spread(f.graph, sources, func(v *flow.Value, changed func(*flow.Value)) {
		for _, user := range v.Users {
			signs := f.signs[v.ID] & f.passes(user)
			if user.Op == flow.SlotNode {
				signs &= f.keptBy(user.Slot, v)
			}
			if user.Const == nil && signs&^f.signs[user.ID] != 0 {
				f.signs[user.ID] |= signs
				changed(user)
			}
		}
	})
}

// keptBy returns the signs that a slot hands on from one of its writes to its reads.
func (f *finder) keptBy(s *flow.Slot, write *flow.Value) known.Sign {
	// What a test stores says nothing of the program.
	if write.FromTest {
		return 0
	}

	// A place that rejects a sign is reported, and not those after it.
	kept := anySign &^ f.rejects[s.ID]

	// Zero and a client's value are followed only within a function.
	if s.Decl.Role != decl.Local {
		kept &= known.Negative
	}
	return kept
}

// maxSearch bounds the values among which the source of a sign is looked for.
const maxSearch = 1000

// sourceOf finds the nearest value that gives a write its sign.
func (f *finder) sourceOf(write *flow.Value, sign known.Sign) *flow.Value {
	queue := []*flow.Value{write}
	for i := 0; i < len(queue) && i < maxSearch; i++ {
		v := queue[i]
		if f.offered[v.ID]&sign != 0 && v.Expr != nil {
			return v
		}
		if f.signs[v.ID]&sign != 0 {
			queue = append(queue, v.Args...)
		}
	}
	return write.Args[0]
}
