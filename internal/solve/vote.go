package solve

import (
	"cmp"
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// A support is what the writers and readers of a slot say for one scale.
type support struct {
	scale            unit.Scale
	kind             unit.Kind
	writers, readers belief.Grade // of the best witness on each side
	relied           bool         // a reader does more than add it to or compare it with another number
	functions        int          // that hold a witness: two in one function are not independent
	firsthand        int          // those among them whose witness is neither a guess nor itself inferred

	last, lastFirsthand [2]*flow.Body
}

func (t support) grade() belief.Grade { return max(t.writers, t.readers) }

func (t support) bothSides() bool { return t.writers != 0 && t.readers != 0 }

// clues returns the independent witnesses that t amounts to.
func (t support) clues() (clues belief.Clues) {
	if t.writers > belief.Guess {
		clues = clues.With(belief.Writer)
	}
	if t.readers > belief.Guess {
		clues = clues.With(belief.Reader)
	}
	if t.firsthand >= 3 {
		clues = clues.With(belief.Agreement)
	}
	return clues
}

// weigh returns the support of each scale that a witness names, the best first.
func (s *slot) weigh() []support {
	var all []support
	hear := func(use *flow.Value, e Evidence, side int) {
		i := slices.IndexFunc(all, func(t support) bool { return t.scale == e.Scale })
		if i < 0 {
			i, all = len(all), append(all, support{scale: e.Scale})
		}
		t := &all[i]
		if side == 0 {
			t.writers, t.kind = max(t.writers, e.Grade), t.kind|e.Kind
		} else {
			t.readers, t.relied = max(t.readers, e.Grade), t.relied || !e.Has(Peer)
		}
		if t.last[side] != use.Body {
			t.last[side], t.functions = use.Body, t.functions+1
		}
		if e.Grade > belief.Guess && !e.Has(Inferred) && t.lastFirsthand[side] != use.Body {
			t.lastFirsthand[side], t.firsthand = use.Body, t.firsthand+1
		}
	}
	for _, write := range s.Writes {
		if e := s.in.Have(write); e.Scale.Single() {
			if e.Has(Crossed) && e.Scale == unit.Nano || e.Kind == unit.Part { // which may be the mistake
				e = e.atMost(belief.Guess)
			}
			hear(write, e, 0)
		}
	}
	for _, read := range s.Reads {
		if e := s.in.Want(read); e.Scale.Single() && !s.noBackward {
			hear(read, e, 1)
		}
	}
	slices.SortStableFunc(all, func(a, b support) int { return cmp.Or(compare(b, a), cmp.Compare(a.scale, b.scale)) })
	return all
}

// compare ranks two supports. A writer and a reader that agree come first, then
// anything that is more than a guess, then numbers. In a tie the writer is to blame,
// unless the reader only sets the number beside another, where both can be seen.
func compare(a, b support) int {
	rank := func(t support) []int {
		return []int{one(t.bothSides()), one(t.grade() > belief.Guess), t.functions, one(t.relied), one(t.writers != 0)}
	}
	return slices.Compare(rank(a), rank(b))
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// elect gives a number that states no unit the one with the most support.
func (s *slot) elect() {
	all := slices.DeleteFunc(s.weigh(), func(t support) bool { return s.noForward && t.readers == 0 })
	if len(all) == 0 || len(all) > 1 && s.isDisputed(all[0], all[1]) {
		return
	}
	best := all[0]
	isContested := !best.bothSides() && s.hearsDissent(best.scale)
	isOnlyCompared := s.Role == decl.Field && s.noForward && !best.relied
	if isContested && s.apply(belief.MixedWitness) || isOnlyCompared && s.apply(belief.PeerOfSome) {
		return
	}
	switch s.kind = best.kind; {
	case best.grade() == belief.Guess && best.scale == unit.Nano:
		s.Source = belief.Cast
	case best.writers >= best.readers:
		s.Source = belief.Writer
	default:
		s.Source = belief.Reader
	}
	s.Scale, s.Grade, s.Clues = best.scale, s.gradeOf(best), best.clues()
	if len(all) > 1 && all[1].firsthand >= 2 { // The losers agree with each other.
		s.Dissent = all[1].scale
	}
	if best.readers == 0 && (!s.Temporal || s.Role == decl.Param && !s.given().Has(Crossed)) && s.apply(belief.NobodyReads) {
		s.Leeway = decl.Unread
	}
}

// gradeOf returns the grade of an elected unit. A function's own body decides what
// its parameters and results are, so those keep the grade. Any other witness may
// be the one that is wrong, and counts as prose unless independent ones agree,
// and something here reads it: an unseen reader may expect several units.
func (s *slot) gradeOf(t support) belief.Grade {
	grade := min(t.grade(), belief.Prose)
	switch {
	case t.firsthand >= 3 && s.used().Known(), t.firsthand >= 1 && min(t.writers, t.readers) >= belief.Prose:
		return max(t.grade(), belief.Named)
	case s.Role == decl.Param:
		return max(grade, t.readers)
	case s.Role == decl.Result:
		return max(grade, t.writers)
	}
	return grade
}

// isDisputed reports whether the second-best scale has too much support for the
// best to be believed.
func (s *slot) isDisputed(best, second support) bool {
	onlyWriters, onlyReaders := best.readers+second.readers == 0, best.writers+second.writers == 0
	decisive := second.grade() == belief.Guess && best.grade() > belief.Guess || best.functions >= 2*second.functions
	return compare(best, second) == 0 ||
		second.bothSides() && s.apply(belief.UsedInBothUnits) ||
		((onlyWriters || onlyReaders) && !decisive || onlyWriters && !s.Temporal) && s.apply(belief.OneSidedDispute)
}

// hearsDissent reports whether evidence that is too mixed to vote names another scale.
func (s *slot) hearsDissent(scale unit.Scale) bool {
	mixed := func(e Evidence) bool { return e.Has(Inferred) && !e.Scale.Single() && e.Scale&^scale != 0 }
	return slices.ContainsFunc(s.Writes, func(write *flow.Value) bool { return mixed(s.in.Have(write)) }) ||
		slices.ContainsFunc(s.Reads, func(read *flow.Value) bool { return mixed(s.in.Want(read)) })
}

// review holds a name or comment against the slot's own witnesses. One that
// agrees raises it. If writers and readers agree on another unit, the code is
// right and only the word is wrong; an exported name is then in doubt, since
// importers go by it.
func (s *slot) review() {
	if s.Foreign || s.Role == decl.Fixed || !s.Known() || s.Source.Overrules() {
		return
	}
	given, used := s.given(), s.used()
	// A local that is given another unit than its name says is reported there, and not again at each use.
	s.noForward = s.Role == decl.Local && given.Scale.Clashes(s.Scale) && !given.Has(Crossed)
	agreed := used.Scale&given.Scale != 0 || s.Role == decl.Local && used.Has(Rescaled)
	contradicted := given.Scale.Clashes(s.Scale) && used.Scale&s.Scale == 0 && agreed
	var best support
	if all := s.weigh(); len(all) > 0 {
		best = all[0]
	}
	contradicted = contradicted || s.Role == decl.Local && best.bothSides() && best.scale.Clashes(s.Scale)
	private := s.Source == belief.Comment || s.Source == belief.Hint || s.Source == belief.Name && (s.Role != decl.Field || !s.Obj.Exported())
	isNamedByFunction := s.Role == decl.Param && s.Source == belief.Name && s.Words != s.Name() && s.Grade == belief.Prose
	switch {
	case isNamedByFunction && used.Has(Rescaled) && used.Scale&s.Scale == 0 && s.apply(belief.SuffixOfResult),
		contradicted && private && s.apply(belief.StaleWord):
		s.Claim, s.Settled = belief.Claim{}, false
	case best.scale == s.Scale && best.firsthand > 0 && best.grade() > belief.Prose:
		s.Clues |= best.clues()
		if s.Grade < belief.Named {
			s.Grade++
		}
	}
}
