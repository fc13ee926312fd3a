package output

import (
	"encoding/json"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/driver/finding"
)

func TestSARIFKeepsCodeAsTextAndLinksToReasons(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "a.go")
	if err := os.WriteFile(file, []byte("package a\n\nvar x int\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	at := token.Position{Filename: file, Line: 3, Column: 5}
	f := finding.Finding{Check: "wrong-unit", Message: "T{0}.D[1] is wrong", Start: at, Reasons: []finding.Reason{
		{Message: "in a template", Start: token.Position{Filename: filepath.Join(dir, "gone.tmpl"), Line: 1}},
		{Message: "x is {0}", Start: at},
	}}
	var out strings.Builder
	log := SARIF{Root: baseAt(dir), Sources: NewSources([]string{file})}
	if err := log.Print(&out, []finding.Finding{f}, nil); err != nil {
		t.Fatal(err)
	}
	type message struct{ Text string }
	var got struct {
		Runs []struct {
			Results []struct {
				Message          message
				RelatedLocations []struct{ Message message }
			}
		}
	}
	if err := json.Unmarshal([]byte(out.String()), &got); err != nil {
		t.Fatal(err)
	}
	result := got.Runs[0].Results[0]
	if want := "T{{0}}.D\\[1\\] is wrong\nin a template\n[x is {{0}}](1)"; result.Message.Text != want {
		t.Errorf("got the message %q, want %q", result.Message.Text, want)
	}
	if related := result.RelatedLocations; len(related) != 1 || related[0].Message.Text != "x is {{0}}" {
		t.Errorf("got the related locations %+v", related)
	}
}
