package infer

import (
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// decideNumber gives a number that states no unit the one that its uses agree on.
func (r *Result) decideNumber(s *flow.Slot) {
	v := &r.verdicts[s.ID]
	if s.Decl.Class == decl.Duration {
		return
	}
	written, read := r.Have(&s.Node), r.Want(&s.Node)
	if written.Trust.IsProved() {
		v.kind = written.Kind
	}
	if !v.Open || standsForValue(s.Decl) || s.Decl.Role == decl.Const {
		return
	}
	v.Open, v.feedsSeconds = false, read.Seconds

	scaled := r.scaledWrites(s)
	isOnlyCast := written.isUnconverted() && scaled == 0
	if read.Cast { // A Duration that is cast back again was stored as nanoseconds on purpose.
		scaled = written.Scale
	}
	writesAgree, readsAgree := scaled.Single(), read.Scale.Single()
	switch {
	case written.isUnconverted() && read.Seconds:
		// A Duration passes through on its way to a field of seconds:
		//
		//	c.grace = int64(d)
		//	pod.GraceSeconds = c.grace
		//
		// The cast is the mistake, unless other reads want the nanoseconds.
		if isOnlyCast && !readsAgree {
			r.inferFromWrites(s, unit.Nano)
		} else {
			r.inferFromReads(s, unit.Second)
		}

	case r.holdsAnything(s):
		// A general-purpose place has no unit:
		//
		//	f.Integer = d.Milliseconds()
		//	f.Integer = count

	case writesAgree && readsAgree && r.writesPrevail(s, scaled):
		// Each side has one unit, and if those differ, the read is the one to change:
		//
		//	s.wait = d.Milliseconds()
		//	time.Sleep(time.Duration(s.wait))
		r.inferFromWrites(s, scaled)

	case isOnlyCast && read.Scale == unit.Nano:
		// The number only carries the nanoseconds of a Duration:
		//
		//	s.wait = int64(d)
		//	req.WaitNanos = s.wait
		r.inferFromWrites(s, unit.Nano)

	case readsAgree && !dependsOnArguments(s):
		// The reads give the unit, and any write in another one is reported:
		//
		//	time.Sleep(time.Duration(s.wait) * time.Second)
		r.inferFromReads(s, read.Scale)

	case s.Decl.Role == decl.Param && !r.takesUnitFromCallers(s):
		// The callers that we see say nothing of a function that takes several units, or any number:
		//
		//	func abs(n int64) int64
		//	abs(d.Milliseconds())

	case writesAgree:
		// The reads give no one unit, but the writes do:
		//
		//	s.started = now.Unix()
		r.inferFromWrites(s, scaled)

	case isOnlyCast:
		// Nothing but a bare cast says what the number holds:
		//
		//	s.wait = int64(d)
		r.inferFromWrites(s, unit.Nano)

	default:
		// Neither side gives one unit, so the number has none, and none of its uses is reported:
		//
		//	time.Sleep(time.Duration(c.Lease) * time.Second)
		//	time.Sleep(time.Duration(c.Lease))
	}
}

// scaledWrites returns the scales of what is written to s, leaving out the bare casts of Durations.
func (r *Result) scaledWrites(s *flow.Slot) (scales unit.Scale) {
	for _, write := range s.Writes {
		if h := r.Have(write); h.isUnconverted() {
			scales |= h.Scale &^ unit.Nano
		} else {
			scales |= h.Scale
		}
	}
	return scales
}

// holdsAnything reports whether s is a general-purpose place: its name does not suggest
// a time, and it is given other numbers too.
//
//	type Field struct{ Integer int64 }
func (r *Result) holdsAnything(s *flow.Slot) bool {
	isGivenOtherNumbers := s.BlindWrites > 0 || r.Have(&s.Node).Unknown
	isNumber := s.Decl.Class != decl.Duration
	return isNumber && isGivenOtherNumbers && !s.Decl.Temporal && s.Decl.Role != decl.Param
}

// takesUnitFromCallers reports whether a parameter has the unit that its callers pass, given that
// its reads agree on none. The body of a function may be right for any unit, so all callers must agree.
func (r *Result) takesUnitFromCallers(s *flow.Slot) bool {
	written := r.Have(&s.Node)
	switch {
	case r.Want(&s.Node).Known():
		return false
	case len(s.Reads) == 0: // There is no body here, as for the ttl of an interface's Put(key, ttl).
		return s.Decl.Temporal
	case !written.Scale.Single():
		return false
	}
	hasOtherCallers := s.Decl.Exported() || s.BlindWrites > 0 || written.Unknown
	return s.Decl.Temporal || !hasOtherCallers
}

// writesPrevail reports whether s takes the unit of its writes, given that those agree and so do
// its reads. Where the two sides differ, the other side is reported, so it should be the one to change.
func (r *Result) writesPrevail(s *flow.Slot, scaled unit.Scale) bool {
	written, read := r.Have(&s.Node), r.Want(&s.Node)
	switch {
	case scaled == read.Scale: // The unit is the same either way, and only its reason differs.
		return read.Cast || s.Decl.Role == decl.Result
	case read.Cast: // A bare cast yields to a unit that was chosen.
		return true
	case written.Kind == unit.Part: // s.at = t.Second()
		return false
	case s.Decl.Role == decl.Param, s.Decl.Role == decl.Result: // The body of a function decides its signature.
		// A getter that only hands on a field leaves that to the field.
		return s.Decl.Role == decl.Result && !written.Inferred
	}
	// Otherwise the side with fewer lines is the one to change.
	balance := 0
	for _, write := range s.Writes {
		if r.Have(write).Known() {
			balance++
		}
	}
	for _, use := range s.Reads {
		if r.Want(use).Known() {
			balance--
		}
	}
	return balance > 0
}
