package output

import (
	"encoding/json"
	"io"

	"github.com/timeunits/timeunits/internal/driver/finding"
)

// These types have the shape that singlechecker and go vet give to -json.
type (
	jsonFinding struct {
		Category string    `json:"category,omitempty"`
		Posn     string    `json:"posn"`
		End      string    `json:"end"`
		Message  string    `json:"message"`
		Fixes    []jsonFix `json:"suggested_fixes,omitempty"`
	}
	jsonFix struct {
		Message string     `json:"message"`
		Edits   []jsonEdit `json:"edits"`
	}
	jsonEdit struct {
		Filename string `json:"filename"`
		Start    int    `json:"start"`
		End      int    `json:"end"`
		New      string `json:"new"`
	}
)

// JSON prints the findings by package and analyzer. A package that could not
// be checked has an error in place of its list.
func JSON(out io.Writer, analyzer string, findings []finding.Finding, failed []string) error {
	lists := map[string][]jsonFinding{}
	for _, f := range findings {
		entry := jsonFinding{Category: f.Check, Posn: f.Start.String(), End: f.End.String(), Message: f.Message}
		if f.Fix != nil {
			fix := jsonFix{Message: f.Fix.Message}
			for _, e := range f.Fix.Edits {
				fix.Edits = append(fix.Edits, jsonEdit{e.File, e.Start, e.End, e.New})
			}
			entry.Fixes = []jsonFix{fix}
		}
		lists[f.Package] = append(lists[f.Package], entry)
	}
	tree := map[string]map[string]any{}
	for _, pkg := range failed {
		tree[pkg] = map[string]any{analyzer: map[string]string{"error": "analysis skipped due to errors in package"}}
	}
	for pkg, list := range lists {
		tree[pkg] = map[string]any{analyzer: list}
	}
	return encode(out, tree)
}

func encode(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "\t")
	return encoder.Encode(value)
}
