package infer

import "github.com/timeunits/timeunits/internal/unit"

// offer returns what a read of s gives.
func (s *slot) offer() evidence {
	if !s.settled {
		return s.offerOpen()
	}
	e := offerOf(s.Claim)
	switch {
	case s.class == classDuration && (s.Source == unit.Nowhere || s.Scale == unit.Nano):
		if e = (evidence{Unit: nanoseconds}); s.Proved || s.Known() {
			e.marks = proved
		}
	case s.class == classDuration && !s.Known():
		e.marks = quotient
	case s.isBare():
		e = evidence{marks: bare}
	case s.rescaled:
		e = evidence{marks: unknown}
	case e.Kind == 0:
		e.Kind = s.kind
	}
	return e
}

func (s *slot) offerOpen() evidence {
	e := s.hub.have
	unwritten := s.blindWrites > 0 || !s.written
	switch {
	case s.role == roleConst && unwritten:
		return evidence{}
	case s.role == roleConst || s.role == roleLocal && !unwritten:
		return e
	case s.class == classDuration:
		if unwritten || e.has(countMarks) {
			e.Unit = e.Join(nanoseconds)
		}
		return e.with(inferred)
	case s.noForward:
		return evidence{marks: unknown}
	case unwritten:
		e.marks |= unknown
	}
	if !e.Known() {
		return e.without(bare)
	}
	if s.role == roleParam {
		e.marks |= viaCall
	} else if s.role != roleResult {
		e.marks &^= viaCall
	}
	return e.with(inferred).without(bare)
}

// demand returns what a write to s is asked for.
func (s *slot) demand() evidence {
	switch {
	case s.class == classMetric, s.settled && s.Lenient && s.class != classDuration:
		return evidence{}
	case !s.settled:
		return s.demandOpen()
	case s.class != classDuration && s.role == roleField && s.foreign && s.Source.Inferred():
		return evidence{} // this package may put the type to another use
	case s.class != classDuration:
		return demandOf(s.Claim)
	case s.Lenient || s.Source != unit.Nowhere && !s.Known():
		return evidence{marks: factor}
	case s.Known() && s.Scale != unit.Nano:
		return demandOf(s.Claim).with(counted)
	case s.Proved:
		return evidence{unit.Unit{Scale: unit.Nano}, proved}
	case s.carrier:
		return evidence{}
	}
	return evidence{Unit: unit.Unit{Scale: unit.Nano}}
}

func (s *slot) demandOpen() evidence {
	e := s.hub.want
	switch {
	case s.role == roleLocal:
		return e
	case s.role == roleConst, s.noBackward:
		return evidence{}
	case s.class == classDuration:
		e.Scale |= unit.Nano
	case !e.Known():
		return e
	case s.role == roleResult:
		e.marks |= viaCall
	case s.role != roleParam:
		e.marks &^= viaCall
	}
	return e.with(inferred)
}
