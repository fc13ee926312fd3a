package infer

import (
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// solve gives each slot its unit. Every step reads the evidence of the round
// before it and no other slot's new state, so the order of slots is of no matter.
func (in *inference) solve() {
	if len(in.values) == 0 {
		return
	}
	in.eachSlot((*slot).settleStated)
	in.propagate()
	in.eachSlot(func(s *slot) {
		switch s.class {
		case classDuration:
			s.decideDuration()
		case classMetric:
			s.settled = s.settled || s.Known() && !s.hub.have.Known()
		default:
			s.doubtName()
			s.blockIfGeneral()
		}
	})
	in.propagate()
	in.eachSlot(func(s *slot) {
		switch s.class {
		case classDuration:
		case classMetric:
			s.decideMetric()
		default:
			s.decideNumber()
		}
	})
	in.propagate()
}

func (in *inference) eachSlot(step func(*slot)) {
	for _, v := range in.values {
		if v.Op == hub {
			step(v.slot)
		}
	}
}

// settleStated fixes the slots whose unit does not depend on their use.
func (s *slot) settleStated() {
	switch {
	case s.class == classMetric:
		s.settled = s.foreign || s.Source == unit.User
	case s.role == roleLocal:
		s.settled = s.Known() && !s.isLoneLocal()
	case s.class == classDuration:
		s.settled = s.role == roleFixed || s.Source != unit.Nowhere || s.foreign && (s.Proved || s.Lenient)
	default:
		s.settled = s.role == roleFixed || s.Source != unit.Nowhere || s.rescaled
		s.Lenient = s.Lenient || s.rescaled && !s.promised()
	}
}

// isLoneLocal reports whether s is a local named by a unit word alone. Such a
// name is often a leftover, so it gives no unit to an unknown value.
func (s *slot) isLoneLocal() bool {
	return s.role == roleLocal && (s.Source == unit.Name || s.Source == unit.Hint) && clue.Lone(s.obj.Name())
}

// doubtName drops a name or comment that disagrees with both the values and
// their use: the code is right, and only the word is wrong.
func (s *slot) doubtName() {
	given, used := s.hub.have, s.hub.want
	doubtable := s.Source == unit.Comment || s.Source == unit.Hint || s.Source == unit.Name && (s.role != roleField || !s.obj.Exported())
	if s.foreign || s.role == roleFixed || !doubtable || s.promised() {
		return
	}
	if s.role == roleConst && s.Source == unit.Comment && given.Scale.Clashes(s.Scale) && !given.has(crossed) {
		s.Claim, s.settled = unit.Claim{}, false // the definition knows better
		return
	}
	if s.Kind == unit.Instant && s.role == roleParam && used.has(rescaled) && used.Kind != unit.Instant {
		s.Kind = 0 // a function that only converts it serves lengths of time as well
	}
	agreed := used.Scale&given.Scale != 0 || s.role == roleLocal && used.has(rescaled)
	if given.Scale.Clashes(s.Scale) && used.Scale&s.Scale == 0 && agreed {
		s.Claim, s.settled = unit.Claim{}, false
	}
}

// blockIfGeneral stops evidence at a slot that holds all sorts of numbers, such
// as a logger's integer field.
func (s *slot) blockIfGeneral() {
	if s.role == roleLocal || s.role == roleConst || s.role == roleFixed {
		return
	}
	informed, blind := s.countReads()
	if s.Source == unit.Comment && s.role == roleField && !s.temporal && !s.obj.Exported() && blind > 2*informed+2 {
		s.Claim, s.settled = unit.Claim{}, false // the comment is about one of many uses
	}
	if s.settled {
		return
	}
	certain := s.role == roleParam && s.hub.want.has(firm|printed)
	s.noBackward = !s.temporal && !certain && informed < blind || s.role == roleParam && s.hub.want.has(viaCall)
	s.noBackward = s.noBackward || s.role == roleResult && s.variesByCall()
	informed, blind = s.countWrites()
	s.noForward = !s.temporal && blind > 0 && informed <= blind || s.role == roleResult && s.hub.have.has(viaCall)
	if s.foreign && !s.temporal || s.branchPicksUnit() {
		s.noForward, s.noBackward = true, true
	}
}

// variesByCall reports whether the arguments may choose the unit of a result,
// as in Normalized(time.Millisecond).
func (s *slot) variesByCall() bool {
	if s.owner == nil {
		return false
	}
	for param := range code.SignatureOf(s.owner.Type()).Params().Variables() {
		if !s.temporal || code.IsDuration(param.Type()) {
			return true
		}
	}
	return false
}

// countReads counts the reads that ask for a unit, and those that might and do not.
func (s *slot) countReads() (informed, blind int) {
	for _, read := range s.hub.users {
		switch {
		case read.guest:
		case read.want.Known():
			informed++
		case !read.idle:
			blind++
		}
	}
	return informed, blind
}

// countWrites counts the writes that have a unit, and those of which nothing is known.
func (s *slot) countWrites() (informed, blind int) {
	blind = s.blindWrites
	for _, write := range s.hub.Args {
		switch {
		case write.guest:
		case write.have.has(unknown):
			blind++
		case write.have.Known() && !write.have.has(inferred):
			informed++
		}
	}
	if s.role == roleParam && s.isExported() {
		blind++ // there are other callers
	}
	return informed, blind
}

// branchPicksUnit reports whether one function deliberately writes or reads s
// in two units, as under a switch on a precision.
func (s *slot) branchPicksUnit() bool {
	differ := func(uses []*Value, scaleOf func(*Value) unit.Scale) bool {
		seen := map[*body]unit.Scale{}
		for _, use := range uses {
			if scale := scaleOf(use); !use.guest && scale != 0 {
				if seen[use.body].Clashes(scale) {
					return true
				}
				seen[use.body] = scale
			}
		}
		return false
	}
	mixed := false
	written := func(write *Value) unit.Scale {
		e := write.have
		if e.has(crossed | inferred) {
			return 0
		}
		mixed = mixed || !write.guest && e.Known() && !e.Scale.Single() && write.Args[0].Op != Scale
		return e.Scale
	}
	readsDiffer := func(sort marks) bool {
		return differ(s.hub.users, func(read *Value) unit.Scale {
			if e := read.want; e.has(sort) && e.Scale.Single() && !e.has(inferred) {
				return e.Scale
			}
			return 0
		})
	}
	return s.role != roleParam && (differ(s.hub.Args, written) || mixed) || readsDiffer(firm) || readsDiffer(printed)
}

// decideDuration tells a real Duration from one that holds an unscaled number.
func (s *slot) decideDuration() {
	if s.settled || s.role == roleConst {
		s.Proved = s.Proved || s.role == roleConst && s.hub.have.has(proved)
		return
	}
	s.settled = true
	given, used := s.hub.have, s.hub.want
	unscaled := given.has(countMarks) || given.Scale&^unit.Nano != 0
	made, usedReal := given.has(proved), used.has(proved)
	// What leaves as a number may be in any unit that its reader expects.
	leaves := used.has(castOut) || (used.Scale|s.encodedAs.Scale)&given.Scale != 0 ||
		s.wireOnly && !s.encodedAs.Known() && !slices.ContainsFunc(s.hub.users, func(read *Value) bool { return !read.guest })
	switch {
	case s.rescaled:
		s.Lenient = true
	case s.decodedAs.Known() && !s.encodedAs.Known() && !made && s.decodedAs.Scale != unit.Nano:
		s.Claim = s.decodedAs
	case used.has(counted) && !made && (!usedReal || unscaled), used.has(counted) && !usedReal && s.hasPlainCount():
		s.Claim = unit.Claim{Source: unit.Reader, Detail: s.readerDetail(used.Scale &^ unit.Nano)}
		if scale := used.Scale &^ unit.Nano; scale.Single() {
			s.Scale = scale
		}
	case used.has(counted) && unscaled, used.has(factor) && !made && !usedReal, s.Passes && !usedReal:
		s.Lenient = true
	case given.has(quotient) && !made && !usedReal:
		s.Claim = unit.Claim{Source: unit.Writer}
	case given.Scale.Single() && given.Scale != unit.Nano && !usedReal && leaves:
		s.Claim = unit.Claim{Unit: unit.Unit{Scale: given.Scale}, Source: unit.Writer, Detail: s.writerDetail(given.Scale)}
	default:
		s.Made, s.carrier = made && !unscaled, used.has(castOut)
		s.Proved = s.Made || usedReal && (!unscaled || s.role == roleParam)
	}
}

// hasPlainCount reports whether something that is surely no Duration is written to s.
func (s *slot) hasPlainCount() bool {
	for _, write := range s.hub.Args {
		if e := write.have; !write.guest && !e.has(proved) && (e.has(bare) && !e.Known() || e.Scale.Clashes(unit.Nano)) {
			return true
		}
	}
	return false
}

// decideMetric settles a metric's unit for its fact. What it is declared with
// overrules the name of its variable.
func (s *slot) decideMetric() {
	if given := s.hub.have; !s.settled {
		s.Claim, s.settled = unit.Claim{}, true
		if given.Scale.Single() && !given.has(unknown) && s.blindWrites == 0 {
			s.Claim = unit.Claim{Unit: unit.Unit{Scale: given.Scale}, Source: unit.Metric}
		}
	}
}

// decideNumber gives a slot that states no unit the one that its uses vote for.
func (s *slot) decideNumber() {
	given := s.hub.have
	if s.settled {
		s.kind = given.Kind
		return
	}
	switch s.role {
	case roleLocal:
		s.settled = s.Known() && given.Scale.Clashes(s.Scale) && (given.has(crossed) || s.Source != unit.Hint && !given.has(inferred))
		return
	case roleConst:
		if given.Scale.Single() {
			s.Claim = s.writerClaim(given.Scale)
		}
		return
	}
	s.settled = true
	s.elect()
	s.findDefault()
}
