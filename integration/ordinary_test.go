package integration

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

var folderAndCheck = regexp.MustCompile(`(?m)([\w-]+)/\w+\.\w+:\d+:.* (\([a-z-]+\))$`)

func TestOrdinaryFiles(t *testing.T) {
	t.Parallel()
	want := []string{"(duration-as-number)", "(number-as-duration)", "(double-scaling)"}
	files := fixture.Files{"go.mod": "module m\n\ngo 1.24\n"}
	var folders []string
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
		if name == "cgo" && strings.TrimSpace(fixture.Buggy(t).Run("go", "env", "CGO_ENABLED").Stdout) != "1" {
			t.Log("there is no C compiler, so cgo is left out")
			continue
		}
		folder := strings.ReplaceAll(name, " ", "-")
		folders, files[folder+"/lib.go"] = append(folders, folder), strings.NewReplacer(replacements...).Replace(plain)
	}
	for name, route := range map[string]struct {
		command  []string
		findings int // the exit code for them
	}{
		"uncached": {[]string{timeunits(), "-cache=off"}, 3},
		"cached":   {[]string{timeunits(), "-cache=on"}, 3},
		"vet":      {[]string{"go", "vet", "-vettool=" + timeunits()}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			p := fixture.NewProject(t, files)
			run := func(args ...string) fixture.Outcome { return p.Run(slices.Concat(route.command, args)...) }
			out, got := run("./...").Expect(route.findings).Output, map[string][]string{}
			for _, match := range folderAndCheck.FindAllStringSubmatch(out, -1) {
				got[match[1]] = append(got[match[1]], match[2])
			}
			run("-fix", "./...").Expect(0)
			p.Run("go", "build", "./...").Expect(0)
			var fixable []string
			for _, folder := range folders {
				if !slices.Equal(got[folder], want) {
					t.Errorf("%s has %q in:\n%s", folder, got[folder], out)
				}
				if folder != "cgo" { // No driver can edit those files.
					fixable = append(fixable, "./"+folder)
				}
			}
			run(fixable...).Expect(0)
		})
	}
}
