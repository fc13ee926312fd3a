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
	// A placeholder, perhaps with the column that it is assigned to or compared
	// with, and with an operator before or after it.
	sqlPlaceholder = regexp.MustCompile("(?:(\\w+)[`\"]?\\s*[<>]?=\\s*|([-+*/%|]\\s*))?(\\?|\\$\\d+)(\\s*[-+*/%|:])?")
	sqlName        = regexp.MustCompile("^\\s*(?:\\w+\\.)?[`\"]?(\\w+)[`\"]?\\s*$")
)

// A Binding is the column that an argument of an SQL statement is meant for.
type Binding struct {
	Column   string
	Computed bool // the argument is only an operand of the column's value
}

// BoundColumns returns the binding of each argument of an SQL statement, by its
// index. It is empty for any other text.
func BoundColumns(query string) map[int]Binding {
	if !MayName(query) || !sqlVerb.MatchString(query) {
		return nil
	}
	var inserted []string
	values := len(query)
	if match := sqlInsert.FindStringSubmatchIndex(query); match != nil {
		inserted, values = columnNames(query[match[2]:match[3]]), match[1]
	}
	columns := map[int]Binding{}
	for i, match := range sqlPlaceholder.FindAllStringSubmatchIndex(query, -1) {
		if number, err := strconv.Atoi(query[match[6]+1 : match[7]]); err == nil {
			i = number - 1
		}
		computed := match[4] >= 0 || match[8] >= 0
		switch before := query[min(values, match[0]):match[0]]; {
		case match[2] >= 0:
			columns[i] = Binding{query[match[2]:match[3]], computed}
		case match[0] >= values && !strings.ContainsAny(before, "()'") && strings.Count(before, ",") < len(inserted):
			columns[i] = Binding{inserted[strings.Count(before, ",")], computed}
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
