package sign

import (
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
)

// findSinks works out which signs each slot rejects. Besides what is stated, a
// parameter rejects what the place that it is stored in, unguarded, rejects:
//
//	func (o *Options) SetGrace(n int64) { o.GracePeriodSeconds = &n }
func (f *finder) findSinks() {
	for _, s := range f.graph.Slots {
		f.rejects[s.ID] = s.Decl.Rejects
	}
	var writes []*flow.Value
	for _, v := range f.graph.Values {
		if v.Op == flow.Write && f.rejects[v.Slot.ID] != 0 {
			writes = append(writes, v)
			f.hasSink[v.Body] = true
		}
	}

	// Walk back from each such write, through its function, to the reads of parameters.
	rejected := map[*flow.Value]known.Sign{}
	f.work.Spread(f.graph, writes, func(v *flow.Value, changed func(*flow.Value)) {
		signs := rejected[v] & f.passes(v)
		switch {
		case v.Op == flow.Read && v.Slot.Decl.Role != decl.Local:
			f.rejectInCalls(v, signs, changed)
			return
		case v.Op == flow.Write && v.Slot.Decl.Role != decl.Local:
			if f.isRepaired(v, anySign) {
				return
			}
			signs = f.rejects[v.Slot.ID]
		}
		for _, arg := range v.Args {
			if signs&^rejected[arg] != 0 {
				rejected[arg] |= signs
				changed(arg)
			}
		}
	})
}

// rejectInCalls makes a sink of the parameter that a read is of, if it is of one. The
// arguments for that parameter are then writes to a sink, from which the walk goes on.
func (f *finder) rejectInCalls(read *flow.Value, signs known.Sign, changed func(*flow.Value)) {
	s := read.Slot
	if s.Decl.Role != decl.Param || read.FromTest || signs&^f.rejects[s.ID] == 0 {
		return
	}
	f.rejects[s.ID] |= signs
	for _, write := range s.Node.Args {
		changed(write)
	}
}

// isRepaired reports whether the function of a write tests the place that it has written for one of the signs:
//
//	o.Grace = g
//	if *o.Grace < 0 { o.Grace = nil }
//
// An argument cannot be taken back in this way.
func (f *finder) isRepaired(write *flow.Value, signs known.Sign) bool {
	return write.Slot.Decl.Role != decl.Param && f.tested[write.Slot][write.Body]&signs != 0
}

// checkSinks returns the places that a rejected sign reaches.
func (f *finder) checkSinks() []Finding {
	var findings []Finding
	for _, v := range f.graph.Values {
		// Tests pass negative values on purpose.
		if v.Op == flow.SlotNode || v.Body.InTest {
			continue
		}
		switch {
		case v.Op == flow.Write && v.Expr != nil:
			findings = append(findings, f.checkWrite(v)...)
		case v.Op == flow.Pick && !v.Guarded:
			findings = append(findings, f.checkMinimum(v)...)
		}
	}
	return findings
}

// checkWrite returns a finding if a write stores a sign that its slot rejects.
func (f *finder) checkWrite(write *flow.Value) []Finding {
	bad := f.signs[write.ID] & f.rejects[write.Slot.ID]
	if bad == 0 || f.isRepaired(write, bad) {
		return nil
	}
	sign := worstOf(bad)
	return []Finding{{Site: write.Args[0], Origin: f.sourceOf(write, sign), Place: write.Slot.Describe(), Sign: sign}}
}

// worstOf returns the one of some signs that a message speaks of.
func worstOf(signs known.Sign) known.Sign {
	switch {
	case signs&known.Negative != 0:
		return known.Negative
	case signs&known.Zero != 0:
		return known.Zero
	}
	return known.Unchecked
}

// checkMinimum finds min(limit, period), where the limit may be a negative marker
// for "none", which then wins over a period that must not be negative.
func (f *finder) checkMinimum(pick *flow.Value) []Finding {
	if f.signs[pick.ID]&known.Negative == 0 {
		return nil
	}
	var findings []Finding
	for i, arg := range pick.Args {
		limit, period := arg.Origin(), pick.Args[1-i].Origin()
		if limit.Op != flow.Read || period.Op != flow.Read {
			continue
		}
		// A negative result of time.Until is a real time in the past, and no marker.
		mayBeMarker := limit.Slot.Decl.Offers&known.Negative != 0 && !limit.InPackage("time")
		if mayBeMarker && period.Slot.Decl.Rejects&known.Negative != 0 {
			place := "the lesser of it and " + period.Slot.Describe()
			findings = append(findings, Finding{Site: pick, Origin: limit, Place: place, Sign: known.Negative})
		}
	}
	return findings
}
