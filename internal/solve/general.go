package solve

import (
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// blockIfGeneral stops evidence at a slot that holds all sorts of numbers, such
// as a logger's integer field.
func (s *slot) blockIfGeneral() {
	if s.Settled || s.Role == decl.Local || s.Role == decl.Const {
		return
	}
	informed, blind := s.countReads()
	isShownByBody := s.Role == decl.Param && s.used().Grade > belief.Guess
	hasManyUses := !s.Temporal && !isShownByBody && informed < blind && s.apply(belief.ManyUses)
	informed, blind = s.countWrites()
	hasManySources := !s.Temporal && blind > 0 && informed <= blind && s.apply(belief.ManySources)
	isBorrowed := s.Foreign && !s.Temporal && !s.bearsOnPromise() && s.apply(belief.AnotherUse)
	varies := s.MagnitudeTested || s.branchPicksUnit() && s.apply(belief.BranchPicksUnit)

	s.noForward = isBorrowed || varies || hasManySources
	s.noBackward = isBorrowed || varies || hasManyUses || s.Role == decl.Result && s.variesByCall() && s.apply(belief.ResultVaries)
}

// bearsOnPromise reports whether another package's field, in this module, is given
// a Duration or is copied into a field of seconds, which counts whatever its name is.
func (s *slot) bearsOnPromise() bool {
	given, used := s.given(), s.used()
	return s.Sibling && (used.Scale == unit.Second && used.Grade >= belief.Named && !used.Has(Rescaled) || given.Scale == unit.Nano && given.Has(Crossed))
}

// hasParams reports whether s is the result of a function that takes arguments.
func (s *slot) hasParams() bool {
	return s.Owner != nil && code.SignatureOf(s.Owner.Type()).Params().Len() > 0
}

// variesByCall reports whether the arguments may choose the unit of a result,
// as in Normalized(time.Millisecond).
func (s *slot) variesByCall() bool {
	if s.Owner == nil {
		return false
	}
	for param := range code.SignatureOf(s.Owner.Type()).Params().Variables() {
		if !s.Temporal || code.IsDuration(param.Type()) {
			return true
		}
	}
	return false
}

// countReads counts the reads that ask for a unit, and those that might and do not.
func (s *slot) countReads() (informed, blind int) {
	for _, read := range s.Reads {
		switch {
		case s.in.Want(read).Known():
			informed++
		case !read.UnitNeutral:
			blind++
		}
	}
	return informed, blind
}

// countWrites counts the writes that have a unit, and those of which nothing is known.
func (s *slot) countWrites() (informed, blind int) {
	blind = s.BlindWrites
	for _, write := range s.Writes {
		switch {
		case s.in.Have(write).Has(Unknown):
			blind++
		case s.in.Have(write).Known() && !s.in.Have(write).Has(Inferred):
			informed++
		}
	}
	if s.Role == decl.Param && s.Exported() {
		blind++ // there are other callers
	}
	return informed, blind
}

// branchPicksUnit reports whether one function deliberately writes or reads s in
// two units, as under a switch on a precision or on a sibling field.
func (s *slot) branchPicksUnit() bool {
	var body *flow.Body
	var seen unit.Scale
	differs := func(use *flow.Value, e Evidence) bool {
		if use.Body != body {
			body, seen = use.Body, 0
		}
		if !e.Known() || e.Has(Inferred|Crossed) {
			return false
		}
		other := seen
		seen = e.Scale
		return other.Clashes(e.Scale)
	}
	for _, write := range s.Writes {
		e := s.in.Have(write)
		merged := e.Known() && !e.Scale.Single() && !e.Has(Inferred|Crossed) && write.Args[0].Op != flow.Scale
		if s.Role != decl.Param && (merged || differs(write, e)) {
			return true
		}
	}
	body = nil
	return slices.ContainsFunc(s.Reads, func(read *flow.Value) bool {
		uses := []*flow.Value{read}
		if !s.in.Want(read).Scale.Single() { // held in a local
			uses = read.Users
		}
		return slices.ContainsFunc(uses, func(use *flow.Value) bool {
			e := s.in.Want(use)
			return use.Op != flow.Scale && e.Scale.Single() && e.Grade > belief.Guess && differs(use, e)
		})
	})
}
