package analyzer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/timeunits/timeunits/internal/fixture"
)

// repeat joins n copies of a format, in which %[1]d counts up and %[2]d is the next number.
func repeat(n int, format string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.NewReplacer("%[1]d", fmt.Sprint(i), "%[2]d", fmt.Sprint(i+1)).Replace(format))
	}
	return text.String()
}

// A shape is a program of any size.
type shape struct {
	name string
	size int
	text func(n int) string
}

// shapes have one mistake, found only by going through all of the program.
var shapes = []shape{
	{"function", 20000, func(n int) string {
		return "func f(d time.Duration, c *config, ok bool) {\nv0 := int64(d)\nfor ok {\n" +
			repeat(n/5, "v%[2]d := v%[1]d\nif ok { v%[2]d = c.limitSeconds } else if !ok { continue }\n") +
			fmt.Sprintf("c.limitSeconds = v%d\n}\n}", n/5)
	}},
	{"chain", 5000, func(n int) string {
		return "func start(d time.Duration, c *config) { f0(c, int64(d)) }\n" +
			repeat(n, "func f%[1]d(c *config, v int64) { f%[2]d(c, v) }\n") +
			fmt.Sprintf("func f%d(c *config, v int64) { c.limitSeconds = v }", n)
	}},
	{"helpers", 5000, func(n int) string {
		return "func start(d time.Duration, c *config) { c.limitSeconds = f0(int64(d)) }\n" +
			repeat(n, "func f%[1]d(v int64) int64 { return f%[2]d(v) }\n") + fmt.Sprintf("func f%d(v int64) int64 { return v }", n)
	}},
	{"struct", 5000, func(n int) string {
		return "type wide struct {\n" + repeat(n, "// F%[1]d is in seconds.\nF%[1]d int64 `json:\"f%[1]d\"`\n") + "}\n" +
			"func f(d time.Duration, c *config) wide { return wide{int64(d), " + repeat(n-1, "c.limitSeconds, ") + "} }"
	}},
	{"recursion", 5000, func(n int) string {
		return "func start(d time.Duration, c *config) { f0(c, int64(d)) }\n" +
			repeat(n, "func f%[1]d(c *config, v int64) { f%[2]d(c, v); f0(c, v) }\n") +
			fmt.Sprintf("func f%d(c *config, v int64) { c.limitSeconds = v; f0(c, v) }", n)
	}},
	{"sum", 10000, func(n int) string {
		// In brackets of a thousand, because Go's parser refuses to nest 100,000 deep.
		group := "(c.limitSeconds" + repeat(999, " + c.limitSeconds") + ")"
		if n <= 10000 {
			group = group[1 : len(group)-1]
		}
		return "func f(d time.Duration, c *config) int64 { return " + repeat(n/1000, group+" + ") + "int64(d) }"
	}},
	{"gotos", 900, func(n int) string {
		// Each label assigns one of many variables, and jumps forward or back to a scattered other label.
		var text strings.Builder
		for i := range n {
			fmt.Fprintf(&text, "L%d:\nv%d = v%d\nif ok { goto L%d }\n", i, (i+1)%(n/10), i%(n/10), (i*7919+1)%n)
		}
		return "func f(d time.Duration, c *config, ok bool) {\nv0 := int64(d)\n" + repeat(n/10-1, "var v%[2]d int64\n") +
			text.String() + fmt.Sprintf("last := v%d\nend:\nif ok { goto end }\nc.limitSeconds = last\n}", n/10-1)
	}},
	{"fields", 900, func(n int) string {
		return "type wide struct {\n" + repeat(n+1, "f%[1]d int64\n") + "}\nfunc f(d time.Duration, c *config, w *wide) {\nw.f0 = int64(d)\n" +
			repeat(n, "w.f%[2]d = w.f%[1]d\n") + fmt.Sprintf("c.limitSeconds = w.f%d\n}", n)
	}},
	{"copiers", 400, func(n int) string {
		return "type wide struct {\n" + repeat(n+1, "F%[1]d int64\n") + "}\nfunc start(d time.Duration, w *wide) { w.F0 = int64(d) }\n" +
			repeat(n, "func f%[1]d(w *wide) { w.F%[2]d = w.F%[1]d }\n") + fmt.Sprintf("func end(c *config, w *wide) { c.limitSeconds = w.F%d }", n)
	}},
	{"builder", 800, func(n int) string {
		return "type builder struct{}\nfunc (b *builder) wait(seconds int64) *builder { return b }\n" +
			"func (b *builder) limit(n int64) *int64 { return &n }\n" +
			"func f(d time.Duration, c *config, b *builder) {\nb.wait(int64(d))" + repeat(n, ".\nwait(c.limitSeconds)") + ".limit(1)\n}"
	}},
	{"branches", 2000, func(n int) string {
		return "func f(d time.Duration, c *config, ok bool) {\nvar total time.Duration\n" +
			repeat(n, "if ok { total += d }\n") + "c.limitSeconds = int64(total)\n}"
	}},
	{"additions", 2000, func(n int) string {
		return "func f(d time.Duration, c *config, ok bool) {\ntotal := c.limitSeconds\n" +
			repeat(n, "if ok { total += c.limitSeconds }\n") + "c.limitSeconds = total + int64(d)\n}"
	}},
	{"tests", 1000, func(n int) string {
		return "type wide struct {\n" + repeat(n, "f%[1]d time.Duration\n") + "}\nfunc f(d time.Duration, c *config, w *wide) {\n" +
			repeat(n, "if w.f%[1]d > 0 { return }\ntime.Sleep(d)\n") + "c.limitSeconds = int64(d)\n}"
	}},
	{"interfaces", 1000, func(n int) string {
		return "func start(d time.Duration, to i0) { to.Set(int64(d)) }\ntype first struct{ c *config }\n" +
			"func (f first) Set(timeout int64) { f.c.limitSeconds = timeout }\nfunc (first) M0() {}\n" +
			repeat(n, "type i%[1]d interface { Set(int64); M%[1]d() }\ntype t%[2]d struct{}\nfunc (t%[2]d) Set(int64) {}\nfunc (t%[2]d) M%[2]d() {}\n")
	}},
}

// crowded shapes have as many mistakes as their size, each with a fix, in one file.
var crowded = []shape{
	{"casts", 1000, func(n int) string {
		return "func f(d time.Duration, c *config, ok bool) {\n" +
			repeat(n, "if ok {\nc.limitSeconds = int64(d) // number %[1]d\ntime.Sleep(time.Duration(c.limitSeconds) * time.Second)\n}\n") + "}"
	}},
	{"setters", 900, func(n int) string {
		return repeat(n, "func f%[1]d(d time.Duration, c *config) { c.limitSeconds = int64(d) }\n")
	}},
	{"products", 900, func(n int) string {
		return "var timeout = 5 * time.Second\n" + repeat(n, "func f%[1]d() { time.Sleep(timeout * time.Second) }\n")
	}},
	{"pointers", 1000, func(n int) string {
		return "type pod struct{ graceSeconds *int64 }\nfunc f(d time.Duration, p *pod) {\n" + repeat(n, "p.graceSeconds = (*int64)(&d)\n") + "}"
	}},
}

func shaped(text string) source {
	return source{"p": {"package p\nimport \"time\"\ntype config struct{ limitSeconds int64 }\n" + text}}
}

func TestHugeProgramsAreStillChecked(t *testing.T) {
	for _, shape := range shapes {
		got := messages(t, Analyzer, shaped(shape.text(shape.size)))
		if len(got) != 1 || !strings.HasSuffix(got[0], "(duration-as-number)") {
			t.Errorf("%s: got %d findings: %q", shape.name, len(got), got[:min(len(got), 3)])
		}
	}
}

func TestEachOfManyFindingsHasItsFix(t *testing.T) {
	for _, shape := range crowded {
		fixes := 0
		for _, d := range analyze(t, Analyzer, typeCheck(t, shaped(shape.text(shape.size)))).Roots[0].Diagnostics {
			fixes += len(d.SuggestedFixes)
		}
		if fixes != shape.size {
			t.Errorf("%s: got %d fixes, want %d", shape.name, fixes, shape.size)
		}
	}
}

// alone returns a function that runs the analyzer on each package again, with
// the types and facts already there, so that only its own work is measured.
func alone(b *testing.B, a *analysis.Analyzer, pkgs []*packages.Package) func() {
	b.Helper()
	facts := fixture.Facts{}
	run := func() {
		for pkg := range packages.Postorder(pkgs) {
			for _, d := range facts.Analyze(b, a, pkg) {
				if strings.HasPrefix(d.Message, "internal error") { // The time of a panic says nothing.
					b.Fatalf("%s: %s", pkg.ID, d.Message)
				}
			}
		}
	}
	run()
	return run
}

// BenchmarkSize runs each shape at its size and at ten times that. The ratio of
// the two is near 10 where the work is linear, and near 100 where it is quadratic.
func BenchmarkSize(b *testing.B) {
	for _, shape := range slices.Concat(shapes, crowded) {
		benchmarkGrowth(b, Analyzer, shape)
	}
	listing := &settings{}
	listing.report.Units = true
	benchmarkGrowth(b, newAnalyzer(listing), listedFields)
}

// listedFields has as many fields as its size, each of which -units lists with an inferred unit.
var listedFields = shape{"units", 400, func(n int) string {
	return "type wide struct {\n" + repeat(n, "F%[1]d int64\n") + "}\n" +
		repeat(n, "func f%[1]d(w *wide, d time.Duration) { w.F%[1]d = d.Milliseconds() }\n")
}}

func benchmarkGrowth(b *testing.B, a *analysis.Analyzer, shape shape) {
	var small float64
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprintf("%s/%dx", shape.name, times), func(b *testing.B) {
			run := alone(b, a, typeCheck(b, shaped(shape.text(times*shape.size))))
			b.ReportAllocs()
			for b.Loop() {
				run()
			}
			if each := b.Elapsed().Seconds() / float64(b.N); times == 1 {
				small = each
			} else if small > 0 {
				b.ReportMetric(each/small, "ratio")
			}
		})
	}
}

func BenchmarkStd(b *testing.B) {
	run := alone(b, Analyzer, loadStd(b, "std"))
	b.ReportAllocs()
	for b.Loop() {
		run()
	}
}

// A path that leaves a loop early counts, however many variables it has changed.
func TestBreakAfterManyAssignments(t *testing.T) {
	text := "func f(d time.Duration, c *config, done func() bool) {\nn := int64(d)\n" + repeat(300, "v%[1]d := 0\n") +
		"for {\n" + repeat(300, "v%[1]d = v%[1]d + 1\n") + "n = int64(d.Seconds())\nif done() { break }\n}\nc.limitSeconds = n\n}"
	if got := messages(t, Analyzer, shaped(text)); got != nil {
		t.Errorf("got %q", got)
	}
}
