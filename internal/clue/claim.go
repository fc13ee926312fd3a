package clue

import (
	"slices"

	"github.com/timeunits/timeunits/internal/unit"
)

// A Claim is a unit together with the clue that shows it. A Claim that has a
// Source but no Unit says that there is no unit to look for, as when a name and
// its comment disagree.
type Claim struct {
	unit.Unit
	Source Source
	Trust  Trust
	Words  string // the user's own words, for the sources that quote them
}

// A Source is the place in which a clue stands.
type Source uint8

// The sources.
const (
	Nowhere    Source = iota
	ByCast            // a bare cast from a Duration, which writes the number
	ByCastBack        // a bare cast to a Duration, which reads the number
	ByReader          // the code that reads the number
	ByWriter          // the code that computes the number
	ByHint            // a word in a name that has other meanings too, such as ns or min
	ByComment         // a doc comment or a trailing comment
	ByFlagHelp        // the help text of a flag
	ByMetric          // the declaration of a metric
	ByText            // a format string, a string key or a protocol word, in Words
	ByFlagName        // the name of a flag, in Words
	ByTag             // a struct tag, in Words
	ByName            // an identifier, in Words
	ByFormula         // the expression itself, such as d / time.Second
	ByType            // a named type, in Words
	ByLibrary         // the tables of package known
	ByUser            // a directive, or the setting in Words
)

// A Trust is the set of the kinds of clue behind a unit. The strongest member counts.
type Trust uint8

// The kinds of clue.
const (
	// Ambiguous is a word that may not be a unit at all, as in `var ns int64`.
	Ambiguous Trust = 1 << iota

	// Described is a remark that often goes stale: a comment, help text, the name
	// of a local variable, a string key or printed text.
	Described

	// Declared is part of an interface: the name of a field, parameter or function,
	// a type, a tag or a metric.
	Declared

	// Proved does not rest on words. It comes from package time, a library table
	// or a directive. Only such a clue tells a Unix time from a length of time.
	Proved
)

// IsDeclared reports whether a declared clue is among those in t.
func (t Trust) IsDeclared() bool { return t&Declared != 0 }

// IsProved reports whether one of the clues in t does not rest on words.
func (t Trust) IsProved() bool { return t&Proved != 0 }

// IsAmbiguous reports whether only a word with other meanings gives the scale.
func (t Trust) IsAmbiguous() bool { return t&^Proved == Ambiguous }

// usualTrust gives the trust of each source, unless the reader of a clue knows better.
var usualTrust = [...]Trust{
	ByHint:    Ambiguous,
	ByComment: Described, ByFlagHelp: Described, ByText: Described,
	ByMetric: Declared, ByFlagName: Declared, ByTag: Declared, ByName: Declared, ByType: Declared,
	ByFormula: Declared | Proved, ByLibrary: Declared | Proved, ByUser: Declared | Proved,
}

// Claims returns a claim from this source, with its usual trust.
func (s Source) Claims(u unit.Unit, words string) Claim {
	return Claim{Unit: u, Source: s, Trust: usualTrust[s], Words: words}
}

// Says returns a claim of a scale alone, which quotes no words.
func (s Source) Says(scale unit.Scale) Claim { return s.Claims(unit.Unit{Scale: scale}, "") }

// IsInferred reports whether s is a conclusion from the uses of a number.
func (s Source) IsInferred() bool {
	return s == ByCast || s == ByCastBack || s == ByReader || s == ByWriter
}

// Overrules reports whether s decides a unit whatever the names and comments say.
func (s Source) Overrules() bool { return s == ByType || s == ByLibrary || s == ByUser }

// IsDeclared reports whether a declaration itself gives the unit, by a declared clue.
func (c Claim) IsDeclared() bool { return c.Known() && c.Trust.IsDeclared() && !c.Source.IsInferred() }

// AsDescribed returns c as no more than a described clue.
func (c Claim) AsDescribed() Claim {
	if c.Trust.IsDeclared() {
		c.Trust = Described
	}
	return c
}

// citationOrder says which of two clues on one declaration a message cites: the earlier in this list.
var citationOrder = []Source{
	ByUser, ByLibrary, ByType, ByFormula,
	ByName, ByTag, ByFlagName, ByText, ByMetric, ByFlagHelp, ByComment, ByHint,
	ByWriter, ByReader, ByCast, ByCastBack, Nowhere,
}

// isCitedBefore reports whether a message prefers c to another claim. Their words break
// a tie, so that the result does not depend on the order in which the clues are read.
func (c Claim) isCitedBefore(other Claim) bool {
	if c.Source == other.Source {
		return c.Words < other.Words
	}
	return slices.Index(citationOrder, c.Source) < slices.Index(citationOrder, other.Source)
}

// Reconcile combines two claims about one declaration. The user, a library and a
// type overrule the rest. A name and a comment that disagree leave no unit:
//
//	TimeoutSeconds int // in milliseconds
func Reconcile(a, b Claim) Claim {
	if b.isCitedBefore(a) {
		a, b = b, a
	}
	switch {
	case a.Source.Overrules() || b.Source == Nowhere:
		return a
	case a.Scale&b.Scale == 0:
		a.Unit = unit.Unit{}
	case a.Kind == 0:
		a.Kind = b.Kind
	case a.Kind != b.Kind && b.Kind != 0:
		a.Kind = unit.Span | unit.Instant
	}
	a.Trust |= b.Trust
	return a
}
