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

// initialVerdict returns the verdict on a slot before its uses are seen.
func initialVerdict(s *flow.Slot) Verdict {
	d := s.Decl
	v := Verdict{Claim: d.Claim, Holds: d.Holds, Varies: d.Varies || s.Rescaled}
	switch {
	case d.Role == decl.Fixed, d.Claim.Source.Overrules():
		v.Open = false // No use changes what a format verb, a directive or a library's table says.
	case d.Role == decl.Local:
		v.Open = true
	case d.Class == decl.Metric:
		v.Open = !d.Foreign
	case d.Class == decl.Duration:
		isDecidedByOwner := d.Foreign && (d.Holds != decl.Unsure || d.Varies)
		v.Open = !isDecidedByOwner && !d.Size.Real
	default:
		v.Open = d.Claim.Source == clue.Nowhere && !v.Varies && !s.MagnitudeTested
	}
	return v
}

// decideLocal decides a local or a metric's variable, whose name gives a unit only to an
// unknown value. What the value is known to be outranks the name:
//
//	waitMs := d.Seconds() // The reads of waitMs are in seconds.
func (r *Result) decideLocal(s *flow.Slot) {
	v := &r.verdicts[s.ID]
	if v.Open && standsForValue(s.Decl) {
		v.Open = r.Have(&s.Node).Known() || !v.Claim.Known()
	}
}

// standsForValue reports whether d is only another name for what it is given: a local or a metric's variable.
func standsForValue(d *decl.Decl) bool { return d.Role == decl.Local || d.Class == decl.Metric }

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

// inferFromWrites gives s a scale that its writes show.
func (r *Result) inferFromWrites(s *flow.Slot, scale unit.Scale) {
	v := &r.verdicts[s.ID]
	v.Claim, v.round = claimOfWrites(r.Have(&s.Node), scale), r.last
	v.witness = first(s.Writes, func(write *flow.Value) bool { return r.Have(write).Scale&scale != 0 })
}

// claimOfWrites returns the claim that a slot is in a scale because of what is written to it.
func claimOfWrites(written Have, scale unit.Scale) clue.Claim {
	claim := clue.Claim{Unit: unit.Unit{Scale: scale}, Source: clue.ByWriter, Trust: written.Trust}
	if written.Cast && scale == unit.Nano {
		claim.Source = clue.ByCast
	}
	return claim
}

// inferFromReads gives s a scale that its reads show.
func (r *Result) inferFromReads(s *flow.Slot, scale unit.Scale) {
	v, read := &r.verdicts[s.ID], r.Want(&s.Node)
	v.Claim = clue.Claim{Unit: unit.Unit{Scale: scale}, Source: clue.ByReader, Trust: read.Trust}
	if read.Cast && scale == unit.Nano {
		v.Claim.Source = clue.ByCastBack
	}
	v.round = r.last
	v.witness = first(s.Reads, func(read *flow.Value) bool { return r.Want(read).Scale&scale != 0 })
}

// first returns the first of some values for which found holds, or nil.
func first(values []*flow.Value, found func(*flow.Value) bool) *flow.Value {
	if i := slices.IndexFunc(values, found); i >= 0 {
		return values[i]
	}
	return nil
}
