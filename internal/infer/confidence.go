package infer

import (
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Shape is the sort of mistake that a Mismatch is. The package comment has the table of shapes.
type Shape uint8

// The shapes.
const (
	TwoUnits          Shape = iota // TimeoutSeconds: d.Milliseconds()
	MissingConversion              // TimeoutSeconds: int64(d)
	ScaledAgain                    // d * time.Second
	BareConstant                   // time.Sleep(5)
)

// A Doubt is the reason why a finding has low confidence.
type Doubt uint8

// The doubts. The first two follow from the shape, and the other three lower a finding of any shape.
const (
	NoDoubt       Doubt = iota
	OnlyDescribed       // One of two units is given only by a comment, a local's name or text.
	OnlyAmbiguous       // The unit is given only by a word with other meanings, such as ns.
	HasPartner          // Other code converts the same number back in the same way.
	SensibleSize        // The number is sensible as written, and absurd as we would have it.
	InTestCode          // Any value may do in a test.
)

// assess gives a mismatch its shape and its confidence.
func (t *tracer) assess(m *Mismatch) {
	m.Shape = shapeOf(m)
	size := t.sizeAt(m)
	isSensibleAsMeant, isSensibleAsUsed := judgeSize(m, size)
	if isSensibleAsMeant && !isSensibleAsUsed {
		m.Size = size
	}

	if t.isPromised(m) {
		return
	}
	m.Doubt = doubtOfShape(m)
	isAgainstDirective := m.Have.Claim.Source == clue.ByUser || m.Want.Claim.Source == clue.ByUser
	if m.Doubt != NoDoubt || isAgainstDirective {
		return
	}

	partner, hasPartner := t.findPartner(m)
	meansNever := m.Site.Const != nil && size.IsNever() // TimeoutMs: int64(time.Duration(math.MaxInt64))
	switch {
	case hasPartner:
		m.Doubt, m.Partner = HasPartner, partner
	case isSensibleAsUsed && !isSensibleAsMeant, meansNever:
		m.Doubt = SensibleSize
	case m.Site.Body.IsTestCode && !countsInTests(m):
		m.Doubt = InTestCode
	}
}

// doubtOfShape returns the doubt that the table of shapes gives a mismatch, if any.
func doubtOfShape(m *Mismatch) Doubt {
	trust, scalesClash := m.Word().Claim.Trust, m.Have.Claim.Scale.Clashes(m.Want.Claim.Scale)
	switch {
	case m.Shape == TwoUnits && scalesClash && !trust.IsDeclared():
		return OnlyDescribed
	case m.Shape == MissingConversion && trust.IsAmbiguous():
		return OnlyAmbiguous
	}
	return NoDoubt
}

// shapeOf returns the row of the table of shapes that a mismatch belongs to.
func shapeOf(m *Mismatch) Shape {
	have, want := m.Have, m.Want
	isPlainConstant := m.Site.Const != nil && have.Root.Op != flow.Scale
	isNumberAsDuration := want.Duration && !have.Duration
	switch {
	case isNumberAsDuration && (have.Bare || isPlainConstant):
		return BareConstant
	case have.IsUnconverted() && (m.Meeting == Multiplied || want.Count):
		return ScaledAgain
	case have.IsUnconverted() != want.IsUnconverted():
		return MissingConversion
	}
	return TwoUnits
}

// isPromised reports whether a Duration reaches a field named ...Seconds unscaled, which nothing excuses.
func (r *Result) isPromised(m *Mismatch) bool {
	isSecondsField := m.Sink.Op == flow.Write && m.Want.Claim.Scale == unit.Second && r.Want(m.Sink).Seconds
	return isSecondsField && m.Have.IsUnconverted()
}

// countsInTests reports whether a mismatch is one that no test makes on purpose.
func countsInTests(m *Mismatch) bool {
	switch m.Shape {
	case ScaledAgain:
		return true
	case MissingConversion, BareConstant:
		return m.Word().Claim.IsDeclared()
	}
	return false
}

// sizeAt returns the size of the value of a mismatch.
func (r *Result) sizeAt(m *Mismatch) unit.Size {
	size, have := r.Size(m.Site), m.Have.Claim
	isUnixTime := have.Kind == unit.Instant && have.Scale.Single() && have.Trust.IsProved()
	if isUnixTime && !size.Known() {
		return unit.SizeOf(unit.Now / have.Scale.Nanos()) // A Unix time is about the present.
	}
	return size
}

// judgeSize reports whether a size is sensible in the unit that the value has, and in that of its sink.
func judgeSize(m *Mismatch, size unit.Size) (asMeant, asUsed bool) {
	have, want := m.Have.Claim, m.Want.Claim
	fits := size.Fits(unit.Span)
	if have.Kind != unit.Span {
		fits |= size.Fits(unit.Instant)
	}
	asMeant = m.Have.Bare || have.Kind == unit.Part || fits&have.Scale != 0
	asUsed = size.Fits(m.Kind())&want.Scale != 0
	return asMeant, asUsed
}
