package flow_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture/printed"
	"github.com/timeunits/timeunits/internal/fixture/stages"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

var valueID = regexp.MustCompile(`\bv\d+\b`)

// edges returns the lines of a printed graph that have arguments, with each ID
// replaced by what it stands for.
func edges(printed string) []string {
	labels := map[string]string{}
	for _, match := range regexp.MustCompile(`(?m)^(v\d+) = (.*?)( <- .*)?$`).FindAllStringSubmatch(printed, -1) {
		labels[match[1]] = match[2]
	}
	var all []string
	for line := range strings.SplitSeq(printed, "\n") {
		if _, edge, _ := strings.Cut(line, " = "); strings.Contains(edge, " <- ") {
			all = append(all, valueID.ReplaceAllStringFunc(edge, func(id string) string { return labels[id] }))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func TestGraphPrintsItself(t *testing.T) {
	for source, want := range map[string][]string{
		"type Pod struct{ GraceSeconds int64 }; func Stop(p *Pod, wait time.Duration) { p.GraceSeconds = int64(wait) }": {
			"read wait <- slot wait",
			"convert int64(wait) <- read wait",
			"write GraceSeconds <- convert int64(wait)",
			"slot GraceSeconds <- write GraceSeconds",
		},
		"func age(thenMs int64) int64 { return thenMs/1000 - 5 }": {
			"read thenMs <- slot thenMs",
			"scale thenMs / 1000 <- read thenMs",
			"sum thenMs / 1000 - 5 <- scale thenMs / 1000, source 5",
			"write the result of age <- sum thenMs / 1000 - 5",
			"slot the result of age <- write the result of age",
		},
		"func area(width, height int) int { return width * height }": nil, // it has nothing to do with time
	} {
		slices.Sort(want)
		if listing := printed.Listing(stages.Of(t, source).Graph()); !slices.Equal(edges(listing), want) {
			t.Errorf("%s gives\n%swant the edges %q", source, listing, want)
		}
	}
}

// origins returns the parameters whose values can reach the variable out.
func origins(g *flow.Graph) string {
	var names []string
	seen := map[*flow.Value]bool{}
	var visit func(v *flow.Value)
	visit = func(v *flow.Value) {
		if seen[v] {
			return
		}
		seen[v] = true
		if v.Op == flow.SlotNode && v.Slot.Decl.Index > 0 {
			names = append(names, v.Slot.Decl.Obj.Name())
		}
		for _, arg := range v.Args {
			visit(arg)
		}
	}
	for _, s := range g.Slots {
		if s.Describe() == "out" {
			visit(&s.Node)
		}
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func TestControlFlow(t *testing.T) {
	for _, test := range []struct{ name, body, want string }{
		{"overwritten", "x = b; out = x", "b"},
		{"one branch", "if ok() { x = b }; out = x", "a b"},
		{"both branches", "if ok() { x = b } else { x = c }; out = x", "b c"},
		{"return", "if ok() { x = b; return }; out = x", "a"},
		{"panic", "if ok() { x = b; panic(0) }; out = x", "a"},
		{"call that never returns", "if ok() { x = b; giveUp() }; out = x", "a"},
		{"call that is only named Exit", "if ok() { x = b; Exit() }; out = x", "a b"},
		{"next round", "for ok() { out = x; x = b }", "a b"},
		{"break", "for { x = b; if ok() { break }; x = c }; out = x", "b"},
		{"continue", "for ok() { x = b; if ok() { continue }; x = c }; out = x", "a b c"},
		{"labelled break", "outer: for { for { x = b; break outer }; x = c }; out = x", "b"},
		{"switch without a default", "switch { case ok(): x = b }; out = x", "a b"},
		{"switch with a default", "switch { case ok(): x = b; default: x = c }; out = x", "b c"},
		{"fallthrough", "switch { case ok(): x = b; fallthrough; default: out = x }", "a b"},
		{"goto", "if ok() { x = b; goto end }; x = c; end: out = x", "b c"},
		{"pointer", "p := &x; out = *p", "a"},
	} {
		t.Run(test.name, func(t *testing.T) {
			g := stages.Of(t, `var out time.Duration
				var ok func() bool
				func giveUp() { panic(0) }
				func Exit() {}
				func f(a, b, c time.Duration) { x := a; `+test.body+` }`).Graph()
			if got := origins(g); got != test.want {
				t.Errorf("%q reach out, want %q, in\n%s", got, test.want, printed.Listing(g))
			}
		})
	}
}

func TestConstantsOfAProductFoldIntoOneFactor(t *testing.T) {
	g := stages.Of(t, "func f(n int) time.Duration { return 24 * time.Duration(n) * time.Hour }").Graph()
	scales := slices.DeleteFunc(slices.Clone(g.Values), func(v *flow.Value) bool { return v.Op != flow.Scale })
	if len(scales) != 1 || scales[0].Factor.Unit != unit.Hour || scales[0].Factor.Plain != 24 {
		t.Errorf("want one factor, of 24 hours, in\n%s", printed.Listing(g))
	}
}

func TestEdgesAndIDsAgree(t *testing.T) {
	g := stages.Of(t, `type job struct{ hold int64 }
		func (j *job) grow(d time.Duration) { for range 3 { d += d / 2; j.hold = max(j.hold, d.Milliseconds()) } }
		func (j *job) wait() { time.Sleep(time.Duration(j.hold) * time.Millisecond) }`).Graph()
	if len(g.Slots) == 0 {
		t.Fatal("the graph has no slots")
	}
	for i, v := range g.Values {
		if v.ID != i {
			t.Errorf("the value at %d has the ID %d", i, v.ID)
		}
		for _, arg := range v.Args {
			if g.Values[arg.ID] != arg || !slices.Contains(arg.Users, v) {
				t.Errorf("v%d is not listed, or lacks its user v%d, in\n%s", arg.ID, v.ID, printed.Listing(g))
			}
		}
	}
	for i, s := range g.Slots {
		if s.ID != i || g.Values[s.Node.ID] != &s.Node {
			t.Errorf("the slot at %d has the ID %d, or its node is not listed", i, s.ID)
		}
	}
}
