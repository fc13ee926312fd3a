package analyzer

import (
	"fmt"
	"go/token"
	"maps"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/decl"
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
	}
}

// underVeto returns the findings and fixes in some fixtures and in those that they import, by file.
func underVeto(t *testing.T, c *corpus, roots []*packages.Package, veto func(*packages.Package, *belief.Rule) bool) map[string][]string {
	t.Helper()
	s, facts, found := allFindings(), c.libraries.Clone(), map[string][]string{}
	for pkg := range packages.Postorder(roots) {
		if !isFixture(pkg) {
			continue
		}
		pass, rules := facts.Pass(pkg), &belief.Rules{Veto: func(rule *belief.Rule) bool { return veto(pkg, rule) }}
		pass.Report = func(d analysis.Diagnostic) {
			file := pkg.Fset.Position(d.Pos).Filename
			found[file] = append(found[file], findingWithFixes(pkg.Fset, d))
		}
		in := s.infer(pass, rules)
		check.Run(pass, in, rules, s.options())
		in.Decls.Export(func(d *decl.Decl) (decl.Traits, belief.Chain) { return concluded(d, in.Solution, in.Signs) })
	}
	return found
}

// TestEachRuleDecidesSomething switches each rule off, and expects other findings
// or fixes in its fixture. A rule for which no such code can be written is dead.
func TestEachRuleDecidesSomething(t *testing.T) {
	c := loadCorpus(t)
	for _, rule := range belief.Catalogue() {
		if rule == belief.FixNoEdit {
			continue // It is the answer where no other rule applies, so it cannot be switched off.
		}
		file := fixture.Dir(fixtureOf(t, rule))
		holder := c.holderOf(file)
		if holder == nil {
			t.Fatalf("the fixture %q of %s is no Go file under testdata", fixtureOf(t, rule), rule.ID)
		}
		without := func(off *belief.Rule) []string {
			return underVeto(t, c, []*packages.Package{holder}, func(_ *packages.Package, asked *belief.Rule) bool { return asked == off })[file]
		}
		if on := without(nil); slices.Equal(on, without(rule)) {
			t.Errorf("testdata/%s has the same %d findings without the rule %s", fixtureOf(t, rule), len(on), rule.ID)
		}
	}
}

// A condition is one of the places in the analysis that consult a rule.
type condition struct {
	rule *belief.Rule
	file string
	line int
}

// consulting returns the condition that is consulting a rule. It looks past Apply and the functions that only call it.
func consulting(rule *belief.Rule) condition {
	callers := make([]uintptr, 8)
	for frames := runtime.CallersFrames(callers[:runtime.Callers(1, callers)]); ; {
		frame, more := frames.Next()
		isRelay := slices.Contains([]string{".Apply", ".apply", ".refuse", ".excuses"}, path.Ext(frame.Function))
		if !more || !isRelay && !strings.HasSuffix(frame.File, "_test.go") {
			return condition{rule, frame.File, frame.Line}
		}
	}
}

// TestEachConditionOfARuleDecidesSomething is the same for each place at which
// the fixtures make the analysis consult a rule, so that one cannot cover for another.
func TestEachConditionOfARuleDecidesSomething(t *testing.T) {
	c := loadCorpus(t)
	reachedIn := map[condition][]*packages.Package{}
	underVeto(t, c, c.roots, func(pkg *packages.Package, rule *belief.Rule) bool {
		if at := consulting(rule); !slices.Contains(reachedIn[at], pkg) {
			reachedIn[at] = append(reachedIn[at], pkg)
		}
		return false
	})
	for at, pkgs := range reachedIn {
		decidesIn := func(roots ...*packages.Package) bool {
			got := underVeto(t, c, roots, func(_ *packages.Package, rule *belief.Rule) bool { return rule == at.rule && consulting(rule) == at })
			return !maps.EqualFunc(got, underVeto(t, c, roots, func(*packages.Package, *belief.Rule) bool { return false }), slices.Equal)
		}
		// The effect is mostly in a package that reaches the condition, but may be in an importer.
		if !slices.ContainsFunc(pkgs, func(pkg *packages.Package) bool { return decidesIn(pkg) }) && !decidesIn(c.roots...) {
			t.Errorf("%s:%d: no fixture changes when %s is switched off here", at.file, at.line, at.rule.ID)
		}
	}
	t.Logf("the fixtures reach %d conditions", len(reachedIn))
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

// rulesOf lists, for a file under testdata, the rules without which it has other findings or fixes.
var rulesOf = map[string]string{
	"arithmetic/arithmetic.go": "rounding-step tally vague-factor",
	"certain/hidden.go":        "fix-hidden-file",
	"certain/numbers.go":       "fix-loses-fraction fix-overflows fix-vanishes",
	"certain/origins.go":       "fix-decoded-count fix-mixed-origin fix-unsure-unit",
	"certain/partners.go":      "fix-importers fix-partner fix-together",
	"certain/pointers.go":      "fix-filled-later",
	"certain/uses.go":          "fix-bare-number fix-marker fix-other-use fix-unknown-use",
	"clues/misleading.go": `constant-is-no-amount converter-parameter fixed-point key-of-two-numbers lone-local related-unit stale-word
		wire-comment`,
	"clues/weak.go":           "n-seconds",
	"counts/counts.go":        "shorter-duration unproved-duration",
	"counts/described.go":     "duration-comment",
	"epoch/loose.go":          "local-has-no-kind result-varies type-has-no-kind",
	"flow/locals.go":          "named-container",
	"general/general.go":      "fraction-word no-self-evidence rescaled-in-place used-in-both-units",
	"intests/intests_test.go": "tests-use-bad-signs tests-use-fillers",
	"negative/flags.go":       "flag-was-given",
	"negative/negative.go":    "cap-is-no-guard clamped difference-stays-positive operands-ordered sign-repaired sign-tested",
	"promise/ways.go":         "nobody-reads",
	"reach/doubts.go":         "may-be-whole",
	"reach/spellings.go":      "negated-unit",
	"reach/text.go":           "statement-computes",
	"rules/arithmetic.go": `clock-digits count-of-intervals folded-conversion offset-from-epoch proportion small-unit-as-factor
		unit-as-factor whole-and-fraction`,
	"rules/cause.go":  "one-cause",
	"rules/count.go":  "duration-holds-count negative-constant scaled-by-importers tested-marker",
	"rules/guard.go":  "validated-elsewhere",
	"rules/metric.go": "metric-counts",
	"rules/place.go": `another-use branch-picks-unit implementations-differ many-sources many-uses peer-of-some tested-magnitude
		tuple`,
	"rules/protocol.go": "outside-protocol",
	"rules/weak.go":     "blame-the-use mixed-witness one-sided-dispute",
	"rules/witness.go":  "tests-are-no-witnesses",
	"rules/words.go": `ambiguous-suffix aside-on-type hinted-type length-in-prose millicores named-length named-text next-key
		offset-in-prose precision-in-prose rate-in-prose sentence-is-no-key suffix-of-result two-units-in-name
		two-units-in-prose unit-word-inside`,
	"text/text.go": "lone-key printed-in-parts",
}

func fixtureOf(t *testing.T, rule *belief.Rule) string {
	t.Helper()
	for file, rules := range rulesOf {
		if slices.Contains(strings.Fields(rules), rule.ID) {
			return file
		}
	}
	t.Fatalf("the rule %s has no fixture", rule.ID)
	return ""
}
