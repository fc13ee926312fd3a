package clue

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	// sqlStatement matches the first word of a statement.
	sqlStatement = regexp.MustCompile(`(?i)^\s*(select|insert|replace|update|delete|with)\s`)

	// sqlInsert matches the columns of an INSERT, up to the bracket that opens its values.
	sqlInsert = regexp.MustCompile(`(?is)\(([^()]*)\)\s*values\s*\(`)

	// sqlSelect matches the list between SELECT and FROM.
	sqlSelect = regexp.MustCompile(`(?is)^\s*select\s(.*?)\sfrom\s`)

	// sqlPlaceholder matches ? or $1. Its groups are the column that it is assigned to or
	// compared with, an operator before it, the placeholder itself, and an operator after it.
	sqlPlaceholder = regexp.MustCompile(
		"(?:(\\w+)[`\"]?\\s*[<>]?=\\s*|([-+*/%|]\\s*))?(\\?|\\$\\d+)(\\s*[-+*/%|:])?")

	// sqlColumn matches the name of a column, which may be quoted or follow that of its table.
	sqlColumn = regexp.MustCompile("^\\s*(?:\\w+\\.)?[`\"]?(\\w+)[`\"]?\\s*$")
)

// A Binding is the column that an argument of an SQL statement is meant for.
type Binding struct {
	Column   string
	Computed bool // The argument is only an operand of the column's value, as in length_ms = ? - began.
}

// BoundColumns returns the binding of each argument of an SQL statement, by its
// index. It is empty for any other text. It reads these two forms:
//
//	UPDATE jobs SET wait_ms = ? WHERE id = ?
//	INSERT INTO jobs (id, wait_ms) VALUES ($1, $2)
func BoundColumns(query string) map[int]Binding {
	if !MayName(query) || !sqlStatement.MatchString(query) {
		return nil
	}
	var inserted []string
	valuesStart := len(query)
	if match := sqlInsert.FindStringSubmatchIndex(query); match != nil {
		inserted, valuesStart = columnNames(submatch(query, match, 1)), match[1]
	}

	bindings := map[int]Binding{}
	for arg, match := range sqlPlaceholder.FindAllStringSubmatchIndex(query, -1) {
		column, placeholder := submatch(query, match, 1), submatch(query, match, 3)
		if number, err := strconv.Atoi(placeholder[1:]); err == nil {
			arg = number - 1
		}
		isComputed := submatch(query, match, 2) != "" || submatch(query, match, 4) != ""
		if column != "" {
			bindings[arg] = Binding{column, isComputed}
			continue
		}
		if match[0] < valuesStart {
			continue
		}

		// Commas give the position among the values, unless a call or a string may hold some.
		earlierValues := query[valuesStart:match[0]]
		position := strings.Count(earlierValues, ",")
		if !strings.ContainsAny(earlierValues, "()'") && position < len(inserted) {
			bindings[arg] = Binding{inserted[position], isComputed}
		}
	}
	return bindings
}

// submatch returns the text of a group of a regular expression, or "" if it took no part in the match.
func submatch(text string, match []int, group int) string {
	start, end := match[2*group], match[2*group+1]
	if start < 0 {
		return ""
	}
	return text[start:end]
}

// SelectedColumns returns the columns of a plain SELECT, with "" for an expression.
func SelectedColumns(query string) []string {
	match := sqlSelect.FindStringSubmatch(query)

	// A call, a star or a string leaves the positions of the columns unknown.
	if match == nil || strings.ContainsAny(match[1], "(*'") {
		return nil
	}
	return columnNames(match[1])
}

// columnNames returns the name of each item of a list, or "" for one that is no plain column.
func columnNames(list string) []string {
	items := strings.Split(list, ",")
	names := make([]string, len(items))
	for i, item := range items {
		if match := sqlColumn.FindStringSubmatch(item); match != nil {
			names[i] = match[1]
		}
	}
	return names
}
