package belief

import (
	"go/token"
	"slices"
)

// A Rule is one exception to the plain reading of code. The rules are listed in
// the catalogue_*.go files, one file for each principle, each under the code that it is about.
type Rule struct {
	ID   string
	Says string // one sentence, as -why prints it
}

// catalogue is filled as the rules are initialised, and never changes after that.
var catalogue []*Rule

func define(id, says string) *Rule {
	catalogue = append(catalogue, &Rule{id, says})
	return catalogue[len(catalogue)-1]
}

// Catalogue returns every rule.
func Catalogue() []*Rule { return slices.Clip(catalogue) }

// A Position is anything with a place in the source: a node, an object or a value.
type Position interface{ Pos() token.Pos }

// Rules is how the stages of one package's analysis consult the catalogue.
// A nil *Rules applies every rule and remembers nothing.
type Rules struct {
	Off   *Rule            // switched off, to learn what it decides
	Veto  func(*Rule) bool // lets the test of the catalogue switch a rule off at one of its conditions
	Keep  bool             // whether to take Notes
	Notes []Note
}

// A Note records that a rule was applied.
type Note struct {
	Rule *Rule
	At   Position
}

// Apply reports whether a rule is in force, and notes that it applies to at.
// It comes last in a condition, after the test for the code that it is about:
//
//	if value < 0 && rules.Apply(belief.NegativeConstant, e) {
func (r *Rules) Apply(rule *Rule, at Position) bool {
	if r == nil {
		return true
	}
	if r.Keep && at != nil {
		r.Notes = append(r.Notes, Note{rule, at})
	}
	return rule != r.Off && (r.Veto == nil || !r.Veto(rule))
}
