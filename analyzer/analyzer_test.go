package analyzer

import (
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
)

func TestUnitFlagTakesAList(t *testing.T) {
	a := newAnalyzer(&settings{})
	if err := a.Flags.Set("unit", "p.First=s, p.Second=ms"); err != nil {
		t.Fatal(err)
	}
	got := messages(t, a, source{"p": {"package p\nvar First, Second int\nfunc F() { First = Second }"}})
	if len(got) != 1 || !strings.Contains(got[0], "Second is in milliseconds") {
		t.Errorf("got %q", got)
	}
}

func TestBadOptionsListTheValidForms(t *testing.T) {
	for _, test := range []struct {
		opts Options
		want string
	}{
		{Options{Enable: []string{"wrong-units"}}, `unknown check "wrong-units"; the checks are all, bare-constant,`},
		{Options{Disable: []string{"truncation,x"}}, `unknown check "x"`},
		{Options{Units: []Unit{{"a/b.T.F", "weeks"}}}, `unknown unit "weeks"; the units are nanoseconds`},
		{Options{Units: []Unit{{"a/b.T.F", "unix-days"}}}, `unknown unit "unix-days"`},
		{Options{Units: []Unit{{"Field", "s"}}}, "the forms are import/path.Type.Field=UNIT"},
		{Options{Units: []Unit{{"a/b.T.F", ""}}}, "the forms are"},
	} {
		if _, err := New(test.opts); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("New(%v) = %v, want an error with %q", test.opts, err, test.want)
		}
	}
}

func TestPanicBecomesAFinding(t *testing.T) {
	pkg := typeCheck(t, source{"p": {"package p\nvar waitSeconds = 1"}})[0]
	var messages []string
	pass := &analysis.Pass{Fset: pkg.Fset, Files: pkg.Syntax, Report: func(d analysis.Diagnostic) { messages = append(messages, d.Message) }}
	if _, err := Analyzer.Run(pass); err != nil || len(messages) != 1 || !strings.HasPrefix(messages[0], "internal error") {
		t.Errorf("a pass without types gave %q, %v", messages, err)
	}
}

func FuzzUnitSetting(f *testing.F) {
	for _, seed := range []string{"a/b.T.F=s", "a.F.return=unix-ms", "=", "a.=s", ".F=none", "a.F=s=s"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, ",") || strings.TrimSpace(text) != text {
			t.Skip("a list")
		}
		s := &settings{}
		err := newAnalyzer(s).Flags.Set("unit", text)
		if (err == nil) != (len(s.units) == 1) || err == nil && !strings.HasPrefix(text, s.units[0].Name+"=") {
			t.Errorf("-unit %q gave %v, %v", text, s.units, err)
		}
	})
}
