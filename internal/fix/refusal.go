package fix

import "github.com/timeunits/timeunits/internal/flow"

// A Refusal says why a finding gets no fix. The zero Refusal refuses nothing.
type Refusal struct {
	Reason Reason
	At     *flow.Value // the other code that Reason speaks of, or nil
}

// A Reason is the end of the sentence "no automatic fix, because ...".
type Reason string

// The reasons that follow from the finding itself.
const (
	NoEdit       Reason = "no one small edit corrects this form of the mistake"
	ChosenUnit   Reason = "the code chose a unit, so the name or comment that disagrees may be what is wrong"
	UnsureUnit   Reason = "nothing declares which unit is meant"
	MeantDivide  Reason = "the product is used as a number, so a division was probably meant"
	RoundsToZero Reason = "the fix would round a known length of time down to 0"
	Overflows    Reason = "the fix would make a known value too large for its type"
	NeedsAlias   Reason = "the fix would point to a copy, but the original or the pointer may be written later"
)

// The reasons that lie in other code.
const (
	Marker        Reason = "the value may be a marker such as -1, which must not be converted"
	OtherOrigin   Reason = "the value may come from somewhere that has another unit, or none"
	MayBeCount    Reason = "a decoder or a caller may fill the Duration with a plain count, which needs the factor"
	OtherUse      Reason = "other code depends on the number as it is now"
	Opposite      Reason = "other code makes the opposite cast under the same name or key, so the two may agree"
	UnknownUse    Reason = "the number also goes somewhere whose unit is unknown"
	LosesFraction Reason = "the fix would round a number whose fraction matters"
	Importers     Reason = "other packages may depend on the number as it is now"
	SeveralUnits  Reason = "the value passes through a declaration that is also used in another unit"
	IgnoredFile   Reason = "a file for another platform or build tag uses the same name, and was not checked"
	Together      Reason = "the function takes the same number for a Duration in another place, which has no fix"
	Collides      Reason = "the fix cannot be applied independently of another in the same file"
)
