package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

func TestReadmeExample(t *testing.T) {
	t.Parallel()
	const copilot = "./cmd/timeunits/testdata/copilot"
	root := fixture.At(t, fixture.Dir(".."))
	shown := example.FindStringSubmatch(root.Read("README.md"))
	if shown == nil {
		t.Fatal("the README has no example")
	}
	root.Run(timeunits, "-cache=off", copilot).Expect(3, shown[2])
	mended, _, _ := strings.Cut(shown[3], " //")
	root.Run(timeunits, "-cache=off", "-diff", copilot).Expect(0, "\n-\t"+shown[1], "\n+\t"+mended+"\n")
}

// example matches the wrong code, its messages and the right code.
var example = regexp.MustCompile("(?s)```go\n(.*?)```\n```text\n(.*?)```\n```go\n(.*?)```")
