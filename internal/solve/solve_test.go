package solve_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/fixture/printed"
	"github.com/timeunits/timeunits/internal/fixture/stages"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/solve"
)

func slotNamed(t *testing.T, n *solve.Solution, name string) *flow.Slot {
	t.Helper()
	i := slices.IndexFunc(n.Slots, func(s *flow.Slot) bool { return s.Subject().Name == name })
	if i < 0 {
		t.Fatalf("there is no slot %s in\n%s", name, printed.Listing(n.Graph))
	}
	return n.Slots[i]
}

// Witnesses of the variable stamp, each in a function of its own.
const (
	stamp         = "var stamp int64\n"
	writesMillis  = "func _(t time.Time) { stamp = t.UnixMilli() }\n"
	writesSeconds = "func _(t time.Time) { stamp = t.Unix() }\n"
	readsMillis   = "func _() time.Time { return time.UnixMilli(stamp) }\n"
	readsSeconds  = "func _() time.Time { return time.Unix(stamp, 0) }\n"
)

func TestVerdictsAndGrades(t *testing.T) {
	for _, test := range []struct {
		name, source, scale string
		grade               belief.Grade
	}{
		{"one writer", stamp + writesMillis, "milliseconds", belief.Prose},
		{"one reader", stamp + readsSeconds, "seconds", belief.Prose},
		{"a writer and a reader that agree", stamp + writesMillis + readsMillis, "milliseconds", belief.Declared},
		{"in a tie the reader wins", stamp + writesMillis + readsSeconds, "seconds", belief.Prose},
		{"writers outvote a reader", stamp + writesMillis + writesMillis + writesMillis + readsSeconds, "milliseconds", belief.Declared},
		{"writers that disagree", stamp + writesMillis + writesSeconds, "", 0},
		{"used in both units", stamp + writesMillis + readsMillis + writesSeconds + readsSeconds, "", 0},
		{"a bare cast", stamp + "func _() { time.Sleep(time.Duration(stamp)) }", "nanoseconds", belief.Guess},
		{"a parameter keeps its grade", "func _(stamp int64) { time.Sleep(time.Duration(stamp) * time.Hour) }", "hours", belief.Computed},
		{"a comment alone", "var stamp int64 // in seconds\nfunc _() { println(stamp) }", "seconds", belief.Prose},
		{"a witness raises a comment", "var stamp int64 // in seconds\n" + readsSeconds, "seconds", belief.Named},
		{"both sides overrule a comment", "var stamp int64 // in seconds\n" + writesMillis + readsMillis, "milliseconds", belief.Declared},
		{"nothing overrules a directive", "var stamp int64 //timeunits:unit s\n" + writesMillis + readsMillis, "seconds", belief.Declared},
	} {
		t.Run(test.name, func(t *testing.T) {
			n := stages.Of(t, test.source).Solution()
			verdict, scale := n.Verdict(slotNamed(t, n, "stamp")), ""
			if verdict.Known() {
				scale = verdict.Scale.String()
			}
			if scale != test.scale || verdict.Grade != test.grade {
				t.Errorf("got %q, %s; want %q, %s", scale, printed.Grades[verdict.Grade], test.scale, printed.Grades[test.grade])
			}
		})
	}
}

func TestRealDurationOrCount(t *testing.T) {
	const multiplied = "\nfunc _() { time.Sleep(pause * time.Second) }"
	n := stages.Of(t, "var pause time.Duration = 30"+multiplied).Solution()
	if v := n.Verdict(slotNamed(t, n, "pause")); v.Holds != decl.Count || v.Scale.String() != "seconds" {
		t.Errorf("want a count of seconds, got %+v", v)
	}
	n = stages.Of(t, "var pause = 30 * time.Second"+multiplied).Solution()
	if v := n.Verdict(slotNamed(t, n, "pause")); v.Holds != decl.Real {
		t.Errorf("want a real Duration, got %+v", v)
	}
}

func TestWritersAndReadersAreKeptApart(t *testing.T) {
	n := stages.Of(t, stamp+writesMillis+readsSeconds).Solution()
	s := slotNamed(t, n, "stamp")
	if have, want := n.Have(s.Writes[0]).Scale, n.Want(s.Reads[0]).Scale; have.String() != "milliseconds" || want.String() != "seconds" {
		t.Errorf("it is given %s and taken for %s", have, want)
	}
	if s.Known() {
		t.Errorf("solving has changed what is stated, to %v", s.Claim)
	}
}

func steps(chain belief.Chain) []string {
	links := map[belief.Link]string{belief.Stated: "is stated", belief.SetFrom: "is set from ", belief.UsedFor: "is used for ", belief.MultipliedBy: "is multiplied by "}
	var all []string
	for _, step := range chain {
		all = append(all, fmt.Sprintf("%s:%d %s %s%s", step.At.File, step.At.Line, step.Subject.Name, links[step.Link], step.Object.Name))
	}
	return all
}

func TestWhyLeadsToTheFirstClue(t *testing.T) {
	for _, test := range []struct {
		name  string
		files []string
		want  []string
	}{
		{"backward", []string{`package p; import "time"; var delay int
			func _() { nap(delay) }
			func nap(n int) { time.Sleep(time.Duration(n) * time.Second) }`,
		}, []string{"p.go:2 delay is used for n", "p.go:3 n is multiplied by time.Second"}},
		{"forward, round a cycle", []string{`package p; var delay, saved, firstMs int
			func _() { delay = saved }
			func _() { saved = delay }
			func _() { saved = firstMs }`,
		}, []string{"p.go:2 delay is set from saved", "p.go:4 saved is set from firstMs", "p.go:1 firstMs is stated"}},
		{"across packages", []string{`package lib; import "time"
			func Nap(n int) { time.Sleep(time.Duration(n) * time.Second) }`, `package p; import "lib"; var delay int
			func _() { lib.Nap(delay) }`,
		}, []string{"p.go:2 delay is used for n", "lib.go:2 n is multiplied by time.Second"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			n := stages.Last(t, test.files...).Solution()
			if got := steps(n.WhySlot(slotNamed(t, n, "delay"))); !slices.Equal(got, test.want) {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}
