package directive_test

import (
	"fmt"
	"testing"

	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/fixture/stages"
)

func findOne(t *testing.T, source string) (stages.Package, directive.Directive) {
	t.Helper()
	p := stages.Of(t, source)
	all := directive.Find(p.Pass)
	if len(all) != 1 {
		t.Fatalf("want one directive, got %+v", all)
	}
	return p, all[0]
}

func TestLinesThatADirectiveCovers(t *testing.T) {
	for _, test := range []struct {
		name, body string // which starts on line 2
		from, to   int
	}{
		{"its own line", "f()\nf() //timeunits:ignore why\nf()", 3, 3},
		{"the line below", "//timeunits:ignore why\nf()\nf()", 3, 3},
		{"the line below its comment", "//timeunits:ignore why\n// and more\nf()\nf()", 4, 4},
		{"a statement that starts there", "f( //timeunits:ignore why\n1,\n)\nf()", 2, 4},
		{"a statement that ends there", "f(\n1,\n) //timeunits:ignore why\nf()", 2, 4},
		{"one argument", "f(\n1, //nolint:timeunits\n2,\n)", 3, 3},
		{"a block", "//timeunits:ignore why\nif true {\nf()\n}\nf()", 3, 5},
		{"nothing, before an empty line", "//timeunits:ignore why\n\nf()", 0, 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			p, d := findOne(t, "func f(...int) {\n"+test.body+"\n}")
			from, to := p.Fset.Position(d.From).Line, p.Fset.Position(d.To).Line
			if !d.Ignore || from != test.from || to != test.to {
				t.Errorf("got lines %d to %d of %+v, want %d to %d", from, to, d.Request, test.from, test.to)
			}
		})
	}
}

func TestNamesThatADirectiveIsAbout(t *testing.T) {
	for _, test := range []struct{ source, want string }{
		{"type T struct {\nA, B int //timeunits:unit s\nC int\n}", "[A B]"},
		{"//timeunits:unit s\ntype Term int", "[Term]"},
		{"//timeunits:unit n=s\nfunc nap(n int) {}", "[nap]"},
		{"func nap(\nn int, //timeunits:unit s\n) {}", "[n] of nap"},
		{"func f() {\nn := 1 //timeunits:unit s\n_ = n\n}", "[n]"},
		{"func f(n int) {\nn = 1 //timeunits:unit s\n}", "[]"},
	} {
		_, d := findOne(t, "\n"+test.source)
		got := fmt.Sprint(d.Names)
		if d.Function != nil {
			got += " of " + d.Function.Name
		}
		if got != test.want {
			t.Errorf("got %s, want %s, in\n%s", got, test.want, test.source)
		}
	}
}

func TestMalformedDirectivesAreKeptAndOtherCommentsAreNot(t *testing.T) {
	_, d := findOne(t, `
		var a int //nolint:errcheck
		var b int // see the docs of timeunits: they explain it
		var c int //timeunits:unit fortnights`)
	if d.Err == nil || fmt.Sprint(d.Names) != "[c]" {
		t.Errorf("got %+v", d)
	}
}
