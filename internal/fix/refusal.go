package fix

// A Refusal says why a finding gets no fix. It is "" if there is one.
type Refusal string

// The refusals.
const (
	UnsureUnit    Refusal = "the unit is known only from a doubtful word, or from another use that may be the wrong one"
	MixedOrigin   Refusal = "the number may come from somewhere that has another unit, or none"
	DecodedCount  Refusal = "a decoder or another package may fill the Duration with a plain count, which needs the factor"
	OtherUse      Refusal = "another use of the number does not want the new unit"
	UnknownUse    Refusal = "the number also goes somewhere whose unit is unknown"
	BareNumber    Refusal = "the number meets a constant without a unit, whose meaning the fix would change"
	Marker        Refusal = "the number may be a marker such as -1, which must not be scaled"
	Partner       Refusal = "the code that writes the number and the code that reads it agree, so its name may be what is wrong"
	Together      Refusal = "the function misreads the same number in another place, which cannot be fixed with this one"
	Importers     Refusal = "other packages may rely on the unit that the number has now"
	HiddenFile    Refusal = "a file for another platform or build tag uses the same name, and was not checked"
	FilledLater   Refusal = "the fix would point to a copy, but the original or the pointer may be written later"
	Vanishes      Refusal = "the fix would round a known length of time down to 0"
	LosesFraction Refusal = "the fix would round a number whose fraction matters"
	Overflows     Refusal = "the fix would make the number too large for a type that it reaches"
	NoEdit        Refusal = "none is known for this form of the mistake"
)
