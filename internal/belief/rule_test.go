package belief

import (
	"go/ast"
	"slices"
	"testing"
)

func TestApplyNotesTheRulesInForce(t *testing.T) {
	at := &ast.Ident{NamePos: 7}
	rules := &Rules{Keep: true}
	if (&Rules{Off: Tally}).Apply(Tally, at) || !rules.Apply(Tuple, at) || !(*Rules)(nil).Apply(Tally, at) {
		t.Error("want every rule in force but the one that is off")
	}
	if !slices.Equal(rules.Notes, []Note{{Tuple, at}}) {
		t.Errorf("the notes are %v", rules.Notes)
	}
}
