package output

import (
	"cmp"
	"fmt"
	"go/token"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/driver/finding"
	"github.com/timeunits/timeunits/internal/driver/gotool"
)

// internalError is the rule of a finding that belongs to no check.
var internalError = check.Check{Name: "internal-error", Summary: "a package could not be checked"}

// sourceRoot is the customary name for the folder that a log's paths start from.
const sourceRoot = "%SRCROOT%"

// A sarifLog knows what is needed to name a place.
type sarifLog struct {
	root  Base
	files sources
}

// SARIF prints the findings as a SARIF 2.1.0 log, with paths that start from
// root. Problems, such as code that does not compile, mark the run as failed.
func SARIF(out io.Writer, name, version string, root Base, findings []finding.Finding, problems []string) error {
	log := sarifLog{root, sources{}}
	rules, results, notifications := []object{}, []object{}, []object{}
	checks := check.All()
	for _, f := range findings {
		index := slices.IndexFunc(checks, func(c check.Check) bool { return c.Name == cmp.Or(f.Check, internalError.Name) })
		if index < 0 {
			index, checks = len(checks), append(checks, internalError)
		}
		results = append(results, log.result(f, checks[index].Name, index))
	}
	for _, c := range checks {
		markdown, text := Manual(c.Name)
		rules = append(rules, object{
			"id": c.Name, "shortDescription": message(c.Summary), "fullDescription": message("Reports where " + c.Summary + "."),
			"help": object{"text": cmp.Or(text, c.Summary), "markdown": cmp.Or(markdown, c.Summary)},
		})
	}
	for _, problem := range problems {
		notifications = append(notifications, object{"level": "error", "message": message(problem)})
	}
	return encode(out, object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":               object{"driver": object{"name": name, "version": version, "rules": rules}},
			"invocations":        []object{{"executionSuccessful": len(problems) == 0, "toolExecutionNotifications": notifications}},
			"originalUriBaseIds": object{sourceRoot: object{"uri": strings.TrimSuffix(fileURI(root.Dir()), "/") + "/"}},
			"columnKind":         "utf16CodeUnits",
			"results":            results,
		}},
	})
}

// result gives the reasons of a finding where GitHub shows them: each is a line of
// the message, with a link to its related location if it has a file.
func (log sarifLog) result(f finding.Finding, rule string, index int) object {
	escape := strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace
	lines, related := strings.Split(finding.RenamePlaces(f.Message, log.root.Short), "\n"), []object{}
	for i, line := range lines {
		place, text := finding.SplitStep(line)
		place.Filename = gotool.Within(log.root.Dir(), place.Filename)
		if lines[i] = escape(text); log.files.lines(place.Filename) != nil {
			related = append(related, object{"id": len(related) + 1, "message": message(text), "physicalLocation": log.location(place, place)})
			lines[i] = fmt.Sprintf("[%s](%d)", lines[i], len(related))
		}
	}
	return object{
		"ruleId": rule, "ruleIndex": index, "level": "warning", "message": message(strings.Join(lines, "\n")),
		"locations":        []object{{"physicalLocation": log.location(f.Start, f.End)}},
		"relatedLocations": related,
	}
}

func (log sarifLog) location(start, end token.Position) object {
	artifact := object{"uri": fileURI(start.Filename)}
	if short := log.root.Short(start.Filename); !filepath.IsAbs(short) {
		artifact = object{"uri": (&url.URL{Path: filepath.ToSlash(short)}).String(), "uriBaseId": sourceRoot}
	}
	region := object{"startLine": max(start.Line, 1)}
	if column, ok := log.column(start); ok {
		region["startColumn"] = column
		if column, ok := log.column(end); ok && end.Filename == start.Filename && end.Offset > start.Offset {
			region["endLine"], region["endColumn"] = end.Line, column
		}
	}
	return object{"artifactLocation": artifact, "region": region}
}

// column counts as SARIF does, in UTF-16 code units. Go counts bytes.
func (log sarifLog) column(at token.Position) (int, bool) {
	before, ok := log.files.before(at.Filename, at.Line, at.Column)
	return len(utf16.Encode([]rune(before))) + 1, ok
}

func fileURI(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func message(text string) object { return object{"text": text} }
