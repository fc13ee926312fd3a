package infer

import (
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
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
	isSensibleAsMeant, isSensibleAsUsed := sensibleScales(m, size)
	if isSensibleAsMeant && !isSensibleAsUsed {
		m.Size = size
	}
	partner, hasPartner := t.findPartner(m)
	switch {
	case t.isPromised(m):
	case m.Shape == TwoUnits && m.Have.Claim.Scale.Clashes(m.Want.Claim.Scale) && !m.Word().Claim.Trust.IsDeclared():
		m.Doubt = OnlyDescribed
	case m.Shape == MissingConversion && m.Word().Claim.Trust.IsAmbiguous():
		m.Doubt = OnlyAmbiguous
	case m.Have.Claim.Source == clue.ByUser, m.Want.Claim.Source == clue.ByUser:
	case hasPartner:
		m.Doubt, m.Partner = HasPartner, partner
	case isSensibleAsUsed && !isSensibleAsMeant, m.Site.Const != nil && size.IsNever():
		m.Doubt = SensibleSize
	case m.Site.Body.IsTestCode && !countsInTests(m):
		m.Doubt = InTestCode
	}
}

func shapeOf(m *Mismatch) Shape {
	isPlainConstant := m.Site.Const != nil && m.Have.Root.Op != flow.Scale
	switch {
	case m.Want.Duration && !m.Have.Duration && (m.Have.Bare || isPlainConstant):
		return BareConstant
	case m.Have.IsUnconverted() && (m.Meeting == Multiplied || m.Want.Count):
		return ScaledAgain
	case m.Have.IsUnconverted() != m.Want.IsUnconverted():
		return MissingConversion
	}
	return TwoUnits
}

// Word returns the side whose clue may be what is wrong, and not the code: the one
// that a conversion is missing to or from, or else the less trusted.
func (m *Mismatch) Word() Side {
	if m.Want.IsUnconverted() || !m.Have.IsUnconverted() && !m.Have.Claim.Trust.IsDeclared() {
		return m.Have
	}
	return m.Want
}

// isPromised reports whether a Duration reaches a field named ...Seconds unscaled, which nothing excuses.
func (r *Result) isPromised(m *Mismatch) bool {
	return m.Have.IsUnconverted() && m.Sink.Op == flow.Write && m.Want.Claim.Scale == unit.Second && r.Want(m.Sink).Seconds
}

// countsInTests reports whether a mismatch is one that no test makes on purpose.
func countsInTests(m *Mismatch) bool {
	if m.Shape == ScaledAgain {
		return true
	}
	return (m.Shape == MissingConversion || m.Shape == BareConstant) && m.Word().Claim.IsDeclared()
}

// isWord reports whether a claim rests on a name, tag or comment, which may be wrong.
func isWord(c clue.Claim) bool { return c.Known() && !c.Source.IsInferred() && !c.Source.Overrules() }

// findPartner looks for other code that agrees with a mismatch, against the word that
// stands between the two. The partner is nil if it is in the package of that word.
//
//	s.WaitMs = int64(d)
//	time.Sleep(time.Duration(s.WaitMs))
func (t *tracer) findPartner(m *Mismatch) (partner *flow.Value, found bool) {
	for _, sides := range [...][2]Side{{m.Want, m.Have}, {m.Have, m.Want}} {
		named, scale := sides[0], sides[1].Claim.Scale&^sides[0].Claim.Scale
		if !mayBeMisnamed(named) {
			continue
		}
		partner = t.search(partnerSearch{named.Slot, scale, named.Value == nil})
		if partner != nil || named.Slot.Decl.UsedAs&scale != 0 {
			return partner, true
		}
	}
	return nil, false
}

// A partnerSearch asks for a read or a write of a slot in one of some scales.
// The partner of a write is a read, and the partner of a read is a write.
type partnerSearch struct {
	slot       *flow.Slot
	scales     unit.Scale
	amongReads bool
}

// search returns the first answer to a question, or nil. It remembers that, since a slot may have many mismatches.
func (t *tracer) search(question partnerSearch) *flow.Value {
	partner, isKnown := t.partners[question]
	if isKnown {
		return partner
	}
	fits := func(scale unit.Scale) bool { return scale.Single() && scale&question.scales != 0 }
	if question.amongReads {
		partner = first(question.slot.Reads, func(read *flow.Value) bool { return fits(t.Want(read).Scale) })
	} else {
		partner = first(question.slot.Writes, func(write *flow.Value) bool { return fits(t.Have(write).Scale) })
	}
	t.partners[question] = partner
	return partner
}

// mayBeMisnamed reports whether a side has its unit from a word in this module.
// The unit of another module's declaration is a contract.
func mayBeMisnamed(side Side) bool {
	s := side.Slot
	return s != nil && s.Decl.Role != decl.Fixed && isWord(s.Decl.Claim) && (!s.Decl.Foreign || s.Decl.InModule)
}

// sizeAt returns the size of the value of a mismatch.
func (r *Result) sizeAt(m *Mismatch) unit.Size {
	size := r.Size(m.Site)
	if !size.Known() && m.Have.Claim.Kind == unit.Instant && m.Have.Claim.Scale.Single() && m.Have.Claim.Trust.IsProved() {
		return unit.SizeOf(unit.Now / m.Have.Claim.Scale.Nanos()) // A Unix time is about the present.
	}
	return size
}

// sensibleScales reports whether a size is sensible in the unit that the value has, and in that of its sink.
func sensibleScales(m *Mismatch, size unit.Size) (asMeant, asUsed bool) {
	fits := size.Fits(unit.Span)
	if m.Have.Claim.Kind != unit.Span {
		fits |= size.Fits(unit.Instant)
	}
	asMeant = m.Have.Bare || m.Have.Claim.Kind == unit.Part || fits&m.Have.Claim.Scale != 0
	return asMeant, size.Fits(m.Kind())&m.Want.Claim.Scale != 0
}

// Kind returns Instant if the sink takes the value for a Unix time, and otherwise Span.
func (m *Mismatch) Kind() unit.Kind {
	keepsKind := m.Want.Claim.Kind == 0 && !m.Want.Duration && m.Meeting != Multiplied
	if m.Want.Claim.Kind == unit.Instant || keepsKind && m.Have.Claim.Kind == unit.Instant {
		return unit.Instant
	}
	return unit.Span
}
