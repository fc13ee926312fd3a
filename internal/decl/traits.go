package decl

import (
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// Traits are what is known of a declaration or a type, in the form that facts carry.
// The zero Traits say nothing.
type Traits struct {
	Claim clue.Claim

	Offers  known.Sign // the signs that a reader may get
	Rejects known.Sign // the signs that a writer must not give
	Size    unit.Size  // of the defaults and constants that it is given
	UsedAs  unit.Scale // another scale than the stated one, in which its own package converts it

	Wire     unit.Scale // of a type that encodes itself: the scales that its methods may use
	Duration bool       // It is a type that is defined from time.Duration, or filled only from Durations.
	Holds    Content    // of a Duration
	Tagged   bool       // It is a Duration with a struct tag, so a decoder may fill it, perhaps with a count.
	Varies   bool       // It has several units in turn, as in c.Timeout *= time.Second.
	Exempt   bool       // It may take a Duration even if it is named ...Seconds.

	Summary Summary // of a parameter or result of a helper
	Sample  bool    // It is a parameter that takes a sample for the metric that comes first.
	Exits   bool    // It is a function that never returns.
}

// A Summary is a function summary: it says what a helper does with one of its inputs.
type Summary uint8

// The parts of a Summary.
const (
	Passes Summary = 1 << iota // The first result is this input, as in ptr.To.
	Fills                      // The input is stored through the first one, which is a pointer.
	Clamps                     // The result does not have the input's sign, as with max(n, 0).
	Mixes                      // The result may also be something else, as with a getter and its default.
	Target                     // This is the result or pointer that an input reaches.
)

// A Content is the verdict on what a Duration holds.
type Content uint8

// The contents.
const (
	Unsure Content = iota // Nothing shows either, so it is presumed to be in nanoseconds.
	Real                  // It is a length of time.
	Count                 // It is a plain number, in the unit of its Claim if that is known.
)

// isInformative reports whether the traits give a unit or a sign.
func (t Traits) isInformative() bool { return t.Claim.Known() || t.Offers|t.Rejects != 0 }

// add adds what one more clue states.
func (t *Traits) add(stated Traits) {
	// A comment cannot undo what a directive or setting says.
	if t.Claim.Source != clue.ByUser && stated.Exempt {
		t.Exempt = true
	}
	t.Claim = clue.Reconcile(t.Claim, stated.Claim)
	t.Offers |= stated.Offers
	t.Rejects |= stated.Rejects
	t.Summary |= stated.Summary
	t.Size = t.Size.Join(stated.Size)
	t.Sample = t.Sample || stated.Sample
}
