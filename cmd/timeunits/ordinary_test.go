package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

const plain = `package lib

import "time"

type Pod struct {
	GraceSeconds *int64
	DrainSeconds int64
	// Poll is in milliseconds.
	Poll int
}

func Stop(pod *Pod, d time.Duration) {
	pod.DrainSeconds = int64(d) //timeunits:ignore on purpose
	pod.GraceSeconds = (*int64)(&d)
	time.Sleep(time.Duration(pod.Poll))
	time.Sleep(time.Since(time.Now()) * time.Second)
}
`

var checkName = regexp.MustCompile(`(?m)\([a-z-]+\)$`)

func TestOrdinaryFiles(t *testing.T) {
	t.Parallel()
	want := []string{"(duration-as-number)", "(number-as-duration)", "(double-scaling)"}
	for name, replacements := range map[string][]string{
		"plain":           nil,
		"CRLF":            {"\n", "\r\n"},
		"byte-order mark": {"package lib", "\uFEFFpackage lib"},
		"line directive":  {"func Stop", "//line stop.tmpl:100\nfunc Stop"},
		"cgo":             {`import "time"`, "// static int one(void) { return 1; }\nimport \"C\"\nimport \"time\"\n\nvar _ = C.one()"},
		"dot import":      {`import "time"`, `import . "time"`, "time.", ""},
		"renamed import":  {`import "time"`, `import clock "time"`, "time.", "clock."},
		"shadowed time":   {`import "time"`, `import clock "time"`, "time.", "clock.", "pod *Pod", "time string, pod *Pod"},
		"type parameters": {"Pod struct", "Pod[T any] struct", "Stop(pod *Pod", "Stop[T any](pod *Pod[T]"},
		"non-ASCII":       {"GraceSeconds", "ÜbergangSeconds", "pod", "容器"},
		"snake_case":      {"GraceSeconds", "grace_seconds", "DrainSeconds", "drain_seconds"},
		"SCREAMING_CASE":  {"GraceSeconds", "GRACE_SECONDS", "DrainSeconds", "DRAIN_SECONDS"},
	} {
		for _, r := range routes[:2] {
			t.Run(name+"/"+r.name, func(t *testing.T) {
				t.Parallel()
				p := fixture.NewProject(t, fixture.Files{"go.mod": "module m\n\ngo 1.24\n", "lib/lib.go": strings.NewReplacer(replacements...).Replace(plain)})
				if name == "cgo" && p.Run("go", "build", "./lib").Code != 0 {
					t.Skip("no C compiler")
				}
				out := p.Run(r.command()...).Expect(r.findings).Output
				if got := checkName.FindAllString(out, -1); !slices.Equal(got, want) {
					t.Fatalf("got:\n%s", out)
				}
				p.Run(r.command("-fix")...).Expect(0)
				p.Run("go", "build", "./lib").Expect(0)
				if name != "cgo" { // no driver can edit those
					p.Run(r.command()...).Expect(0)
				}
			})
		}
	}
}
