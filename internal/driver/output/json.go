package output

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/finding"
)

// A jsonFinding has the shape that singlechecker and go vet give to -json.
type jsonFinding struct {
	Category string         `json:"category,omitempty"`
	Posn     string         `json:"posn"`
	End      string         `json:"end"`
	Message  string         `json:"message"`
	Fixes    []*finding.Fix `json:"suggested_fixes,omitempty"`
	Related  []jsonReason   `json:"related,omitempty"`
}

type jsonReason struct {
	Posn    string `json:"posn"`
	End     string `json:"end"`
	Message string `json:"message"`
}

// An object is a JSON object. It is only written, so it needs no type of its own.
type object = map[string]any

// JSON prints the findings by package and analyzer. A package that could not
// be checked has an error in place of its list.
func JSON(out io.Writer, analyzer string, findings []finding.Finding, failed []string) error {
	byPackage := map[string][]jsonFinding{}
	for _, f := range findings {
		byPackage[f.Package] = append(byPackage[f.Package], toJSON(f))
	}
	tree := object{}
	for pkg, list := range byPackage {
		tree[pkg] = object{analyzer: list}
	}
	for _, pkg := range failed {
		// Under -files, two modules can have a package with the same import path.
		if byPackage[pkg] != nil {
			pkg += " [not checked]"
		}
		tree[pkg] = object{analyzer: object{"error": "analysis skipped due to errors in package"}}
	}
	return encode(out, tree)
}

func toJSON(f finding.Finding) jsonFinding {
	entry := jsonFinding{
		Category: f.Check,
		Posn:     printable(f.Start.String()),
		End:      printable(f.End.String()),
		Message:  printable(f.Message),
	}
	if f.Fix != nil {
		entry.Fixes = []*finding.Fix{{Message: printable(f.Fix.Message), Edits: f.Fix.Edits}}
	}
	for _, reason := range f.Reasons {
		entry.Related = append(entry.Related, jsonReason{
			Posn:    printable(reason.Start.String()),
			End:     printable(reason.End.String()),
			Message: printable(reason.Message),
		})
	}
	return entry
}

// encode prints a value as indented JSON. An edit must keep its exact text, so
// the unsafe characters that encoding/json lets through get JSON's own escapes.
func encode(out io.Writer, value any) error {
	encoded, err := json.MarshalIndent(value, "", "\t")
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, r := range string(encoded) {
		if r != '\n' && isUnsafe(r) {
			fmt.Fprintf(&text, `\u%04x`, r)
		} else {
			text.WriteRune(r)
		}
	}
	_, err = fmt.Fprintln(out, text.String())
	return err
}
