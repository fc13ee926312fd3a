package decl_test

import (
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/fixture/printed"
	"github.com/timeunits/timeunits/internal/fixture/stages"
)

func describe(c clue.Claim) string {
	if !c.Known() {
		return "nothing"
	}
	return fmt.Sprintf("%s by %s, %s", c.Scale, printed.Sources[c.Source], printed.Trust(c.Trust))
}

func TestWhatIsStated(t *testing.T) {
	for _, test := range []struct{ name, source, want string }{
		{"name", "type T struct{ WaitMillis int }", "milliseconds by name, declared"},
		{"word with other meanings", "type T struct{ WaitMins int }", "minutes by hint, ambiguous"},
		{"comment", "type T struct {\nWait int // in hours\n}", "hours by comment, described"},
		{
			"both comments of a field",
			"type T struct {\n// Wait is the pause.\nWait int // seconds\n}",
			"seconds by comment, described",
		},
		{
			"both comments of a variable",
			"\n// wait is the pause.\nvar wait int // ms",
			"milliseconds by comment, described",
		},
		{
			"both comments of a constant",
			"\n// wait is the pause.\nconst wait = 5 // minutes",
			"minutes by comment, described",
		},
		{"both comments of a type", "\n// T is a pause.\ntype T int // hours\nvar wait T", "hours by type, described"},
		{"two comments that disagree", "\n// wait is in hours.\nvar wait int // seconds", "nothing"},
		{"tag", "type T struct{ Wait int `json:\"wait_ms\"` }", "milliseconds by tag, declared"},
		{"type", "type Minutes int; var wait Minutes", "minutes by type, declared"},
		{"parameter", "func f(waitSeconds int) {}", "seconds by name, declared"},
		{"parameter that is a unit word alone", "func f(seconds int) {}", "seconds by name, described"},
		{"name of the function", "func fromMillis(n int) {}", "milliseconds by name, declared"},
		{"comment of the function", "\n// f waits for n, in minutes.\nfunc f(n int) {}", "minutes by comment, described"},
		{"directive against a name", "var waitSeconds int //timeunits:unit ms", "milliseconds by user, proved"},
		{"name against a comment", "var waitSeconds int // in milliseconds", "nothing"},
		{"words on a Duration", "var waitSeconds time.Duration // in seconds", "nothing"},
		{"use", "var wait int64 = time.Now().Unix()", "nothing"},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := stages.Of(t, test.source)
			var got []string
			for _, d := range members(p.Decls()) {
				got = append(got, describe(d.Claim))
			}
			if len(got) != 1 || got[0] != test.want {
				t.Errorf("%s states %q, want %q", test.source, got, test.want)
			}
		})
	}
}

func TestWhichFieldsHaveThePromise(t *testing.T) {
	p := stages.Of(t, `type T struct {
		GraceSeconds   *int64
		DriftSeconds   int64 // in milliseconds
		HitsPerSeconds int64
		RawSeconds     int64 // in nanoseconds
		OwnSeconds     int64 //timeunits:unit ns
		RealSeconds    time.Duration
	}`)
	got := map[string]bool{}
	for _, d := range members(p.Decls()) {
		got[d.Obj.Name()] = d.IsSecondsField()
	}
	want := map[string]bool{
		"GraceSeconds": true, "DriftSeconds": true,
		"HitsPerSeconds": false, "RawSeconds": false, "OwnSeconds": false, "RealSeconds": false,
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFactsHoldOnlyWhatImportersCannotSee(t *testing.T) {
	p := stages.Of(t, `type T struct {
		Patience     int // in seconds
		hidden       int // in seconds
		LimitSeconds int
		Slack        int
	}

	type Span time.Duration

	// Nap sleeps for n, in milliseconds.
	func Nap(name string, n int) {}`)
	got := map[string]string{}
	p.ExportObjectFact = func(obj types.Object, fact analysis.Fact) {
		got[obj.Name()] = fmt.Sprint(&printed.Fact{Fact: *fact.(*decl.Fact)})
	}
	p.Decls().Export(func(d *decl.Decl) (decl.Traits, decl.Chain) { return d.Traits, nil })
	want := map[string]string{
		"Patience": "seconds/comment/described",
		"Span":     "duration",
		"Nap":      "in1=milliseconds/comment/described",
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOtherPackagesAreReadFromFactsAndTheTable(t *testing.T) {
	p := stages.Last(t, `package lib

		import "time"

		func Nap(n int) { time.Sleep(time.Duration(n) * time.Millisecond) }`,
		`package app; import ("lib"; "time"); var _, _ = lib.Nap, time.UnixMicro`)
	table := p.Decls()
	firstParam := func(pkg int, name string) *decl.Decl {
		fn := p.Pkg.Imports()[pkg].Scope().Lookup(name).(*types.Func)
		return table.Param(fn, fn.Signature(), 0)
	}
	n := firstParam(0, "Nap")
	if got := describe(n.Claim); got != "milliseconds by reader, proved" || !n.Foreign {
		t.Errorf("n is %s, and foreign: %t", got, n.Foreign)
	}
	if len(n.Chain) != 1 || n.Chain[0].At.String() != "lib/lib.go:5" {
		t.Errorf("the reasons for n are %v", n.Chain)
	}
	if got := describe(firstParam(1, "UnixMicro").Claim); got != "microseconds by library, proved" {
		t.Errorf("the parameter of time.UnixMicro is %s", got)
	}
}

func TestOnlyABodyShowsThatACallNeverReturns(t *testing.T) {
	p := stages.Last(t, `package p

		import "os"

		func calls() { giveUp(); Exit(); perhaps(true) }

		func giveUp() { os.Exit(1) }
		func Exit()   {}
		func perhaps(ok bool) {
			if ok {
				return
			}
			panic("no")
		}`)
	table, got := p.Decls(), map[string]bool{}
	for _, s := range p.Files[0].Decls[1].(*ast.FuncDecl).Body.List {
		call := s.(*ast.ExprStmt).X.(*ast.CallExpr)
		got[types.ExprString(call.Fun)] = table.MayReturn(call)
	}
	if want := map[string]bool{"giveUp": false, "Exit": true, "perhaps": true}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// members returns the numeric fields, constants, variables and parameters that a package declares.
func members(table *decl.Table) (all []*decl.Decl) {
	for _, obj := range table.Info.Defs {
		switch obj := obj.(type) {
		case *types.Func:
			all = append(all, table.Inputs(obj, obj.Signature())...)
		case *types.Const:
			all = append(all, table.Of(obj))
		case *types.Var:
			if obj.Kind() != types.ParamVar {
				all = append(all, table.Of(obj))
			}
		}
	}
	return slices.DeleteFunc(all, func(d *decl.Decl) bool { return d == nil })
}
