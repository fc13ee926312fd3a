package clash_test

import (
	"testing"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/fixture/stages"
)

const declarations = `
	var pod struct {
		GraceSeconds, WaitNanos int64
		pause                   int64 // in seconds
		stamp                   int64
	}
	var d time.Duration
	var ok bool
`

// find returns the clashes in some functions, each given as its body.
func find(t *testing.T, bodies ...string) []clash.Clash {
	t.Helper()
	source := declarations
	for _, body := range bodies {
		source += "func _(now time.Time) { " + body + " }\n"
	}
	return clash.Find(stages.Of(t, source).Solution(), nil)
}

func only(t *testing.T, bodies ...string) clash.Clash {
	t.Helper()
	all := find(t, bodies...)
	if len(all) != 1 {
		t.Fatalf("want one clash, got %d: %+v", len(all), all)
	}
	return all[0]
}

func TestUnitsThatAgreeDoNotClash(t *testing.T) {
	if all := find(t, "pod.GraceSeconds = int64(d / time.Second)", "pod.WaitNanos = int64(d)", "ok = pod.GraceSeconds < pod.pause"); len(all) > 0 {
		t.Errorf("got %+v", all)
	}
}

func TestSiteAndUse(t *testing.T) {
	type where struct {
		site, use string
		meeting   clash.Meeting
	}
	for _, test := range []struct {
		name, body string
		want       where
	}{
		{"a cast", "pod.GraceSeconds = int64(d)", where{"int64(d)", "int64(d)", clash.Stored}},
		{"a cast before copies", "n := int64(d); m := n; pod.GraceSeconds = m", where{"int64(d)", "m", clash.Stored}},
		{"one arm of a merge", "n := int64(d.Seconds()); if ok { n = int64(d) }; pod.GraceSeconds = n", where{"int64(d)", "n", clash.Stored}},
		{"a cast that another use needs", "n := int64(d); pod.WaitNanos = n; pod.GraceSeconds = n", where{"n", "n", clash.Stored}},
		{"a comparison", "ok = d.Milliseconds() > pod.GraceSeconds", where{"d.Milliseconds()", "d.Milliseconds() > pod.GraceSeconds", clash.Compared}},
		{"a sum", "_ = pod.GraceSeconds + int64(d)", where{"int64(d)", "pod.GraceSeconds + int64(d)", clash.Added}},
		{"a product", "_ = time.Since(now) * time.Second", where{"time.Since(now)", "time.Since(now) * time.Second", clash.Multiplied}},
		{"a quotient", "_ = pod.GraceSeconds / int64(time.Hour)", where{"pod.GraceSeconds", "pod.GraceSeconds / int64(time.Hour)", clash.Divided}},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := only(t, test.body)
			if got := (where{c.Site.Describe(), c.Use.Describe(), c.Meeting}); got != test.want {
				t.Errorf("got %+v, want %+v", got, test.want)
			}
		})
	}
}

func TestSides(t *testing.T) {
	c := only(t, "pod.GraceSeconds = int64(d)")
	if c.Have.Subject.Name != "d" || !c.Have.Duration {
		t.Errorf("it has %+v", c.Have)
	}
	if c.Want.Subject.Name != "GraceSeconds" || c.Want.Scale.String() != "seconds" || c.Want.Source != belief.Name {
		t.Errorf("it wants %+v", c.Want)
	}
}

func TestTheSideWithLessSupportIsBlamed(t *testing.T) {
	const writes, reads = "pod.stamp = now.UnixMilli()", "_ = time.Unix(pod.stamp, 0)"
	if got := only(t, writes, writes, writes, reads).Site.Describe(); got != "pod.stamp" {
		t.Errorf("against three writers, %s is blamed", got)
	}
	if got := only(t, writes, reads, reads, reads).Site.Describe(); got != "now.UnixMilli()" {
		t.Errorf("against three readers, %s is blamed", got)
	}
}

func TestWitnessesDecideConfidence(t *testing.T) {
	const writes, reads = "pod.stamp = now.UnixMilli()", "_ = time.Unix(pod.stamp, 0)"
	const writesSpan, readsSpan = "pod.stamp = d.Milliseconds()", "time.Sleep(time.Duration(pod.stamp) * time.Second)"
	for _, test := range []struct {
		name    string
		bodies  []string
		defence clash.Defence
		sure    bool
	}{
		{"an omission against a name", []string{"pod.GraceSeconds = int64(d)"}, 0, true},
		{"an omission against a comment", []string{"pod.pause = int64(d)"}, 0, true},
		{"a choice against a name", []string{"pod.GraceSeconds = d.Milliseconds()"}, 0, true},
		{"a choice against a comment", []string{"pod.pause = d.Milliseconds()"}, clash.Choice, false},
		{"a choice against one other use", []string{writesSpan, readsSpan}, clash.Choice, false},
		{"a choice against three other uses", []string{writesSpan, readsSpan, readsSpan, readsSpan}, 0, true},
		{"a choice that the size of the clock shows wrong", []string{writes, reads}, 0, true},
		{"a number that is absurd in the unit of its name", []string{"pod.WaitNanos = 30; time.Sleep(time.Duration(pod.WaitNanos) * time.Second)"}, clash.Magnitude, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			if c := only(t, test.bodies...); c.Defence != test.defence || c.IsSure() != test.sure {
				t.Errorf("got the witnesses %b and sure %t, want %b and %t", c.Defence, c.IsSure(), test.defence, test.sure)
			}
		})
	}
}
