package unit

import (
	"iter"
	"strings"
	"testing"
)

var factors = []float64{1, -1, 2, 0.5, 1.5, 7, 10, 24, 60, 100, 1000, 1024, 3600, 60e3, 86400, 1e6, 1e9, 6e10}

// sets yields every set of scales.
func sets() iter.Seq[Scale] {
	return func(yield func(Scale) bool) {
		for bits := range 1 << len(steps) {
			if !yield(Scale(bits)) {
				return
			}
		}
	}
}

func TestExactFactorConverts(t *testing.T) {
	for from := range Any.All() {
		for to := range Any.All() {
			factor := from.Nanos() / to.Nanos()
			if got := from.Times(factor); got&to == 0 || factor < 1 && got != to {
				t.Errorf("%v times %g is %v, want %v", from, factor, got, to)
			}
			if back := from.Times(factor).Times(1 / factor); back&from == 0 {
				t.Errorf("%v times %g and back is %v", from, factor, back)
			}
			if Converts(factor) != (from != to) {
				t.Errorf("Converts(%g) = %v", factor, Converts(factor))
			}
		}
	}
}

// Inference relies on this to reach the same result in any order.
func TestTimesDistributesOverUnion(t *testing.T) {
	for _, factor := range factors {
		for s := range sets() {
			for other := range Any.All() {
				for _, f := range []float64{factor, 1 / factor} {
					union := s | other
					if union.Times(f) != s.Times(f)|other.Times(f) || union.Modulo(f) != s.Modulo(f)|other.Modulo(f) {
						t.Fatalf("factor %g on %v and %v", f, s, other)
					}
				}
			}
		}
	}
}

func TestBeforeInvertsTimes(t *testing.T) {
	for _, factor := range factors {
		for from := range Any.All() {
			for to := range sets() {
				if (from.Times(factor)&to != 0) != (to.Before(factor)&from != 0) {
					t.Fatalf("%v times %g is %v, but what comes before %v is %v",
						from, factor, from.Times(factor), to, to.Before(factor))
				}
			}
		}
	}
}

func TestClashIsSymmetricAndNeverWithUnknown(t *testing.T) {
	for a := range sets() {
		for b := range sets() {
			if a.Clashes(b) != b.Clashes(a) || a.Clashes(0) || a.Clashes(a|b) {
				t.Fatalf("%v and %v", a, b)
			}
		}
	}
}

func TestReadings(t *testing.T) {
	for _, test := range []struct {
		from   Scale
		factor float64
		want   Scale
	}{
		{Minute, 60, Minute | Second},
		{Second, 60, Second},
		{Second, 60e3, Milli},
		{Second, 1.0 / 60, Minute},
		{Second, 2, Second},
		{Nano, 0.01, 0},
		{Minute, 1000, 0},
	} {
		if got := test.from.Times(test.factor); got != test.want {
			t.Errorf("%v times %g is %v, want %v", test.from, test.factor, got, test.want)
		}
	}
}

func TestKinds(t *testing.T) {
	for name, test := range map[string]struct{ got, want Kind }{
		"instant - instant": {Instant.Minus(Instant), Span},
		"instant - span":    {Instant.Minus(Span), Instant},
		"instant - unknown": {Instant.Minus(0), 0},
		"span + instant":    {Span.Plus(Instant), Instant},
		"span + span":       {Span.Plus(Span), Span},
		"span + unknown":    {Span.Plus(0), 0},
	} {
		if test.got != test.want {
			t.Errorf("%s is of the kind %d, want %d", name, test.got, test.want)
		}
	}
	if (Span | Instant).Clashes(Instant) || Part.Clashes(Span) {
		t.Error("what is not proved must stay open")
	}
}

func TestParseReadsString(t *testing.T) {
	units := []Unit{{}}
	for scale := range Any.All() {
		units = append(units, Unit{Scale: scale})
		if scale.Within(UnixScales) {
			units = append(units, Unit{scale, Instant})
		}
	}
	for _, u := range units {
		if got, err := Parse(u.String()); got != u || err != nil || !strings.Contains(Spellings, u.String()) {
			t.Errorf("Parse(%q) = %v, %v", u, got, err)
		}
	}
}
