package clue

import (
	"regexp"
	"strings"
)

var (
	refusal    = regexp.MustCompile(`non[- ]?negative|(not|n't|never) be negative|not be (below zero|less than (zero|0))|must be (a )?positive`)
	negative   = regexp.MustCompile(`negative|(^| )-1( |$)`)
	invalidity = regexp.MustCompile(`invalid|error|not allowed|reject|illegal|never|not negative`)
)

// Sign reads what a comment or help text says of negative values: that the
// number may be one, as a sentinel, or that it must not.
func Sign(text string) (allowed, refused bool) {
	text = strings.Join(strings.Fields(strings.ToLower(text)), " ")
	if refusal.MatchString(text) {
		return false, !strings.Contains(text, "-1")
	}
	for sentence := range strings.SplitSeq(text, ". ") {
		allowed = allowed || negative.MatchString(sentence) && !invalidity.MatchString(sentence)
	}
	return allowed, false
}
