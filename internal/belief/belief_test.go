package belief

import (
	"slices"
	"testing"

	"github.com/timeunits/timeunits/internal/unit"
)

func TestReconcileIsCommutative(t *testing.T) {
	var claims []Claim
	for _, source := range []Source{Comment, Name, Library, User} {
		for _, u := range []unit.Unit{{}, {Scale: unit.Second}, {Scale: unit.Second, Kind: unit.Instant}, {Scale: unit.Milli}} {
			claims = append(claims, source.Claims(u, u.String()))
		}
	}
	for _, a := range claims {
		for _, b := range append(claims, Claim{}) {
			if Reconcile(a, b) != Reconcile(b, a) {
				t.Errorf("%v and %v give %v or %v", a, b, Reconcile(a, b), Reconcile(b, a))
			}
		}
	}
}

func TestShortenedChainKeepsItsOrigin(t *testing.T) {
	var chain Chain
	for line := range 7 {
		chain = append(chain, Step{At: Place{Line: line}})
	}
	var lines []int
	for _, step := range chain.Shortened() {
		lines = append(lines, step.At.Line)
	}
	if !slices.Equal(lines, []int{0, 1, 5, 6}) {
		t.Errorf("the steps that are kept are %v", lines)
	}
}
