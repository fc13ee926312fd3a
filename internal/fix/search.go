package fix

import (
	"github.com/timeunits/timeunits/internal/flow"
)

// A search remembers what it has found beyond each value, so that a thousand
// findings that reach one field cost no more than one.
type search struct {
	seen   map[visit]Refusal
	passed []visit // found safe in this run
	looped bool    // this run has taken a value for safe that it had not finished with
}

// A visit is one question about one value.
type visit struct {
	value *flow.Value
	trail
	about topic
}

type topic uint8

const (
	aboutUses topic = iota
	aboutOrigins
	aboutConstants
)

// pending is the answer for a value that is being looked at.
const pending Refusal = "pending"

// once answers a question by look, unless it has been asked before.
func (s *search) once(question visit, look func() Refusal) Refusal {
	refusal, asked := s.seen[question]
	if refusal == pending {
		s.looped = true
		return ""
	}
	if !asked {
		s.seen[question] = pending
		if refusal = look(); refusal == "" {
			s.passed = append(s.passed, question)
		}
		s.seen[question] = refusal
	}
	return refusal
}

// run asks the questions about one change. A value in a loop may have passed on
// the strength of one that then failed, so such answers are not kept.
func (s *search) run(ask func() Refusal) Refusal {
	s.passed, s.looped = s.passed[:0], false
	refusal := ask()
	if refusal != "" && s.looped {
		for _, question := range s.passed {
			delete(s.seen, question)
		}
	}
	return refusal
}

// each returns the first refusal that ask gives for one of the values.
func each(values []*flow.Value, ask func(*flow.Value) Refusal) Refusal {
	for _, v := range values {
		if refusal := ask(v); refusal != "" {
			return refusal
		}
	}
	return ""
}
