package main

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/fixture"
)

// guide returns a module with the package of docs/adopting.md, and the Go blocks of that page.
func guide(t *testing.T) (p *fixture.Project, page string, blocks [][]string) {
	page = fixture.At(t, fixture.Dir("..")).Read("docs/adopting.md")
	blocks = goBlock.FindAllStringSubmatch(page, -1)
	if len(blocks) != 3 {
		t.Fatalf("the guide has %d blocks of Go", len(blocks))
	}
	return fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "store/store.go": blocks[0][1]}), page, blocks
}

func TestGuideToProtectingAPackage(t *testing.T) {
	t.Parallel()
	eachEngine(t, func(t *testing.T, cache string) {
		p, page, blocks := guide(t)
		shown := regexp.MustCompile("(?s)```text\n\\$ timeunits (.*?)\n(.*?)```").FindAllStringSubmatch(page, -1)
		for _, run := range shown {
			if got := p.Run(append([]string{timeunits, cache}, strings.Fields(run[1])...)...).Expect(0).Output; got != run[2] {
				t.Errorf("%s prints\n%sbut the guide shows\n%s", run[1], got, run[2])
			}
		}
		pinned, _, _ := strings.Cut(p.Read("store/store.go"), "func Purge")
		if !strings.Contains(pinned, blocks[1][1]) {
			t.Fatalf("the fix gives\n%s", pinned)
		}
		p.Write(fixture.Files{"store/store.go": pinned + blocks[2][1]})
		p.Run(timeunits, cache, "-enable=unstated-unit", "./store").Expect(0)
		p.Run(timeunits, cache, "-units", "./store").Expect(0, "3 of 3 conversions are protected")
		mistakes := strings.NewReplacer("time.Second", "time.Minute", "UnixMilli()", "Unix()", "t.Unix()", "t.UnixNano()")
		p.Write(fixture.Files{"store/store.go": mistakes.Replace(pinned + blocks[2][1])})
		p.Run(timeunits, cache, "./store").Expect(3).Times(3, "as its directive")
	})
}

func TestUnstatedUnitUnderVet(t *testing.T) {
	t.Parallel()
	p, _, _ := guide(t)
	p.Run("go", "vet", "-vettool="+timeunits, "-enable=all", "./store").Expect(0)
	p.Run("go", "vet", "-vettool="+timeunits, "-enable=unstated-unit", "./store").Expect(1).Times(3, "(unstated-unit)")
	p.Run("go", "vet", "-vettool="+timeunits, "-units", "./store").Times(3, "unprotected: ").Times(0, check.RowURL)
}

func TestUnitsAsJSON(t *testing.T) {
	t.Parallel()
	eachEngine(t, func(t *testing.T, cache string) {
		p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "p.go": `package m

import "time"

type T struct{ GraceSeconds int64 }

func (t T) Grace() time.Duration { return time.Duration(t.GraceSeconds) * time.Second }

func (T) Sent() int64 { return time.Now().UnixMilli() }
`})
		var tree map[string]map[string][]map[string]any
		if err := json.Unmarshal([]byte(p.Run(timeunits, cache, "-units", "-json", ".").Expect(0).Stdout), &tree); err != nil {
			t.Fatal(err)
		}
		var got [][4]any
		for _, row := range tree["m"]["timeunits"] {
			if got = append(got, [4]any{row["name"], row["unit"], row["stated"], row["protected"]}); row["category"] != "units" || row["posn"] == nil || row["message"] == nil {
				t.Errorf("a row has lost a field: %v", row)
			}
		}
		want := [][4]any{
			{"m.T.GraceSeconds", "seconds", true, nil},
			{nil, "seconds", nil, true},
			{"m.T.Sent.return", "unix-milliseconds", false, nil},
			{nil, "unix-milliseconds", nil, false},
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

// The importer's clash is of low confidence until a directive states the unit.
func TestNoUnitIsStatedThatAnImporterDisputes(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{
		"go.mod":     fixture.GoMod,
		"lib/lib.go": "package lib\n\nimport \"time\"\n\nvar Wait int64\n\nfunc Set(d time.Duration) { Wait = int64(d.Seconds()) }\n",
		"use/use.go": "package use\n\nimport (\n\t\"m/lib\"\n\t\"time\"\n)\n\nfunc F() time.Duration { return time.Duration(lib.Wait) * time.Millisecond }\n",
	})
	p.Run(timeunits, "-cache=off", "./...").Expect(0)
	p.Run(timeunits, "-cache=off", "-disable=all", "-enable=unstated-unit", "-fix", "./...").Expect(0, "fixed nothing", "left out 1 fix")
}

func TestWhyEndsWithTheReasonForSilence(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "p.go": `package m

import "time"

var Slack, WaitSeconds int64

func bare() { time.Sleep(time.Duration(Slack)) }
func lost(t time.Time) any { return []any{t.Unix() & 1} }
func right() { time.Sleep(time.Duration(WaitSeconds) * time.Second) }
func none(a, b int) int { return a + b }
`})
	for position, want := range map[string]string{
		"p.go:7:26:": "the unit of Slack is unknown, and //timeunits:unit can state it",
		"p.go:8:43":  "nothing says which unit is wanted where t.Unix() goes",
		"p.go:9":     "the units that are known here agree",
		"p.go:10":    "nothing on this line is known to be a time",
	} {
		if got := p.Run(timeunits, "-why", position).Expect(0).Stdout; !strings.HasSuffix(got, "not reported, because "+want+"\n") {
			t.Errorf("-why %s gives\n%s", position, got)
		}
	}
}
