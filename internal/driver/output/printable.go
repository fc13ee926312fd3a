package output

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Messages, file names, errors and excerpts all quote the code that is checked,
// which may be a stranger's. An escape sequence in a comment must not reach the
// terminal, nor may U+202E turn a line around on the screen.

// isUnsafe reports whether a character can move the cursor, send a command to a
// terminal, or change the order in which text is shown. A tab does none of these.
func isUnsafe(r rune) bool {
	return r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// printable spells each unsafe character of one line as Go would, such as \x1b or \u202e.
func printable(line string) string {
	var text strings.Builder
	for _, r := range strings.ToValidUTF8(line, string(utf8.RuneError)) {
		if isUnsafe(r) {
			text.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			text.WriteRune(r)
		}
	}
	return text.String()
}

// printableLines is like printable, for a text that may have several lines.
func printableLines(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	return strings.Join(lines, "\n")
}
