package integration

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/fixture"
)

// The examples in docs/checks.md import real libraries.

// example matches the wrong code, its messages and the right code.
var example = regexp.MustCompile("(?s)```go\n(.*?)```\n```text\n(.*?)```\n```go\n(.*?)```")

// complete adds the package clause and the imports that an example needs.
func complete(code string) string {
	text := "package example\n"
	for name, path := range map[string]string{
		"flag": "flag", "fmt": "fmt", "http": "net/http", "rand": "math/rand/v2", "time": "time",
		"exec": "os/exec", "log": "log", "os": "os", "slog": "log/slog", "sql": "database/sql", "strconv": "strconv",
		"corev1": "k8s.io/api/core/v1", "metav1": "k8s.io/apimachinery/pkg/apis/meta/v1",
		"prometheus": "github.com/prometheus/client_golang/prometheus",
	} {
		if regexp.MustCompile(`\b` + name + `\.[A-Z]`).MatchString(code) {
			text += "import " + name + ` "` + path + "\"\n"
		}
	}
	return text + code
}

// This test is not parallel, since with -update it rewrites a page that others read.
func TestExamplesOfTheChecks(t *testing.T) {
	page, modules := fixture.At(t, fixture.Dir("..")).Read("docs/checks.md"), fixture.At(t, fixture.Dir("libraries"))
	p := fixture.NewProject(t, fixture.Files{"go.mod": modules.Read("go.mod"), "go.sum": modules.Read("go.sum")})
	want := map[string]string{}
	for _, c := range check.All() {
		_, section, _ := strings.Cut(page, "\n## "+c.Name+"\n")
		parts := example.FindStringSubmatch(section)
		if parts == nil || !strings.Contains(parts[2], "("+c.Name+")") {
			t.Fatalf("docs/checks.md has no example of %s", c.Name)
		}
		p.Write(fixture.Files{c.Name + "/wrong/x.go": complete(parts[1]), c.Name + "/right/x.go": complete(parts[3])})
		want[c.Name+"/wrong/x.go"], want[c.Name+"/right/x.go"] = parts[2], ""
	}
	got := map[string]string{}
	for _, r := range p.Run(timeunits(), "-cache=off", "-enable=all,unstated-unit", "./...").Expect(3).Reports() {
		if strings.HasPrefix(r.File, "unstated-unit/") || !strings.HasSuffix(r.Message, "(unstated-unit)") {
			got[r.File] += strings.ReplaceAll(r.Message, r.File, "x.go") + "\n"
		}
	}
	for file, messages := range want {
		switch {
		case got[file] == messages:
		case *update && messages != "" && got[file] != "":
			page = strings.Replace(page, "```text\n"+messages, "```text\n"+got[file], 1)
			fixture.At(t, fixture.Dir("..")).Write(fixture.Files{"docs/checks.md": page})
		default:
			t.Errorf("%s gives\n%sbut the page shows\n%s", file, got[file], messages)
		}
	}
}

var (
	goBlock = regexp.MustCompile("(?s)```go\n(.*?)```")
	// marked matches the confidence at the end of a line that must be reported.
	marked = regexp.MustCompile(`(?m) // (high|low)$`)
)

func TestFurtherKindsOfTheChecks(t *testing.T) {
	t.Parallel()
	page, modules := fixture.At(t, fixture.Dir("..")).Read("docs/checks.md"), fixture.At(t, fixture.Dir("libraries"))
	p := fixture.NewProject(t, fixture.Files{"go.mod": modules.Read("go.mod"), "go.sum": modules.Read("go.sum")})
	want := map[string]string{} // the check and the confidence, by file and line
	for section := range strings.SplitSeq(page, "\n## ") {
		name, _, _ := strings.Cut(section, "\n")
		for i, block := range goBlock.FindAllStringSubmatch(section, -1) {
			if !marked.MatchString(block[1]) {
				continue
			}
			file, source := fmt.Sprintf("%s/%d/x.go", name, i), complete(block[1])
			p.Write(fixture.Files{file: marked.ReplaceAllString(source, "")})
			for n, line := range strings.Split(source, "\n") {
				if mark := marked.FindStringSubmatch(line); mark != nil {
					want[fmt.Sprint(file, ":", n+1)] = name + ", " + mark[1]
				}
			}
		}
	}
	for _, r := range p.Run(timeunits(), "-cache=off", "-confidence=low", "./...").Expect(3).Reports() {
		name, confidence := strings.Trim(r.Message[strings.LastIndexByte(r.Message, '('):], "()"), "high"
		if strings.Contains(r.Message, "[low confidence]") {
			confidence = "low"
		}
		at := fmt.Sprint(r.File, ":", r.Line)
		if want[at] != name+", "+confidence {
			t.Errorf("%s gives %q, but the page says %q", at, r.Message, want[at])
		}
		delete(want, at)
	}
	for at, mark := range want {
		t.Errorf("%s is silent, but the page says %q", at, mark)
	}
}
