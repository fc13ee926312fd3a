package analyzer

import (
	"fmt"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/fixture"
)

func TestEachRuleIsDescribed(t *testing.T) {
	id, seen := regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`), map[string]bool{}
	for _, rule := range belief.Catalogue() {
		if !id.MatchString(rule.ID) || seen[rule.ID] {
			t.Errorf("the ID %q is malformed or taken", rule.ID)
		}
		seen[rule.ID] = true
		if !strings.HasSuffix(rule.Says, ".") || strings.Contains(rule.Says, ". ") {
			t.Errorf("%s must say one sentence, not %q", rule.ID, rule.Says)
		}
		if rule.Example == "" {
			t.Errorf("%s has no example", rule.ID)
		}
	}
}

// TestEachRuleDecidesSomething switches each rule off, and expects other findings
// or fixes in its fixture. A rule for which no such code can be written is dead.
func TestEachRuleDecidesSomething(t *testing.T) {
	c := loadCorpus(t)
	findings := func(rule, off *belief.Rule) (all []string) {
		s := allFindings()
		s.off = off
		for _, d := range c.findings(t, fixture.Dir(rule.Fixture), s) {
			all = append(all, findingWithFixes(c.roots[0].Fset, d))
		}
		return all
	}
	for _, rule := range belief.Catalogue() {
		if rule == belief.FixNoEdit {
			continue // It is the answer where no other rule applies, so it cannot be switched off.
		}
		if on, off := findings(rule, nil), findings(rule, rule); slices.Equal(on, off) {
			t.Errorf("testdata/%s has the same %d findings without the rule %s", rule.Fixture, len(on), rule.ID)
		}
	}
}

func findingWithFixes(fset *token.FileSet, d analysis.Diagnostic) string {
	var edits []string
	for _, fix := range d.SuggestedFixes {
		for _, edit := range fix.TextEdits {
			edits = append(edits, fmt.Sprintf("%06d:%06d=%q", fset.Position(edit.Pos).Offset, fset.Position(edit.End).Offset, edit.NewText))
		}
	}
	slices.Sort(edits) // as some drivers do
	return fmt.Sprintf("%s: %s %s", fset.Position(d.Pos), d.Message, edits)
}
