package infer

import (
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Verdict is what is concluded about a slot.
type Verdict struct {
	Claim  clue.Claim
	Holds  decl.Content // of a Duration
	Varies bool         // The slot has several units in turn, as in c.Timeout *= time.Second.
	Open   bool         // The reads of the slot have whatever is written to it.

	feedsSeconds bool        // The number is copied into a field named ...Seconds.
	kind         unit.Kind   // of what is written, for a claim that gives only a scale
	witness      *flow.Value // the write or read from which the claim is inferred
	round        *round      // in which the witness showed it

	misreadAs unit.Scale // nanoseconds, if a mismatch casts the slot to a Duration
}

// stated returns the verdict on a slot before its uses are seen.
func stated(s *flow.Slot) Verdict {
	v := Verdict{Claim: s.Decl.Claim, Holds: s.Decl.Holds, Varies: s.Decl.Varies || s.Rescaled}
	switch {
	case s.Decl.Role == decl.Fixed, s.Decl.Claim.Source.Overrules():
	case s.Decl.Role == decl.Local:
		v.Open = true
	case s.Decl.Class == decl.Metric:
		v.Open = !s.Decl.Foreign
	case s.Decl.Class == decl.Duration:
		isDecidedByOwner := s.Decl.Foreign && (s.Decl.Holds != decl.Unsure || s.Decl.Varies)
		v.Open = !isDecidedByOwner && !s.Decl.Size.Real
	default:
		v.Open = s.Decl.Claim.Source == clue.Nowhere && !v.Varies && !s.MagnitudeTested
	}
	return v
}

// decideAlias decides a local or a metric's variable, whose name gives a unit only to an
// unknown value. What the value is known to be outranks the name:
//
//	waitMs := d.Seconds() // The reads of waitMs are in seconds.
func (r *Result) decideAlias(s *flow.Slot) {
	v := &r.verdicts[s.ID]
	if v.Open && (s.Decl.Role == decl.Local || s.Decl.Class == decl.Metric) {
		v.Open = r.Have(&s.Node).Known() || !v.Claim.Known()
	}
}

// decideNumber gives a number that states no unit the one that its uses agree on.
func (r *Result) decideNumber(s *flow.Slot) {
	v := &r.verdicts[s.ID]
	if s.Decl.Class == decl.Duration {
		return
	}
	written, read := r.Have(&s.Node), r.Want(&s.Node)
	if written.Trust.IsProved() {
		v.kind = written.Kind
	}
	if !v.Open || s.Decl.Role == decl.Local || s.Decl.Role == decl.Const || s.Decl.Class == decl.Metric {
		return
	}
	v.Open, v.feedsSeconds = false, read.Seconds
	scaled := r.scaledWrites(s)
	isOnlyCast := written.isUnconverted() && scaled == 0
	if read.Cast { // A Duration that is cast back again was stored as nanoseconds on purpose.
		scaled = written.Scale
	}
	writesAgree, readsAgree := scaled.Single(), read.Scale.Single()
	switch {
	case written.isUnconverted() && read.Seconds:
		// A Duration passes through on its way to a field of seconds. Its cast is the
		// mistake, unless other reads want the nanoseconds.
		if isOnlyCast && !readsAgree {
			r.inferFromWrites(s, unit.Nano)
		} else {
			r.inferFromReads(s, unit.Second)
		}
	case r.holdsAnything(s):
	case writesAgree && readsAgree && r.writesPrevail(s, scaled):
		r.inferFromWrites(s, scaled)
	case isOnlyCast && read.Scale == unit.Nano: // The number only carries a Duration.
		r.inferFromWrites(s, unit.Nano)
	case readsAgree && !dependsOnArguments(s):
		r.inferFromReads(s, read.Scale)
	case s.Decl.Role == decl.Param && (read.Known() || !s.Decl.Temporal):
		// The callers that we see say nothing of a function that takes several units, or any number.
	case writesAgree:
		r.inferFromWrites(s, scaled)
	case isOnlyCast:
		r.inferFromWrites(s, unit.Nano)
	}
}

// scaledWrites returns the scales of what is written to s, leaving out the bare casts of Durations.
func (r *Result) scaledWrites(s *flow.Slot) (scales unit.Scale) {
	for _, write := range s.Writes {
		if h := r.Have(write); h.isUnconverted() {
			scales |= h.Scale &^ unit.Nano
		} else {
			scales |= h.Scale
		}
	}
	return scales
}

// isWrittenInOneUnit reports whether s is a number whose writes agree on a unit that the code has chosen.
func (r *Result) isWrittenInOneUnit(s *flow.Slot) bool {
	written := r.Have(&s.Node)
	return s.Decl.Class != decl.Duration && written.Scale.Single() && !written.isUnconverted()
}

// holdsAnything reports whether s is a general-purpose place: its name does not suggest
// a time, and it is given other numbers too.
//
//	type Field struct{ Integer int64 }
func (r *Result) holdsAnything(s *flow.Slot) bool {
	return !s.Decl.Temporal && s.Decl.Role != decl.Param && (s.BlindWrites > 0 || r.Have(&s.Node).Unknown)
}

// dependsOnArguments reports whether s is the result of a function with parameters.
// What one caller does with it says nothing of another call:
//
//	time.Duration(getInt("idle")) * time.Second
func dependsOnArguments(s *flow.Slot) bool {
	if s.Decl.Role != decl.Result || s.Decl.Owner == nil {
		return false
	}
	return code.SignatureOf(s.Decl.Owner.Type()).Params().Len() > 0
}

// writesPrevail reports whether s takes the unit of its writes, given that those agree and so do
// its reads. Where the two sides differ, the other side is reported, so it should be the one to change.
func (r *Result) writesPrevail(s *flow.Slot, scaled unit.Scale) bool {
	written, read := r.Have(&s.Node), r.Want(&s.Node)
	switch {
	case scaled == read.Scale:
		return read.Cast || s.Decl.Role == decl.Result
	case read.Cast: // A bare cast yields to a unit that was chosen.
		return true
	case written.Kind == unit.Part: // s.at = t.Second()
		return false
	case s.Decl.Role == decl.Param, s.Decl.Role == decl.Result: // The body of a function decides its signature.
		return s.Decl.Role == decl.Result
	}
	// Otherwise the side with fewer lines is the one to change.
	balance := 0
	for _, write := range s.Writes {
		if r.Have(write).Known() {
			balance++
		}
	}
	for _, read := range s.Reads {
		if r.Want(read).Known() {
			balance--
		}
	}
	return balance > 0
}

// inferFromWrites gives s a scale that its writes show.
func (r *Result) inferFromWrites(s *flow.Slot, scale unit.Scale) {
	v, written := &r.verdicts[s.ID], r.Have(&s.Node)
	v.Claim = clue.Claim{Unit: unit.Unit{Scale: scale}, Source: clue.ByWriter, Trust: written.Trust}
	if written.Cast && scale == unit.Nano {
		v.Claim.Source = clue.ByCast
	}
	v.round, v.witness = r.last, first(s.Writes, func(write *flow.Value) bool { return r.Have(write).Scale&scale != 0 })
}

// inferFromReads gives s a scale that its reads show.
func (r *Result) inferFromReads(s *flow.Slot, scale unit.Scale) {
	v, read := &r.verdicts[s.ID], r.Want(&s.Node)
	v.Claim = clue.Claim{Unit: unit.Unit{Scale: scale}, Source: clue.ByReader, Trust: read.Trust}
	if read.Cast && scale == unit.Nano {
		v.Claim.Source = clue.ByCastBack
	}
	v.round, v.witness = r.last, first(s.Reads, func(read *flow.Value) bool { return r.Want(read).Scale&scale != 0 })
}

// first returns the first of some values for which found holds, or nil.
func first(values []*flow.Value, found func(*flow.Value) bool) *flow.Value {
	if i := slices.IndexFunc(values, found); i >= 0 {
		return values[i]
	}
	return nil
}

// offer returns what a read of s has.
func (r *Result) offer(s *flow.Slot) Have {
	v := r.Verdict(s)
	switch {
	case v.Open:
		return r.passedOn(s)
	case s.Decl.Class == decl.Duration:
		return r.offerOfDuration(s)
	case v.Claim.Source == clue.ByCastBack && r.Size(&s.Node).IsBare():
		return Have{Bare: true}
	case !v.Claim.Known(), v.Varies, v.Claim.Source == clue.ByCastBack:
		return Have{Unknown: true}
	case v.Claim.Source == clue.ByReader && v.witness != nil:
		return Have{Unknown: true} // The reads gave the unit, so it is no evidence against them.
	}
	h := Have{Unit: v.Claim.Unit, Trust: v.Claim.Trust, Inferred: v.Claim.Source.IsInferred()}
	h.Cast = v.Claim.Source == clue.ByCast || v.Claim.Scale == unit.Nano && r.Have(&s.Node).isUnconverted()
	if h.Kind == 0 && v.kind != 0 {
		h.Kind = v.kind
		h.Trust |= clue.Proved
	}
	return h
}

// passedOn returns what a read of an open slot has: all that is written to it.
func (r *Result) passedOn(s *flow.Slot) Have {
	h := r.Have(&s.Node)
	hasUnseenWrites := s.BlindWrites > 0 || len(s.Writes) == 0
	switch {
	case s.Decl.Role == decl.Const, s.Decl.Role == decl.Local && !hasUnseenWrites:
		return h
	case s.Decl.Class == decl.Duration && (hasUnseenWrites || h.MayBeCount()):
		h = h.join(aDuration(false))
	case s.Decl.Class != decl.Duration:
		h.Unknown = h.Unknown || hasUnseenWrites
		h.Bare = false
		h.fromParam = s.Decl.Role == decl.Param
	}
	h.Inferred = true
	return h
}

// demand returns what is wanted of a write to s.
func (r *Result) demand(s *flow.Slot) Want {
	v := r.Verdict(s)
	own := Want{Unit: v.Claim.Unit, Trust: v.Claim.Trust, Cast: v.Claim.Source == clue.ByCastBack, Seconds: s.Decl.IsSecondsField() || v.feedsSeconds}
	switch {
	case s.Decl.Class == decl.Metric, s.Decl.Role == decl.Const && v.Open:
		return Want{}
	case s.Decl.Role == decl.Result && s.Summary != 0 && s.Decl.Claim.Source == clue.Nowhere:
		return Want{} // Each call of a helper is linked to its own arguments.
	case v.Open && s.Decl.Class != decl.Duration && dependsOnArguments(s):
		return Want{}
	case v.Open && (s.Decl.Role == decl.Field || s.Decl.Role == decl.Global) && r.isWrittenInOneUnit(s):
		// If the reads of a field disagree with its writes, that is settled at the field. One wrong
		// read must not give its unit to every number that the field is copied from.
		return Want{}
	case v.Open:
		return own.join(r.Want(&s.Node))
	case s.Decl.Class == decl.Duration:
		return r.demandOfDuration(s)
	case v.Varies:
		return Want{}
	}
	return own
}

// Traits returns what importers need to know of a slot, and the reasons for
// its unit if those do not stand at its declaration.
func (r *Result) Traits(s *flow.Slot) (decl.Traits, decl.Chain) {
	v, traits := r.Verdict(s), s.Decl.Traits
	traits.Claim, traits.Holds, traits.Varies = v.Claim, v.Holds, v.Varies
	traits.Summary, traits.Size = s.Summary, r.Size(&s.Node)
	written := r.Have(&s.Node)
	switch {
	case v.Open && s.Decl.Class == decl.Metric:
		traits.Claim = clue.Claim{}
		if offered := r.offer(s); offered.Scale.Single() && !offered.Unknown {
			traits.Claim = clue.Claim{Unit: unit.Unit{Scale: offered.Scale}, Source: clue.ByMetric, Trust: offered.Trust}
		}
	case v.Open && s.Decl.Class == decl.Duration: // a constant
		if written.Real {
			traits.Holds = decl.Real
		}
	case v.Open && written.Scale.Single(): // a constant
		traits.Claim = clue.Claim{Unit: unit.Unit{Scale: written.Scale}, Source: clue.ByWriter, Trust: written.Trust}
		if written.Cast && written.Scale == unit.Nano {
			traits.Claim.Source = clue.ByCast
		}
		return traits, r.sourceChain(r.last, s.Writes[0])
	case isWord(v.Claim):
		if used := written.Scale | r.Want(&s.Node).Scale | v.misreadAs; used.Clashes(v.Claim.Scale) {
			traits.UsedAs = used
		}
	}
	if v.witness != nil && s.Decl.Index == 0 && s.Decl.Class != decl.Duration {
		// The uses of a field or variable in its own package are not all its uses, and may be the wrong ones.
		traits.Claim = traits.Claim.AsDescribed()
	}
	if v.witness != nil || s.StatedAt != nil {
		return traits, r.SlotChain(s)
	}
	return traits, nil
}
