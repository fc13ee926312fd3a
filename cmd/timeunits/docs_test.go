package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/fixture"
)

func TestReadmeExample(t *testing.T) {
	root := fixture.At(t, fixture.Dir(".."))
	found := root.Run(timeunits, "./cmd/timeunits/testdata/copilot").Expect(3).Output
	if line := strings.TrimPrefix(found, root.Dir); !strings.Contains(root.Read("README.md"), line) {
		t.Errorf("the README does not show %q", line)
	}
}

// example matches the wrong code, its messages and the right code.
var example = regexp.MustCompile("(?s)```go\n(.*?)```\n```text\n(.*?)```\n```go\n(.*?)```")

// complete adds the package clause and the imports that an example needs.
func complete(code string) string {
	text := "package example\n"
	for name, path := range map[string]string{
		"flag": "flag", "fmt": "fmt", "http": "net/http", "rand": "math/rand/v2", "time": "time",
		"corev1": "k8s.io/api/core/v1", "metav1": "k8s.io/apimachinery/pkg/apis/meta/v1",
		"prometheus": "github.com/prometheus/client_golang/prometheus",
	} {
		if strings.Contains(code, name+".") {
			text += "import " + name + ` "` + path + "\"\n"
		}
	}
	return text + code
}

func TestExamplesOfTheChecks(t *testing.T) {
	page, modules := fixture.At(t, fixture.Dir("..")).Read("docs/checks.md"), fixture.At(t, fixture.Dir())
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
	for _, r := range p.Run(timeunits, "-enable=all", "./...").Expect(3).Reports() {
		got[r.File] += r.Message + "\n"
	}
	for file, messages := range want {
		if got[file] != messages {
			t.Errorf("%s gives\n%sbut the page shows\n%s", file, got[file], messages)
		}
	}
}
