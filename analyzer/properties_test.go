package analyzer

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var routes = flag.Uint64("routes", 100, "the `number` of programs of each kind to generate")

// respellings returns a program after each rewrite, at an expression that the seed picks.
// Only with beyondLimits may that be one that hides a unit.
func respellings(t *testing.T, seed uint64, program source, beyondLimits bool) map[string]source {
	t.Helper()
	all, results := sites(t, program), map[string]source{}
	random := rand.New(rand.NewPCG(seed, 3))
	for _, r := range rewrites {
		for _, i := range random.Perm(len(all)) {
			text := all[i].text(all[i].expr)
			if !beyondLimits && r.hides != nil && r.hides.MatchString(text) {
				continue
			}
			if result := r.apply(all[i]); result != nil {
				results[r.name+" for "+text] = result
				break
			}
		}
	}
	return results
}

func TestCorrectRoutesAreSilent(t *testing.T) {
	for seed := range *routes {
		program := generate(seed, correct).program(0, 1)
		spellings := respellings(t, seed, program, true)
		spellings["as generated"] = program
		for how, program := range spellings {
			if got := messages(t, newAnalyzer(allFindings()), program); got != nil {
				t.Errorf("seed %d, %s: %q in %q", seed, how, got, program)
			}
		}
	}
}

func isSure(message string) bool { return !strings.Contains(message, "[low confidence]") }

func TestOneMistakeOnARouteIsReportedHoweverItIsSpelled(t *testing.T) {
	for seed := range *routes {
		r := generate(seed, mistaken)
		program := r.program(0, 1)
		first := messages(t, newAnalyzer(allFindings()), program)
		if r.mayBeMissed() && len(first) <= 1 {
			continue
		}
		if len(first) != 1 {
			t.Errorf("seed %d: %q in %q", seed, first, program)
			continue
		}
		for how, program := range respellings(t, seed, program, false) {
			if got := messages(t, newAnalyzer(allFindings()), program); got == nil || isSure(first[0]) && !slices.ContainsFunc(got, isSure) {
				t.Errorf("seed %d, %s: %q becomes %q in %q", seed, how, first, got, program)
			}
		}
	}
}
