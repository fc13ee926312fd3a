package analyzer

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

var unstatedUnitAlone = Options{Disable: []string{"all"}, Enable: []string{"unstated-unit"}}

func TestOnlyAPrintedFindingExcusesACast(t *testing.T) {
	const (
		sure     = "type Pod struct{ GraceSeconds int64 }\nfunc F(p *Pod, d time.Duration) { p.GraceSeconds = int64(d) }"
		shared   = "type Pod struct{ GraceSeconds int64 }\nfunc F(p *Pod, d time.Duration, n int64) { p.GraceSeconds = int64(d) / n }"
		constant = "type Pod struct{ GraceSeconds int64 }\nfunc F(p *Pod) { p.GraceSeconds = 5 * int64(time.Minute) }"
		doubtful = "func F(hrs int) { time.Sleep(time.Duration(hrs)) }"
		hidden   = "type Pod struct{ GraceSeconds int64 }\nfunc F(p *Pod, d time.Duration) {\nn := int64(d)\n" +
			"p.GraceSeconds = n //timeunits:ignore It is meant.\n}"
	)
	enable := []string{"unstated-unit"}
	for _, test := range []struct {
		program string
		opts    Options
		want    string
	}{
		{sure, Options{Enable: enable}, "duration-as-number"},
		{shared, Options{Enable: enable}, "duration-as-number"},
		{sure, Options{Enable: enable, Disable: []string{"duration-as-number"}}, "unstated-unit"},
		{constant, Options{Enable: enable}, "duration-as-number"},
		{hidden, Options{Enable: enable}, "unstated-unit"},
		{doubtful, Options{Enable: enable}, "unstated-unit"},
		{doubtful, Options{Enable: enable, Confidence: "low"}, "number-as-duration"},
	} {
		got := messages(t, mustNew(t, test.opts), source{"p": {withHeader("p", test.program)}})
		if len(got) != 1 || !strings.HasSuffix(got[0], "("+test.want+")") {
			t.Errorf("with %+v,\n%s\ngives %q, want one finding of %s", test.opts, test.program, got, test.want)
		}
	}
}

// bareCasts are ways to take a number from the Duration d with no unit. Each has the
// text of the cast as messages quote it, and the declarations that it needs.
var bareCasts = []struct{ number, cast, needs string }{
	{"int64(d)", "int64(d)", ""},
	{"int64(d) / int64(len(`replicas`))", "int64(d)", ""},
	{"int64(float64(d) * 1.5)", "float64(d)", ""},
	{"int64(d.Round(time.Second))", "int64(d.Round(time.Second))", ""},
	{"*(*int64)(&d)", "(*int64)(&d)", ""},
	{"int64(timeout(d))", "int64(timeout(d))", "type timeout time.Duration"},
	{"int64(filled(d))", "int64(filled(d))", "type filled int64"},
	{"whole(d)", "int64(v)", "func whole[T ~int64](v T) int64 { return int64(v) }"},
}

// Whatever path a number takes, and whatever it is called on the way, its bare cast is reported.
func TestABareCastIsReportedOnEveryRoute(t *testing.T) {
	a := mustNew(t, unstatedUnitAlone)
	for i, h := range slices.Concat(hops, conversions) {
		for seed, bare := range bareCasts {
			r := generate(uint64(i*len(bareCasts)+seed), []flaw{correct, misnamed}[seed%2])
			start := slices.IndexFunc(r.app, func(line string) bool { return strings.HasPrefix(line, "func Start(") })

			// The planted cast goes through h, and then joins the random route.
			const first = 100
			r.app[start] = fmt.Sprintf("func Start(d time.Duration) { hop%d(%s) }", first, bare.number)
			r.add(first, h, "")
			r.app = append(r.app, fmt.Sprintf("func hop%d(x int64) { hop1(x) }", first+1), bare.needs)

			program := r.program(uint64(seed), 2)
			got := messages(t, a, program)
			if !slices.ContainsFunc(got, func(message string) bool { return strings.HasPrefix(message, bare.cast+" turns") }) {
				t.Errorf("%s is not among %q in\n%s", bare.cast, got, program)
			}
		}
	}
}

// The casts of a correct route all name their unit, except at an end that is in nanoseconds.
func TestOnlyTheBareCastsOfARouteAreReported(t *testing.T) {
	a, reported := mustNew(t, unstatedUnitAlone), 0
	for seed := range uint64(200) {
		program := generate(seed, correct).program(seed, 2)
		text := fmt.Sprint(program)
		want := strings.Count(text, "hop1(int64(d))") + strings.Count(text, "time.Sleep(time.Duration(x))")
		if got := messages(t, a, program); len(got) != want {
			t.Errorf("got %q, want %d findings in\n%s", got, want, program)
		}
		reported += want
	}
	if reported == 0 {
		t.Error("no route has a bare cast")
	}
}
