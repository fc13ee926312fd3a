package infer

import (
	"slices"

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
	for _, write := range s.hub.Args {
		if e := write.have; !write.guest && e.Scale.Single() && !e.has(hinted) {
			t := find(e.Scale)
			t.writers, t.votes, t.kind = max(t.writers, writerWeight(write)), t.votes+1, t.kind|e.Kind
		}
	}
	for _, read := range s.hub.users {
		if e := read.want; !read.guest && e.Scale.Single() && !s.noBackward {
			t := find(e.Scale)
			t.readers, t.votes = max(t.readers, readerWeight(read)), t.votes+1
		}
	}
	return tallies
}

func writerWeight(write *Value) int {
	switch {
	case write.have.has(crossed) && write.have.Scale == unit.Nano, write.have.Kind == unit.Part:
		return castWeight
	case write.Expr == nil && write.Args[0].Op == Read && !write.have.has(inferred):
		return linkWeight
	}
	return firmWeight
}

func readerWeight(read *Value) int {
	switch {
	case read.Expr == nil && !read.want.has(inferred):
		return linkWeight
	case read.want.has(firm):
		return firmWeight
	case read.want.has(printed):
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
	case second.writers > 0 && second.readers > 0: // it is used in both units
		return
	case (best.writers == 0 || best.readers == 0) && s.hearsDissent(best.scale):
		return
	case oneSided && (!decisive || !s.temporal && best.readers == 0):
		return
	case best.writers > best.readers || best.writers == best.readers && best.writers > castWeight:
		s.Claim = s.writerClaim(best.scale)
	case best.readers == castWeight:
		s.Claim = unit.Claim{Source: unit.Cast, Detail: "cast to a time.Duration"}
	default:
		s.Claim = unit.Claim{Source: unit.Reader, Detail: s.readerDetail(best.scale)}
	}
	s.Scale, s.kind = best.scale, best.kind
	s.Lenient = best.readers == 0 && (!s.temporal || s.role == roleParam && !s.hub.have.has(crossed))
}

// hearsDissent reports whether evidence that is too mixed to vote names another scale.
func (s *slot) hearsDissent(scale unit.Scale) bool {
	mixed := func(e evidence) bool { return e.has(inferred) && !e.Scale.Single() && e.Scale&^scale != 0 }
	return slices.ContainsFunc(s.hub.Args, func(write *Value) bool { return !write.guest && mixed(write.have) }) ||
		slices.ContainsFunc(s.hub.users, func(read *Value) bool { return !read.guest && mixed(read.want) })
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

func (s *slot) writerClaim(scale unit.Scale) unit.Claim {
	claim := unit.Claim{Unit: unit.Unit{Scale: scale}, Source: unit.Cast, Detail: s.writerDetail(scale)}
	for _, write := range s.hub.Args {
		if !write.guest && write.have.Scale == scale && writerWeight(write) > castWeight {
			claim.Source = unit.Writer
		}
	}
	return claim
}

// findDefault notes the least bare constant that fills a number. It is all that
// is known of one that is taken for nanoseconds only because of a cast.
func (s *slot) findDefault() {
	if s.hub.have.Known() || s.role == roleParam && !s.temporal {
		s.Default = 0
		return
	}
	for _, write := range s.hub.Args {
		arms := write.Args
		if arms[0].Op == Merge && arms[0].Expr != nil { // a flag, or a helper with a fallback
			arms = arms[0].Args
		}
		for _, arm := range arms {
			if value, _ := arm.Number(); !write.guest && isBare(value) && (s.Default == 0 || value < s.Default) {
				s.Default = value
			}
		}
	}
}

// isBare reports whether s is cast to a Duration and holds a constant without a unit.
func (s *slot) isBare() bool { return s.Source == unit.Cast && s.Default != 0 }
