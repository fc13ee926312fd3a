package infer

import (
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// findPartner looks for other code that agrees with a mismatch, against the word that
// stands between the two. The partner is nil if it is in the package of that word.
//
//	s.WaitMs = int64(d)
//	time.Sleep(time.Duration(s.WaitMs))
func (t *tracer) findPartner(m *Mismatch) (partner *flow.Value, found bool) {
	partner, found = t.partnerAgainst(m.Want, m.Have)
	if found {
		return partner, true
	}
	return t.partnerAgainst(m.Have, m.Want)
}

// partnerAgainst looks for code that uses the slot of the side named in the scale of the other side.
func (t *tracer) partnerAgainst(named, other Side) (partner *flow.Value, found bool) {
	if !mayBeMisnamed(named) {
		return nil, false
	}
	scales := other.Claim.Scale &^ named.Claim.Scale
	isWritten := named.Value == nil
	partner = t.search(partnerSearch{slot: named.Slot, scales: scales, amongReads: isWritten})
	return partner, partner != nil || named.Slot.Decl.UsedAs&scales != 0
}

// A partnerSearch asks for a read or a write of a slot in one of some scales.
// The partner of a write is a read, and the partner of a read is a write.
type partnerSearch struct {
	slot       *flow.Slot
	scales     unit.Scale
	amongReads bool
}

// search returns the first answer to a question, or nil. It remembers the answer,
// since a slot may have many mismatches.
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
func mayBeMisnamed(side Side) bool {
	if side.Slot == nil {
		return false
	}
	d := side.Slot.Decl
	return d.Role != decl.Fixed && isWord(d.Claim) && !d.InOtherModule()
}

// isWord reports whether a claim rests on a name, tag or comment, which may be wrong.
func isWord(c clue.Claim) bool { return c.Known() && !c.Source.IsInferred() && !c.Source.Overrules() }
