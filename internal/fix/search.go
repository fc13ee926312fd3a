package fix

import (
	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/flow"
)

// A search remembers what it has found beyond each value, so that a thousand
// findings that reach one field cost no more than one.
type search struct {
	seen   map[visit]*belief.Rule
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
var pending = new(belief.Rule)

// once answers a question by look, unless it has been asked before.
func (s *search) once(question visit, look func() *belief.Rule) *belief.Rule {
	refusal, asked := s.seen[question]
	if refusal == pending {
		s.looped = true
		return nil
	}
	if !asked {
		s.seen[question] = pending
		if refusal = look(); refusal == nil {
			s.passed = append(s.passed, question)
		}
		s.seen[question] = refusal
	}
	return refusal
}

// run asks the questions about one change. A value in a loop may have passed on
// the strength of one that then failed, so such answers are not kept.
func (s *search) run(ask func() *belief.Rule) *belief.Rule {
	s.passed, s.looped = s.passed[:0], false
	refusal := ask()
	if refusal != nil && s.looped {
		for _, question := range s.passed {
			delete(s.seen, question)
		}
	}
	return refusal
}

// each returns the first refusal that ask gives for one of the values.
func each(values []*flow.Value, ask func(*flow.Value) *belief.Rule) *belief.Rule {
	for _, v := range values {
		if refusal := ask(v); refusal != nil {
			return refusal
		}
	}
	return nil
}
