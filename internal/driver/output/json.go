package output

import (
	"encoding/json"
	"io"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/driver/finding"
)

// A jsonFinding has the shape that singlechecker and go vet give to -json.
type jsonFinding struct {
	Category string         `json:"category,omitempty"`
	Posn     string         `json:"posn"`
	End      string         `json:"end"`
	Message  string         `json:"message"`
	Fixes    []*finding.Fix `json:"suggested_fixes,omitempty"`
	check.Row
}

// An object is a JSON object. It is only written, so it needs no type of its own.
type object = map[string]any

// JSON prints the findings by package and analyzer. A package that could not
// be checked has an error in place of its list.
func JSON(out io.Writer, analyzer string, findings []finding.Finding, failed []string) error {
	tree, lists := object{}, map[string][]jsonFinding{}
	for _, pkg := range failed {
		tree[pkg] = object{analyzer: object{"error": "analysis skipped due to errors in package"}}
	}
	for _, f := range findings {
		entry := jsonFinding{Category: f.Check, Posn: f.Start.String(), End: f.End.String(), Message: f.Message, Row: f.Row}
		if f.Fix != nil {
			entry.Fixes = append(entry.Fixes, f.Fix)
		}
		lists[f.Package] = append(lists[f.Package], entry)
		tree[f.Package] = object{analyzer: lists[f.Package]}
	}
	return encode(out, tree)
}

func encode(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "\t")
	return encoder.Encode(value)
}
