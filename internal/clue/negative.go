package clue

import (
	"regexp"
	"strings"
)

var (
	// refusal matches a rule such as "must not be negative".
	refusal = regexp.MustCompile(`non[- ]?negative|(not|n't|never) be negative|` +
		`not be (below zero|less than (zero|0))|must be (a )?positive`)

	// negative matches a mention of negative values, such as "-1 waits for ever".
	negative = regexp.MustCompile(`negative|(^| )-1( |$)`)

	// invalidity matches a sentence that mentions them only to rule them out.
	invalidity = regexp.MustCompile(`invalid|error|not allowed|reject|illegal|never|not negative`)
)

// Sign reads what a comment or help text says of negative values: that the
// number may be one, as a marker, or that it must not.
func Sign(text string) (allowed, refused bool) {
	text = strings.Join(strings.Fields(strings.ToLower(text)), " ")
	if refusal.MatchString(text) {
		// "It must be positive, or -1 for no limit" refuses only some negative values.
		return false, !strings.Contains(text, "-1")
	}
	for sentence := range strings.SplitSeq(text, ". ") {
		if negative.MatchString(sentence) && !invalidity.MatchString(sentence) {
			return true, false
		}
	}
	return false, false
}
