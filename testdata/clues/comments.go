package clues

import "time"

// A unit word in a comment does not always give the unit of the number.

type comments struct {
	// The default is 5 minutes; it is given in seconds.
	lease int64
	// How long it took, in seconds precision.
	took int64
	// It is shown in seconds, and stored with all its nanoseconds.
	shown int64
	// In seconds, from now or since the epoch.
	due int64
	// In seconds since the epoch.
	born int64
	// In hours per week.
	pace int64
}

func lengthInProse(c comments) {
	time.Sleep(time.Duration(c.lease)) // want "high number-as-duration:.*c.lease is in seconds"
}

func rateInProse(c comments) {
	time.Sleep(time.Duration(c.pace))
}

func precisionInProse(c comments) {
	time.Sleep(time.Duration(c.took))
}

func twoUnitsInProse(c comments) {
	time.Sleep(time.Duration(c.shown))
}

func offsetInProse(c comments) {
	time.Sleep(time.Duration(c.due) * time.Second)
	time.Sleep(time.Duration(c.born) * time.Second)
}

// A Weight is any sample of a profile. The wall profile reports it in seconds.
type Weight int64

// A Span is a length in seconds. Reports round it.
type Span int64

func asideOnType(weight Weight, span Span) {
	time.Sleep(time.Duration(weight))
	time.Sleep(time.Duration(span)) // want "high number-as-duration:.*span is in seconds"
}

// A Precision says how a stamp is counted.
type Precision int64

const (
	// Coarse stamps are in seconds.
	Coarse Precision = 4
	// Lease is in seconds.
	Lease = 4
)

type frame struct{ StepMillis int64 }

func codeOfAnEnumeration(f *frame) {
	f.StepMillis = int64(Coarse)
	f.StepMillis = Lease // want "low wrong-unit:.* seconds.* milliseconds"
}

// A comment above a declaration does not hide the one beside it.
type documented struct {
	// rest is the pause between two rounds.
	rest int // seconds
}

// usualRest is the pause if none is set.
var usualRest = 5 // seconds

func bothComments(d documented) {
	time.Sleep(time.Duration(d.rest))    // want "high number-as-duration:.* seconds"
	time.Sleep(time.Duration(usualRest)) // want "high number-as-duration:.* seconds"
}
