package infer

import (
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

const (
	maxSteps = 1000 // bounds every walk along copies; past it, nothing is reported
	maxSites = 100  // bounds the sites that are reported for one sink
)

// A tracer follows wrong operands back from their sinks to the lines to change.
type tracer struct {
	*Result
	mismatches    []Mismatch
	partners      map[partnerSearch]*flow.Value
	scaledIfSmall map[*flow.Path]bool
	merges        map[mergeAtSink][]*flow.Value // the sites that have been found among the arms of a Merge
}

// A mergeAtSink is a Merge together with all that decides which of its arms are wrong for a sink.
type mergeAtSink struct {
	merge    *flow.Value
	want     clue.Claim
	duration bool
	meeting  Meeting
	accepts  accepts
}

// check adds a mismatch for each site at which the operand of a sink goes wrong.
// One site may be wrong for several sinks. Each is kept, since the user may ignore some.
func (t *tracer) check(at sink) {
	for _, site := range t.trace(at, at.operand) {
		if site.Expr == nil {
			continue
		}
		m := Mismatch{Site: site, Sink: at.use, Have: t.SideOf(site), Want: at.want, Meeting: at.meeting}
		m.Direct = site == at.operand
		t.assess(&m)
		t.mismatches = append(t.mismatches, m)
	}
}

// mayReject reports whether v may be wrong for a sink on some path.
func (t *tracer) mayReject(at sink, v *flow.Value) bool {
	have, want := t.Have(v), at.want.Claim
	if !want.Known() {
		return false
	}
	hasOtherScale := have.Scale&^want.Scale != 0
	hasOtherKind := have.Known() && want.Kind != 0 && have.Kind&^want.Kind != 0
	lacksUnit := have.Bare && at.rejectsBare()
	return hasOtherScale || hasOtherKind || lacksUnit
}

// rejectsBare reports whether a constant without a unit is wrong for a sink, as it is for time.Sleep.
func (at sink) rejectsBare() bool { return at.want.Duration && !at.accepts.bare }

// rejects reports whether all that is known of v is wrong for a sink.
func (t *tracer) rejects(at sink, v *flow.Value) bool {
	have, want := t.Have(v), at.want.Claim
	if !have.Known() {
		isConstant := v.Const != nil || v.Op == flow.Read && !t.Verdict(v.Slot).Open
		return have.Bare && isConstant && at.rejectsBare()
	}
	if !have.Scale.Clashes(want.Scale) {
		// Words are too loose to tell a Unix time from a length of time: ExpiresIn = now + ExpiresIn.
		return have.Kind.Clashes(want.Kind) && have.Trust.IsProved() && want.Trust.IsProved()
	}
	root := t.Root(v)
	isFromDuration := have.Scale&unit.Nano != 0 && (root.Duration || t.Have(root).Cast)
	if isFromDuration {
		return have.Real || !at.accepts.presumed
	}
	return !at.accepts.numbers
}

// trace returns the sites at which v goes wrong for a sink: the cast that lacks
// a scale, the constant, or else the outermost expression that stands for v.
func (t *tracer) trace(at sink, v *flow.Value) []*flow.Value {
	outermost := v
	for range maxSteps {
		if !t.mayReject(at, v) {
			return nil
		}
		if outermost.Expr == nil {
			outermost = v
		}
		h, isWrong := t.Have(v), t.rejects(at, v)
		if v.Const != nil {
			switch {
			case !isWrong:
				return nil
			case at.meeting == Multiplied && h.Real:
				return []*flow.Value{outermost} // A real Duration is right until it is scaled again.
			}
			return []*flow.Value{v}
		}

		isAlwaysWrong := isWrong && (!h.Unknown || !h.Known())
		// A variable that every branch sets in the wrong unit is one mistake, at its use. The
		// branches are the sites if some may be right, if they hold casts, or if there is no use to show.
		blamesArms := !isAlwaysWrong || h.Cast || outermost.Expr == nil
		switch {
		case isAlwaysWrong && v.IsCast():
			return []*flow.Value{v}
		case isAlwaysWrong && t.isWantedAsItIs(at, v):
			return []*flow.Value{outermost}
		case v.Op == flow.Merge && len(v.Args) > 1 && blamesArms:
			return t.traceArms(at, v)
		}

		next := t.copiedFrom(v)
		switch {
		case next == nil && isWrong:
			return []*flow.Value{outermost}
		case next == nil:
			return nil
		case v.IsCast():
			outermost = v
		}
		v = next
	}
	return nil
}

// copiedFrom returns the value that a mistake in v comes from, or nil if it is made at v.
func (t *tracer) copiedFrom(v *flow.Value) *flow.Value {
	h := t.Have(v)
	switch v.Op {
	case flow.Copy, flow.Convert, flow.Narrowed, flow.Write:
		return v.Args[0]
	case flow.Merge, flow.SlotNode:
		if len(v.Args) == 1 {
			return v.Args[0]
		}
	case flow.Read:
		// A local whose value goes against its name is given the wrong value.
		isAgainstName := h.Cast || h.Bare || h.Scale.Clashes(v.Slot.Decl.Claim.Scale)
		if t.passesUnit(v) && isAgainstName {
			return v.Args[0]
		}
	default: // In int64(d)/n + slack, the cast is what lacks a scale.
		if h.Cast && t.passesUnit(v) {
			return t.last.givenBy[v.ID]
		}
	}
	return nil
}

// isWantedAsItIs reports whether v is one use of a variable whose value is right for another.
// That use is then the one to change:
//
//	n := int64(d)
//	a.Nanos, b.Seconds = n, n
func (t *tracer) isWantedAsItIs(at sink, v *flow.Value) bool {
	if v.Op != flow.Copy || len(v.Args[0].Users) < 2 {
		return false
	}
	want := t.Want(v.Args[0])
	return want.Scale&t.Have(v).Scale&^at.want.Claim.Scale != 0 && !want.Cast
}

// traceArms is trace for each arm of a Merge, so that only the wrong branches are reported.
func (t *tracer) traceArms(at sink, merge *flow.Value) []*flow.Value {
	want := clue.Claim{Unit: at.want.Claim.Unit, Trust: at.want.Claim.Trust}
	key := mergeAtSink{merge: merge, want: want, duration: at.want.Duration, meeting: at.meeting, accepts: at.accepts}
	sites, seen := t.merges[key]
	if seen {
		return sites
	}
	t.merges[key] = nil // A loop leads back here.
	for _, arm := range merge.Args {
		sites = append(sites, t.trace(at, arm)...)
	}
	slices.SortFunc(sites, func(a, b *flow.Value) int { return a.ID - b.ID })
	sites = slices.Compact(sites)
	t.merges[key] = sites[:min(len(sites), maxSites)]
	return t.merges[key]
}
