package solve

import (
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// The weight of one vote. Two casts that agree outweigh one explicit use.
const (
	castWeight = 3
	textWeight = 4
	firmWeight = 5
	linkWeight = 6 // a stated unit across an interface, where there is no code to blame
)

// A tally is the support for one scale: the best vote of each side, and how
// many there are.
type tally struct {
	scale            unit.Scale
	writers, readers int
	votes            int
	kind             unit.Kind
}

func (t tally) weight() int { return t.writers + t.readers }

func (s *slot) count() []tally {
	var tallies []tally
	find := func(scale unit.Scale) *tally {
		for i := range tallies {
			if tallies[i].scale == scale {
				return &tallies[i]
			}
		}
		tallies = append(tallies, tally{scale: scale})
		return &tallies[len(tallies)-1]
	}
	for _, write := range s.Writes {
		if e := s.in.Have(write); e.Scale.Single() && !e.Has(Hinted) {
			t := find(e.Scale)
			t.writers, t.votes, t.kind = max(t.writers, s.writerWeight(write)), t.votes+1, t.kind|e.Kind
		}
	}
	for _, read := range s.Reads {
		if e := s.in.Want(read); e.Scale.Single() && !s.noBackward {
			t := find(e.Scale)
			t.readers, t.votes = max(t.readers, s.readerWeight(read)), t.votes+1
		}
	}
	return tallies
}

func (s *slot) writerWeight(write *flow.Value) int {
	switch {
	case s.in.Have(write).Has(Crossed) && s.in.Have(write).Scale == unit.Nano, s.in.Have(write).Kind == unit.Part:
		return castWeight
	case write.Expr == nil && write.Args[0].Op == flow.Read && !s.in.Have(write).Has(Inferred):
		return linkWeight
	}
	return firmWeight
}

func (s *slot) readerWeight(read *flow.Value) int {
	switch {
	case read.Expr == nil && !s.in.Want(read).Has(Inferred):
		return linkWeight
	case s.in.Want(read).Has(Firm):
		return firmWeight
	case s.in.Want(read).Has(Printed):
		return textWeight
	}
	return castWeight
}

// elect decides a number by the votes of its writers and readers. The side with
// the weaker evidence is to blame, and in a tie the writer.
func (s *slot) elect() {
	var best, second tally
	for _, t := range s.count() {
		if s.noForward && t.readers == 0 {
			continue
		}
		if beats(t, best) {
			best, second = t, best
		} else if beats(t, second) {
			second = t
		}
	}
	// Where only writers, or only readers, disagree, neither need be wrong.
	oneSided := second.scale != 0 && (best.readers+second.readers == 0 || best.writers+second.writers == 0)
	decisive := best.weight() > second.weight() || best.votes >= 2*second.votes
	switch {
	case best.scale == 0, second.scale != 0 && !beats(best, second):
		return
	case second.writers > 0 && second.readers > 0 && s.apply(belief.UsedInBothUnits):
		return
	case (best.writers == 0 || best.readers == 0) && s.hearsDissent(best.scale) && s.apply(belief.MixedWitness):
		return
	case oneSided && (!decisive || !s.Temporal && best.readers == 0) && s.apply(belief.OneSidedDispute):
		return
	case best.writers > best.readers || best.writers == best.readers && best.writers > castWeight:
		s.Claim = s.writerClaim(best.scale)
	case best.readers == castWeight:
		s.Claim = belief.Cast.Claims(unit.Unit{}, "")
	default:
		s.Claim = belief.Reader.Claims(unit.Unit{}, "")
	}
	s.Scale, s.kind = best.scale, best.kind
	if best.readers == 0 && (!s.Temporal || s.Role == decl.Param && !s.given().Has(Crossed)) && s.apply(belief.NobodyReads) {
		s.Leeway = decl.Unread
	}
}

// hearsDissent reports whether evidence that is too mixed to vote names another scale.
func (s *slot) hearsDissent(scale unit.Scale) bool {
	mixed := func(e Evidence) bool { return e.Has(Inferred) && !e.Scale.Single() && e.Scale&^scale != 0 }
	return slices.ContainsFunc(s.Writes, func(write *flow.Value) bool { return mixed(s.in.Have(write)) }) ||
		slices.ContainsFunc(s.Reads, func(read *flow.Value) bool { return mixed(s.in.Want(read)) })
}

func beats(a, b tally) bool {
	switch {
	case a.weight() != b.weight():
		return a.weight() > b.weight()
	case a.votes != b.votes:
		return a.votes > b.votes
	}
	return a.readers > b.readers
}

func (s *slot) writerClaim(scale unit.Scale) belief.Claim {
	claim := belief.Cast.Claims(unit.Unit{Scale: scale}, "")
	for _, write := range s.Writes {
		if s.in.Have(write).Scale == scale && s.writerWeight(write) > castWeight {
			claim = belief.Writer.Claims(claim.Unit, "")
		}
	}
	return claim
}

// findDefault notes the least bare constant that fills a number. It is all that
// is known of one that is taken for nanoseconds only because of a cast.
func (s *slot) findDefault() {
	if s.given().Known() || s.Role == decl.Param && !s.Temporal {
		s.Default = 0
		return
	}
	for _, write := range s.Writes {
		arms := write.Args
		if arms[0].Op == flow.Merge && arms[0].Expr != nil { // a flag, or a helper with a fallback
			arms = arms[0].Args
		}
		for _, arm := range arms {
			if value, _ := arm.Number(); unit.IsBare(value) && (s.Default == 0 || value < s.Default) {
				s.Default = value
			}
		}
	}
}

// IsBare reports whether the slot is cast to a Duration and holds a constant without a unit.
func (v *Verdict) IsBare() bool { return v.Source == belief.Cast && v.Default != 0 }
