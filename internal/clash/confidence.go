package clash

import (
	"go/token"
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// A clash sets a unit that we believe against the code as it is written. High
// confidence is earned from the witnesses of both.

// A Defence is a set of witnesses that speak for the code as it is written.
type Defence uint8

// The witnesses for the code.
const (
	Partner   Defence = 1 << iota // Other code, or a neighbouring key, converts the number in the same unit.
	OtherWord                     // Another name, comment or set of buckets on the same thing states that unit.
	Magnitude                     // The number is sensible as written, and absurd as we would have it.
	Choice                        // The code has chosen a unit, and only one weak clue says otherwise.
	InTest                        // The code is a test's, where any value may do.
)

// IsSure reports whether c has high confidence: nothing speaks for the code, or two
// independent clues speak for the belief and neither its size nor its context excuses it.
func (c Clash) IsSure() bool {
	outvoted := c.Defence&^(Partner|OtherWord) == 0 && c.Believed.Clues.Count() >= 2
	isDirected := c.Believed.Source == belief.User || c.Have.Source == belief.User && c.Meeting == Multiplied
	return c.Promised || isDirected || c.Defence == 0 || outvoted
}

// IsOmission reports whether the code has chosen no unit, but left out a conversion.
func (c Clash) IsOmission() bool {
	if c.Want.Source == belief.Cast && c.Have.Source == belief.Reader {
		return false // Two uses of one number disagree, and this line only copies it.
	}
	return c.Want.isUnconverted() || c.Have.isUnconverted() && c.Meeting != Multiplied
}

// isUnconverted reports whether a side is in nanoseconds only because it is a Duration, or is cast from or to one.
func (s Side) isUnconverted() bool { return s.Duration || s.Source == belief.Cast }

// hear collects the witnesses of a clash. The belief in dispute is what an omission
// is held against, or else the weaker side, unless the witnesses are about the other.
func (j *judge) hear(c *Clash) {
	believed, other := c.Want, c.Have
	if c.Want.isUnconverted() || !c.Have.isUnconverted() && c.Have.Grade < c.Want.Grade {
		believed, other = other, believed
	}
	c.Believed = believed
	if j.consultSize(c) {
		c.Defence |= Magnitude
	}
	if j.isLoneClue(*c) {
		c.Defence |= Choice
	}
	omitsStatedUnit := c.IsOmission() && (believed.IsStated() || c.Want.Duration && c.Site.Const != nil)
	if c.Site.Body.InTest && !omitsStatedUnit && j.rules.Apply(belief.TestsUseFillers, c.Site) {
		c.Defence |= InTest
	}
	against := j.against(believed, other.Scale)
	if opposite := j.against(other, believed.Scale); opposite != 0 && (against == 0 || other.Clues.Count() < 2) {
		c.Believed, against = other, opposite
	}
	c.Defence |= against
}

// against returns the witnesses that put a side in one of some other scales.
func (j *judge) against(s Side, scales unit.Scale) (found Defence) {
	if scales &^= s.Scale; s.Dissent&scales != 0 {
		found = OtherWord
	}
	var far unit.Scale // how the writers of a value, or the readers of a place, take it
	switch {
	case s.Source == belief.Library, s.Duration:
	case s.Value != nil:
		far = j.Habit(j.Root(s.Value)).Written
		if s.Slot != nil && slices.ContainsFunc(s.Slot.Reads, isRecognised) {
			far = unit.Nano
		}
	case s.Slot != nil && s.Slot.Role != decl.Local:
		far = j.Habit(&s.Slot.Node).Read
		for _, v := range s.Slot.Neighbours {
			if j.Holds(v) && j.Have(v).Kind == unit.Instant {
				far |= j.Have(v).Scale
			}
		}
	}
	if far&scales != 0 && far&s.Scale == 0 {
		found |= Partner
	}
	return found
}

// isRecognised reports whether a number is cast in order to test a Duration for
// equality with it. The cast is then a marker, and so are others like it.
func isRecognised(read *flow.Value) bool {
	return read.Reaches(func(use *flow.Value) bool {
		return use.Token == token.EQL && use.Args[0].Duration && use.Args[0].Const == nil && use.Args[1].Const == nil
	})
}

// isLoneClue reports whether a lone comment, local name or other use stands against code
// that chose a unit. A size that confirms the clash lifts that, if something reads the number.
func (j *judge) isLoneClue(c Clash) bool {
	s := c.Want.Slot
	isRead := s == nil || s.Foreign || s.Role == decl.Fixed || s.Role == decl.Result || s.Role != decl.Local && slices.ContainsFunc(s.Reads, isUsed)
	if c.Want.Duration && (c.Have.Bare || c.Have.Value.Duration && !c.Site.IsCast()) {
		return !isRead && !wantsSpan(s) // Any number will do in a Duration that nothing waits for.
	}
	believed, strongest := c.Believed, max(c.Have.Grade, c.Want.Grade)
	// Uses bear out the scale in a comment, but not that it is a Unix time.
	isLone := believed.Grade < belief.Named && believed.Clues.Count() < 2 || believed.Source == belief.Comment && !c.Have.Scale.Clashes(c.Want.Scale)
	// A declaration that says Sec, as sumSec does, may mean something else, but not once it meets a Duration or the clock.
	isNamed := believed.Source == belief.Hint && strongest >= belief.Computed && believed.Slot != nil && believed.Slot.Role != decl.Local && !clue.Lone(believed.Words)
	// A plain copy between two declarations that each state a unit has chosen none.
	isCopy := c.Site.Op == flow.Read && c.Meeting == Stored && c.Have.Source == belief.Comment && c.Want.Source == belief.Comment
	// A size shows that one side is wrong, but not which, if that is another package's use or both are mere words.
	isOtherPackagesUse := believed.Source.Inferred() && believed.Slot != nil && believed.Slot.Foreign
	areMereWords := c.Have.IsStated() == c.Want.IsStated() && strongest < belief.Named
	isConfirmed := c.Size.Known() && isRead && !isOtherPackagesUse && !areMereWords
	return isLone && !isNamed && !isCopy && !c.IsOmission() && !isConfirmed && (c.Have.Kind != unit.Part || c.Want.Kind != unit.Instant)
}

func isUsed(v *flow.Value) bool { return len(v.Users) > 0 }

// consultSize keeps the size of the value in c if that confirms the clash: it is
// sensible as we believe it, and absurd as it is used. It reports the opposite.
func (j *judge) consultSize(c *Clash) (refutes bool) {
	size := j.Size(c.Site)
	if !size.Known() && c.Kind() == unit.Instant && c.Have.Scale.Single() && c.Have.Slot != nil && c.Have.Slot.Foreign {
		size = unit.SizeOf(unit.Now / c.Have.Scale.Nanos()) // Another package's Unix time is about the present.
	}
	fits := size.Fits(unit.Span)
	if c.Have.Kind != unit.Span {
		fits |= size.Fits(unit.Instant)
	}
	believable := c.Have.Bare || c.Have.Kind == unit.Part || fits&c.Have.Scale != 0
	usable := size.Fits(c.Kind())&c.Want.Scale != 0
	if believable && !usable {
		c.Size = size
	}
	return usable && !believable || c.Site.Const != nil && size.IsNever()
}

// Kind returns Instant if the value is used as a Unix time, and otherwise Span.
func (c Clash) Kind() unit.Kind {
	if c.Want.Kind == unit.Instant || c.Want.Kind == 0 && c.Have.Kind == unit.Instant && !c.Want.Duration && c.Meeting != Multiplied {
		return unit.Instant
	}
	return unit.Span
}

// prevails reports whether, of two operands that clash, x sets the unit and y is
// to blame. A Duration prevails and an unscaled cast yields. Otherwise the weaker
// belief yields, and of two strong ones the call, which is easier to change.
func (j *judge) prevails(x, y *flow.Value) bool {
	standing := func(v *flow.Value) []bool {
		e, root := j.Have(v), j.Root(v)
		return []bool{v.Duration && e.Scale == unit.Nano, !e.Has(solve.Crossed), e.Grade >= belief.Named, root.Op == flow.Read && root.Slot.Role != decl.Result}
	}
	theirs := standing(y)
	for i, mine := range standing(x) {
		if mine != theirs[i] {
			return mine
		}
	}
	return false
}
