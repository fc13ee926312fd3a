package clue

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	sqlVerb   = regexp.MustCompile(`(?i)^\s*(select|insert|replace|update|delete|with)\s`)
	sqlInsert = regexp.MustCompile(`(?is)\(([^()]*)\)\s*values\s*\(`)
	sqlSelect = regexp.MustCompile(`(?is)^\s*select\s(.*?)\sfrom\s`)
	// A placeholder, perhaps with the column that it is assigned to or compared with.
	sqlPlaceholder = regexp.MustCompile("(?:(\\w+)[`\"]?\\s*[<>]?=\\s*)?(\\?|\\$\\d+)(\\s*[*/:])?")
	sqlName        = regexp.MustCompile("^\\s*(?:\\w+\\.)?[`\"]?(\\w+)[`\"]?\\s*$")
)

// BoundColumns returns the column that each argument of an SQL statement goes
// into, by its index. It is empty for any other text.
func BoundColumns(query string) map[int]string {
	if !MayName(query) || !sqlVerb.MatchString(query) {
		return nil
	}
	var inserted []string
	values := len(query)
	if match := sqlInsert.FindStringSubmatchIndex(query); match != nil {
		inserted, values = columnNames(query[match[2]:match[3]]), match[1]
	}
	columns := map[int]string{}
	for i, match := range sqlPlaceholder.FindAllStringSubmatchIndex(query, -1) {
		if number, err := strconv.Atoi(query[match[4]+1 : match[5]]); err == nil {
			i = number - 1
		}
		switch before := query[min(values, match[0]):match[0]]; {
		case match[6] >= 0: // the statement scales or casts it
		case match[2] >= 0:
			columns[i] = query[match[2]:match[3]]
		case match[0] >= values && !strings.ContainsAny(before, "()'") && strings.Count(before, ",") < len(inserted):
			columns[i] = inserted[strings.Count(before, ",")]
		}
	}
	return columns
}

// SelectedColumns returns the columns of a plain SELECT, with "" for an expression.
func SelectedColumns(query string) []string {
	if match := sqlSelect.FindStringSubmatch(query); match != nil && !strings.ContainsAny(match[1], "(*'") {
		return columnNames(match[1])
	}
	return nil
}

func columnNames(list string) []string {
	names := strings.Split(list, ",")
	for i, item := range names {
		if names[i] = ""; sqlName.MatchString(item) {
			names[i] = sqlName.FindStringSubmatch(item)[1]
		}
	}
	return names
}
