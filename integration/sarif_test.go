package integration

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/fixture"
)

type (
	sarifRun struct {
		Tool struct {
			Driver struct {
				Rules []struct {
					ID                    string
					FullDescription, Help struct{ Text string }
				}
			}
		}
		Invocations []struct{ ExecutionSuccessful bool }
		Results     []struct {
			RuleID                      string
			RuleIndex                   int
			Message                     struct{ Text string }
			Locations, RelatedLocations []struct{ PhysicalLocation sarifPlace }
		}
	}
	sarifPlace struct {
		ArtifactLocation struct{ URI string }
		Region           struct{ StartLine, StartColumn int }
	}
)

// validSARIF checks a log against the schema that OASIS publishes, of which
// gosec, a dependency of golangci-lint, ships a copy.
func validSARIF(t *testing.T, text string) sarifRun {
	t.Helper()
	const gosec = "github.com/securego/gosec/v2"
	here := fixture.At(t, fixture.Dir("..", "integration"))
	here.Run("go", "mod", "download", gosec).Expect(0)
	dir := strings.TrimSpace(here.Run("go", "list", "-m", "-f={{.Dir}}", gosec).Expect(0).Stdout)
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(filepath.Join(dir, "report", "sarif", "testdata", "sarif-schema-2.1.0.json"))
	if err != nil {
		t.Fatal(err)
	}
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err == nil {
		err = schema.Validate(value)
	}
	var log struct{ Runs []sarifRun }
	if err != nil || json.Unmarshal([]byte(text), &log) != nil || len(log.Runs) != 1 {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return log.Runs[0]
}

func TestSARIF(t *testing.T) {
	t.Parallel()
	repository := fixture.NewProject(t, fixture.Files{
		"my module/go.mod":     fixture.GoMod,
		"my module/api/api.go": "package api\n\n// Wait takes n in seconds.\nfunc Wait(n int) {}\n",
		"my module/use.go":     "package m\n\nimport \"time\"\nimport \"m/api\"\n\nfunc f(d time.Duration) { /* 时间 */ api.Wait(int(d)) }\n",
	})
	initGit(repository)
	p := repository.In("my module")
	sarif := func(code int, pattern string) sarifRun {
		return validSARIF(t, p.Run(timeunits(), "-format=sarif", pattern).Expect(code).Stdout)
	}

	run := sarif(0, "./...")
	if len(run.Results) != 1 || len(run.Tool.Driver.Rules) != len(check.All()) || !run.Invocations[0].ExecutionSuccessful {
		t.Fatalf("got %+v", run)
	}
	result := run.Results[0]
	if result.RuleID != "duration-as-number" || run.Tool.Driver.Rules[result.RuleIndex].ID != result.RuleID {
		t.Errorf("got %+v", result)
	}
	for _, rule := range run.Tool.Driver.Rules { // GitHub requires both.
		if rule.FullDescription.Text == "" || !strings.Contains(rule.Help.Text, "("+rule.ID+")") {
			t.Errorf("the rule %+v lacks a description, or help with an example", rule)
		}
	}
	// GitHub shows the first line as the title, and a related location only if the message links to it.
	title, reasons, _ := strings.Cut(result.Message.Text, "\n")
	for i := range result.RelatedLocations {
		if !strings.HasSuffix(title, "(duration-as-number)") || !strings.Contains(reasons, fmt.Sprintf("](%d)", i+1)) {
			t.Errorf("no link to the reason %d in %q", i+1, result.Message.Text)
		}
	}
	// The path starts at the top of the repository, and the column counts characters.
	if at := result.Locations[0].PhysicalLocation; at.ArtifactLocation.URI != "my%20module/use.go" || at.Region.StartLine != 6 || at.Region.StartColumn != 45 {
		t.Errorf("the finding is at %+v", at)
	}
	if !slices.ContainsFunc(result.RelatedLocations, func(l struct{ PhysicalLocation sarifPlace }) bool {
		return l.PhysicalLocation.ArtifactLocation.URI == "my%20module/use.go"
	}) {
		t.Errorf("no reason has a position in use.go: %+v", result.RelatedLocations)
	}

	if clean := sarif(0, "./api"); len(clean.Results) != 0 {
		t.Errorf("a clean package gave %+v", clean.Results)
	}
	p.Write(fixture.Files{"api/broken.go": "package api\n\nvar _ = missing\n"})
	if sarif(1, "./...").Invocations[0].ExecutionSuccessful {
		t.Error("a run on code that does not compile is marked as successful")
	}
}

// GitHub refuses a whole log for one location without a file.
func TestSARIFHasAFileForEachLocation(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{
		"go.mod": fixture.GoMod,
		"rule/rule.go": "package rule\n\nimport \"time\"\n\n" +
			"func f(d time.Duration) Rule { return Rule{HoldSeconds: int64(d)} }\n\n" +
			"//line parser.y:10\ntype Rule struct{ HoldSeconds int64 }\n",
	})
	for _, grammar := range []fixture.Files{nil, {"rule/parser.y": strings.Repeat("rule\n", 10)}} {
		p.Write(grammar)
		results := validSARIF(t, p.Run(timeunits(), "-format=sarif", "./...").Expect(0).Stdout).Results
		if len(results) != 1 || strings.Count(results[0].Message.Text, "HoldSeconds") < 2 {
			t.Fatalf("want one finding with its reasons, got %+v", results)
		}
		for _, related := range results[0].RelatedLocations {
			p.Read(related.PhysicalLocation.ArtifactLocation.URI) // That fails unless the file exists.
		}
	}
}
