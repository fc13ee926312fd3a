package analyzer

import (
	"cmp"
	"fmt"
	"go/types"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/fixture"
)

// A route is a generated program that measures a Duration, takes the number
// along a random path, and turns it into a Duration again.
type route struct {
	random   *rand.Rand
	lib, app []string // declarations
	scale    int      // index into scales of the number at the end of the path so far
}

var scales = []string{"Second", "Millisecond", "Microsecond"}

// Each hop takes the number x and hands it to NEXT. N is a fresh number.
var hops = []struct{ lib, app string }{
	{app: "func hopN(x int64) { y := x; NEXT(y) }"},
	{app: "func hopN(x int64) { y := int64(0); if x > 0 { y = x }; NEXT(y) }"},
	{app: "func hopN(x int64) { p := &x; NEXT(*p) }"},
	{app: "func hopN(x int64) { NEXT(int64(float64(max(x, 1)))) }"},
	{app: "func hopN(x int64) { for _, y := range []int64{x, 2 * x} { NEXT(y) } }"},
	{app: "func hopN(x int64) { go func() { NEXT(x) }() }"},
	{app: "func hopN(x int64) { NEXT(*refN(x)) }\nfunc refN(v int64) *int64 { return &v }"},
	{app: "type boxN struct{ v int64 }\nvar theN boxN\nfunc hopN(x int64) { theN = boxN{x}; outN() }\nfunc outN() { NEXT(theN.v) }"},
	{app: "var globalN int64\nfunc hopN(x int64) { globalN = x; outN() }\nfunc getN() int64 { return globalN }\nfunc outN() { NEXT(getN()) }"},
	{app: "var queueN = make(chan int64, 1)\nfunc hopN(x int64) { queueN <- x; outN() }\nfunc outN() { NEXT(<-queueN) }"},
	{lib: "func RefN[T any](v T) *T { return &v }", app: "func hopN(x int64) { NEXT(*lib.RefN(x)) }"},
	{lib: "type JobN struct{ Timeout int64 }", app: "func hopN(x int64) { outN(lib.JobN{Timeout: x}) }\nfunc outN(j lib.JobN) { NEXT(j.Timeout) }"},
}

func (r *route) add(i int, lib, app string) {
	fill := strings.NewReplacer("NEXT", fmt.Sprint("hop", i+1), "N", fmt.Sprint(i)).Replace
	r.lib = append(r.lib, fill(lib))
	r.app = append(r.app, strings.Split(fill(app), "\n")...)
}

// generate returns the declarations of a route. If mistaken, exactly one of its
// conversions is wrong; the rest is the same for the same seed.
func generate(seed uint64, mistaken bool) *route {
	r := &route{random: rand.New(rand.NewPCG(seed, 1))}
	length := 1 + r.random.IntN(8)
	r.scale = r.random.IntN(len(scales))
	wrongEnd, raw := r.random.IntN(2), r.random.IntN(2) == 0
	measure := "int64(d." + scales[r.scale] + "s())"
	if mistaken && wrongEnd == 0 {
		if measure = "int64(d)"; !raw {
			measure = "int64(d." + scales[(r.scale+1)%len(scales)] + "s())"
		}
	}
	r.add(0, "const Used = 0", "const _ = lib.Used\nfunc Start(d time.Duration) { NEXT("+measure+") }")
	for i := 1; i <= length; i++ {
		if hop := r.random.IntN(len(hops) + 1); hop < len(hops) {
			r.add(i, hops[hop].lib, hops[hop].app)
		} else if r.scale == 0 {
			r.scale++
			r.add(i, "", "func hopN(x int64) { NEXT(x * 1000) }")
		} else {
			r.add(i, "", "func hopN(x int64) { NEXT(x) }")
		}
	}
	restore := "time.Duration(x) * time." + scales[r.scale]
	if mistaken && wrongEnd == 1 {
		if restore = "time.Duration(x)"; !raw {
			restore += " * time.Minute"
		}
	}
	if r.random.IntN(2) == 0 {
		r.add(length+1, "", "func hopN(x int64) { time.Sleep("+restore+") }")
	} else {
		r.add(length+1, "func Wait(x int64) { time.Sleep("+restore+") }", "func hopN(x int64) { lib.Wait(x) }")
	}
	return r
}

// files spreads declarations over n files in a random order.
func files(random *rand.Rand, pkg string, decls []string, n int) []string {
	texts := make([]string, n)
	for _, i := range random.Perm(len(decls)) {
		texts[random.IntN(n)] += decls[i] + "\n"
	}
	for i, text := range texts {
		header := "package " + pkg + "\n"
		for _, name := range []string{"lib", "time"} {
			if strings.Contains(text, name+".") {
				header += `import "` + name + "\"\n"
			}
		}
		texts[i] = header + text
	}
	return texts
}

func (r *route) program(order uint64, n int) source {
	random := rand.New(rand.NewPCG(order, 2))
	return source{"lib": files(random, "lib", r.lib, n), "main": files(random, "app", r.app, n)}
}

const routes = 300

func TestCorrectRoutesAreSilent(t *testing.T) {
	for seed := range uint64(routes) {
		program := generate(seed, false).program(0, 1)
		if got := messages(t, newAnalyzer(allFindings()), program); got != nil {
			t.Errorf("seed %d: %q in %q", seed, got, program)
		}
	}
}

func TestOneMistakeOnARouteIsReportedOnce(t *testing.T) {
	for seed := range uint64(routes) {
		program := generate(seed, true).program(0, 1)
		if got := messages(t, newAnalyzer(allFindings()), program); len(got) != 1 {
			t.Errorf("seed %d: %q in %q", seed, got, program)
		}
	}
}

// fixed returns the one file of each package of a program with its fixes applied,
// and whether there were any.
func fixed(t *testing.T, program source) (result source, changed bool) {
	t.Helper()
	result = source{}
	for _, action := range analyze(t, Analyzer, typeCheck(t, program)).Roots {
		var edits []analysis.TextEdit
		for _, d := range action.Diagnostics {
			for _, fix := range d.SuggestedFixes {
				edits = append(edits, fix.TextEdits...)
			}
		}
		slices.SortFunc(edits, func(a, b analysis.TextEdit) int { return cmp.Compare(b.Pos, a.Pos) })
		text, start := program[action.Package.ID][0], action.Package.Syntax[0].FileStart
		for _, e := range edits {
			text = text[:e.Pos-start] + string(e.NewText) + text[e.End-start:]
		}
		result[action.Package.ID], changed = []string{text}, changed || edits != nil
	}
	return result, changed
}

var (
	routeHeader = regexp.MustCompile(`(?m)^(package|import) .*$|\blib\.|\bgo `)
	routeName   = regexp.MustCompile(`\b([a-zA-Z]+\d+|Start|Wait|Used)\b`)
)

// inline returns a route's declarations with a suffix on each name, so that many
// fit in one file. They start no goroutine, and print where they would sleep.
func inline(program source, suffix string) string {
	text := routeHeader.ReplaceAllString(program["lib"][0]+program["main"][0], "")
	return strings.ReplaceAll(routeName.ReplaceAllStringFunc(text, func(name string) string {
		if types.Universe.Lookup(name) != nil {
			return name
		}
		return name + suffix
	}), "time.Sleep(", `fmt.Print(" ", `)
}

func TestFixedRouteComputesWhatTheCorrectOneDoes(t *testing.T) {
	var decls, calls strings.Builder
	count := 0
	for seed := range uint64(routes) {
		mistaken := generate(seed, true).program(0, 1)
		mended, changed := fixed(t, mistaken)
		if !changed {
			continue
		}
		if got := messages(t, Analyzer, mended); got != nil {
			t.Errorf("seed %d: %q after the fix, in %q", seed, got, mended)
		}
		count++
		fmt.Fprintf(&calls, "fmt.Print(%d)\n", seed)
		for i, program := range []source{generate(seed, false).program(0, 1), mistaken, mended} {
			suffix := fmt.Sprintf("_%d_%d", seed, i)
			decls.WriteString(inline(program, suffix))
			fmt.Fprintf(&calls, "fmt.Print(`;`)\nStart%s(90 * time.Second)\n", suffix)
		}
		calls.WriteString("fmt.Println()\n")
	}
	main := "package main\nimport (\"fmt\"; \"time\")\nfunc main() {\n" + calls.String() + "}\n" + decls.String()
	output := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "main.go": main}).Run("go", "run", "-gcflags=-N -l", ".").Expect(0).Times(count, "\n")
	for line := range strings.Lines(output.Stdout) {
		if waits := strings.Split(strings.TrimSpace(line), ";"); waits[1] == waits[2] || waits[1] != waits[3] {
			t.Errorf("seed %s waits%s when correct,%s when mistaken and%s when fixed", waits[0], waits[1], waits[2], waits[3])
		}
	}
	if t.Logf("%d of %d routes are fixed", count, routes); count < routes/10 {
		t.Error("too few for the test to mean much")
	}
}
