// Package belief holds the one model of evidence that all stages share: what is
// claimed of a number, how strong that claim is, the chain of reasons behind it,
// and the catalogue of rules that make exceptions.
//
// Given
//
//	type Job struct{ Hold int64 }
//
//	func (j Job) Wait() { time.Sleep(time.Duration(j.Hold) * time.Second) }
//
// the [Claim] about Hold is "seconds, by a Reader". Its chain is one [Step],
// "Hold is multiplied by time.Second", and its [Grade] is Prose: the product is
// Computed, but a field that states nothing lowers what one witness says of it.
package belief

import (
	"math/bits"

	"github.com/timeunits/timeunits/internal/unit"
)

// A Grade is the strength of a belief.
type Grade uint8

// The grades, weakest first. The zero Grade is that of no belief at all.
const (
	Guess    Grade = 1 + iota // a hint, a bare cast, 60 * 60
	Prose                     // a comment or help text, a local's name, a parameter that is a unit word alone, a presumed Duration
	Named                     // a full unit word in the name of a field, parameter, type, tag, flag, metric or key, or beside a printed number
	Computed                  // d.Seconds(), t.UnixMilli(), x * time.Second
	Declared                  // a directive, a setting, the library table, a proved Duration
)

// A Source is the sort of clue that a claim rests on.
type Source uint8

// The sources. Of two that speak about one declaration, a message cites the later.
// Their strength is in their grades, and not in this order.
const (
	Nowhere   Source = iota
	Cast             // an unscaled cast to or from a Duration, which may itself be the mistake
	Reader           // how the number is used
	Writer           // how the number is made
	Agreement        // several independent writers or readers
	Hint             // a name that also has other meanings, such as ns or sec
	Comment          // a doc comment or a trailing one
	FlagHelp         // the help text of a flag
	Metric           // the declaration of a metric
	Text             // a format string, string key or protocol word, which Words quotes
	FlagName         // the name of a flag, in Words
	Tag              // a struct tag, in Words
	Name             // an identifier, in Words
	Formula          // the expression itself, such as d / time.Second
	Type             // a type, in Words
	Library          // the table of known APIs
	User             // a directive, or the setting in Words
)

// grades gives the grade that a claim from each source usually has.
var grades = [...]Grade{
	Cast: Guess, Hint: Guess,
	Reader: Prose, Writer: Prose, Comment: Prose, FlagHelp: Prose,
	Agreement: Named, Metric: Named, Text: Named, FlagName: Named, Tag: Named, Name: Named, Type: Named,
	Formula: Computed, Library: Declared, User: Declared,
}

// Inferred reports whether s is a conclusion from use, not a statement.
func (s Source) Inferred() bool { return s == Nowhere || s == Cast || s == Reader || s == Writer }

// Overrules reports whether s decides a unit whatever the names, comments and uses say.
func (s Source) Overrules() bool { return s == Type || s == Library || s == User }

// Clues is a set of sources. Each is an independent witness of a unit.
type Clues uint32

// With returns c with one more source.
func (c Clues) With(s Source) Clues { return c | 1<<s }

// Has reports whether s is among the clues.
func (c Clues) Has(s Source) bool { return c&(1<<s) != 0 }

// Count returns the number of clues.
func (c Clues) Count() int { return bits.OnesCount32(uint32(c)) }

// A Claim is a unit with the clue that shows it. A Claim with a Source but an
// unknown Unit says that there is no unit to look for.
type Claim struct {
	unit.Unit
	Source Source
	Grade  Grade
	Words  string // the user's own, where the Source says so

	Clues   Clues      // all that agree on the unit
	Dissent unit.Scale // what a weaker word on the same thing says instead, such as the comment of a Duration
}

// IsStated reports whether a unit is stated in so many words, and not hinted at or inferred.
func (c Claim) IsStated() bool { return !c.Source.Inferred() && c.Source != Hint }

// Claims returns a claim from this source, with the grade that it usually has.
func (s Source) Claims(u unit.Unit, words string) Claim {
	return Claim{Unit: u, Source: s, Grade: grades[s], Words: words, Clues: Clues(0).With(s)}
}

// AtMost returns c with its grade lowered to limit.
func (c Claim) AtMost(limit Grade) Claim {
	c.Grade = min(c.Grade, limit)
	return c
}

// Reconcile combines two statements about one declaration. The user, a library
// and a type overrule the rest; names and comments that disagree cancel out.
func Reconcile(a, b Claim) Claim {
	if b.Source > a.Source || b.Source == a.Source && b.Words < a.Words {
		a, b = b, a
	}
	switch {
	case a.Source.Overrules() || b.Source == Nowhere:
		a.Dissent |= b.Dissent
		return a
	case !b.Known() || a.Scale&b.Scale == 0:
		a.Unit = unit.Unit{}
	case a.Kind == 0:
		a.Kind = b.Kind
	case a.Kind != b.Kind && b.Kind != 0:
		a.Kind = unit.Span | unit.Instant
	}
	a.Grade, a.Clues = max(a.Grade, b.Grade), a.Clues|b.Clues
	return a
}

// Says returns a claim of a scale alone, which quotes no words.
func (s Source) Says(scale unit.Scale) Claim { return s.Claims(unit.Unit{Scale: scale}, "") }
