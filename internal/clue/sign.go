package clue

import "strings"

var (
	refusals = []string{
		"non-negative", "nonnegative", "non negative", "not be negative", "n't be negative", "never be negative",
		"not be below zero", "not be less than zero", "not be less than 0", "must be positive", "must be a positive",
	}
	invalidities = []string{"invalid", "error", "not allowed", "reject", "illegal", "never", "not negative"}
)

// Sign reads what a comment or help text says of negative values: that the
// number may be one, as a sentinel, or that it must not.
func Sign(text string) (allowed, refused bool) {
	text = strings.Join(strings.Fields(strings.ToLower(text)), " ")
	if containsAny(text, refusals) {
		return false, !strings.Contains(text, "-1")
	}
	for sentence := range strings.SplitSeq(text, ". ") {
		mentioned := strings.Contains(sentence, "negative") || strings.Contains(" "+sentence+" ", " -1 ")
		allowed = allowed || mentioned && !containsAny(sentence, invalidities)
	}
	return allowed, false
}

func containsAny(text string, phrases []string) bool {
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			return true
		}
	}
	return false
}
