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
)

// internalError is the rule of a finding that belongs to no check.
var internalError = check.Check{Name: "internal-error", Summary: "a package could not be checked"}

// sourceRoot is the customary name for the folder that a log's paths start from.
const sourceRoot = "%SRCROOT%"

// A SARIF prints a log in the format SARIF 2.1.0.
type SARIF struct {
	Tool, Version string
	Root          Base // the folder that the paths start from
	Sources       Sources
}

// Print prints the findings. Errors, such as code that does not compile, mark the run as failed.
func (s SARIF) Print(out io.Writer, findings []finding.Finding, errors []string) error {
	// The schema wants an empty list where there is nothing, and never null.
	rules, results, notifications := []object{}, []object{}, []object{}
	checks := check.All()
	for _, f := range findings {
		name := cmp.Or(f.Check, internalError.Name)
		index := slices.IndexFunc(checks, func(c check.Check) bool { return c.Name == name })
		if index < 0 {
			index = len(checks)
			checks = append(checks, internalError)
		}
		results = append(results, s.result(f, checks[index].Name, index))
	}
	for _, c := range checks {
		rules = append(rules, rule(c))
	}
	for _, text := range errors {
		notifications = append(notifications, object{"level": "error", "message": message(printableLines(text))})
	}
	invocation := object{"executionSuccessful": len(errors) == 0, "toolExecutionNotifications": notifications}
	rootURI := strings.TrimSuffix(fileURI(s.Root.Dir()), "/") + "/"
	return encode(out, object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":               object{"driver": object{"name": s.Tool, "version": s.Version, "rules": rules}},
			"invocations":        []object{invocation},
			"originalUriBaseIds": object{sourceRoot: object{"uri": rootURI}},
			"columnKind":         "utf16CodeUnits",
			"results":            results,
		}},
	})
}

// rule describes a check, with its section of the manual as the help.
func rule(c check.Check) object {
	markdown, text := Manual(c.Name)
	return object{
		"id":               c.Name,
		"shortDescription": message(c.Summary),
		"fullDescription":  message("Reports where " + c.Summary + "."),
		"help":             object{"text": cmp.Or(text, c.Summary), "markdown": cmp.Or(markdown, c.Summary)},
	}
}

// result describes a finding, with a related location for each reason. GitHub shows
// such a location only if the message links to it, so each reason is a line of the
// message too.
func (s SARIF) result(f finding.Finding, rule string, ruleIndex int) object {
	lines := []string{escapeLinks(printable(f.Message))}
	related := []object{}
	for _, reason := range f.Reasons {
		text := printable(reason.Message)
		// GitHub refuses a whole log for one location without a file, and a //line comment may name none.
		if s.Sources.lines(reason.Start.Filename) == nil {
			lines = append(lines, escapeLinks(text))
			continue
		}
		id := len(related) + 1
		lines = append(lines, fmt.Sprintf("[%s](%d)", escapeLinks(text), id))
		related = append(related, object{
			"id":               id,
			"message":          message(escapeLinks(text)),
			"physicalLocation": s.location(reason.Start, reason.End),
		})
	}
	return object{
		"ruleId":           rule,
		"ruleIndex":        ruleIndex,
		"level":            "warning",
		"message":          message(strings.Join(lines, "\n")),
		"locations":        []object{{"physicalLocation": s.location(f.Start, f.End)}},
		"relatedLocations": related,
	}
}

func (s SARIF) location(start, end token.Position) object {
	artifact := object{"uri": fileURI(start.Filename)}
	if short := s.Root.Short(start.Filename); !filepath.IsAbs(short) {
		relative := url.URL{Path: filepath.ToSlash(short)}
		artifact = object{"uri": relative.String(), "uriBaseId": sourceRoot}
	}
	return object{"artifactLocation": artifact, "region": s.region(start, end)}
}

// region gives as much of a range as can be found in its file, and at least a line.
func (s SARIF) region(start, end token.Position) object {
	region := object{"startLine": max(start.Line, 1)}
	startColumn, ok := s.column(start)
	if !ok {
		return region
	}
	region["startColumn"] = startColumn
	isRange := end.Filename == start.Filename && end.Offset > start.Offset
	if endColumn, ok := s.column(end); ok && isRange {
		region["endLine"], region["endColumn"] = end.Line, endColumn
	}
	return region
}

// column counts as SARIF does, in UTF-16 code units. Go counts bytes.
func (s SARIF) column(at token.Position) (int, bool) {
	before, ok := s.Sources.before(at)
	return len(utf16.Encode([]rune(before))) + 1, ok
}

func fileURI(path string) string {
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	return uri.String()
}

// message returns a message object. Its braces are doubled, since SARIF takes {0} for a placeholder.
func message(text string) object {
	return object{"text": strings.NewReplacer("{", "{{", "}", "}}").Replace(text)}
}

// escapeLinks keeps code such as delays[i](2) from being read as a link.
func escapeLinks(text string) string {
	return strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
}
