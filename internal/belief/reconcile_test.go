package belief

import (
	"testing"

	"github.com/timeunits/timeunits/internal/unit"
)

func TestReconcile(t *testing.T) {
	seconds, millis := unit.Unit{Scale: unit.Second}, unit.Unit{Scale: unit.Milli}
	unixSeconds := unit.Unit{Scale: unit.Second, Kind: unit.Instant}
	for _, test := range []struct {
		name       string
		a, b, want Claim
	}{
		{"one claim stands", Comment.Claims(seconds, ""), Claim{}, Comment.Claims(seconds, "")},
		{"the stronger of two that agree is cited", Comment.Claims(seconds, ""), Name.Claims(seconds, "n"), Name.Claims(seconds, "n")},
		{"the weaker adds its kind", Comment.Claims(unixSeconds, ""), Name.Claims(seconds, "n"), Name.Claims(unixSeconds, "n")},
		{"words that disagree cancel out", Comment.Claims(millis, ""), Name.Claims(seconds, "n"), Name.Claims(unit.Unit{}, "n")},
		{"a type overrules a name", Type.Claims(millis, "T"), Name.Claims(seconds, "n"), Type.Claims(millis, "T")},
		{"the user overrules a library", Library.Claims(millis, ""), User.Claims(seconds, ""), User.Claims(seconds, "")},
	} {
		if test.want.Source == Name { // Names and comments each count as a clue.
			test.want.Clues = test.want.Clues.With(Comment)
		}
		if got := Reconcile(test.a, test.b); got != test.want {
			t.Errorf("%s: got %#v, want %#v", test.name, got, test.want)
		}
	}
}
