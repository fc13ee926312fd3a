package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

// The casts of package app can be seen only with the facts of lib, which it reaches through relay.
var castsAcrossPackages = fixture.Files{
	"go.mod": fixture.GoMod,
	"lib/lib.go": `package lib

import "time"

type Interval int64

func Of(d time.Duration) Interval { return Interval(d) }

func ToInt[T ~int64](v T) int64 { return int64(v) }
`,
	"relay/relay.go": `package relay

import "m/lib"

var Idle lib.Interval

func Whole[T ~int64](v T) int64 { return lib.ToInt(v) }
`,
	"app/app.go": `package app

import "m/relay"

var A = int64(relay.Idle)

var B = relay.Whole(relay.Idle)
`,
}

func TestUnstatedUnitInEveryDriver(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, castsAcrossPackages)
	for _, driver := range []struct {
		command []string
		found   int // the exit code
	}{
		{[]string{"go", "vet", "-vettool=" + timeunits}, 1},
		{[]string{timeunits, "-cache=on"}, 3},
		{[]string{timeunits, "-cache=off"}, 3},
	} {
		// The first run leaves facts in the cache that were made with the check off.
		p.Run(append(driver.command, "./app")...).Expect(0)
		p.Run(append(driver.command, "-enable=unstated-unit", "./app")...).
			Expect(driver.found, "int64(relay.Idle) turns", "Whole converts").
			Times(2, "(unstated-unit)")
	}
}

func TestExampleOfAdopting(t *testing.T) {
	t.Parallel()
	page := fixture.At(t, fixture.Dir("..")).Read("docs/adopting.md")
	shown := regexp.MustCompile("(?s)```go\n(.*?)```\\s+```text\n\\$ timeunits (.*?)\n(.*?)```").FindStringSubmatch(page)
	if shown == nil {
		t.Fatal("the page has no example")
	}
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "pods.go": shown[1]})
	p.Run(append([]string{timeunits, "-cache=off"}, strings.Fields(shown[2])...)...).Expect(3, shown[3])
}
