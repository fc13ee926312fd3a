package clue

import (
	"slices"
	"strings"
)

// openings holds the first two bytes of all that MayName looks for, as a set of
// second bytes for each first. Five bits of a byte tell the letters apart in
// either case.
var openings = func() (pairs [32]uint32) {
	for _, start := range slices.Concat(stems, []string{"ms", "us", "ns", `s"`, "s,"}) {
		pairs[start[0]%32] |= 1 << (start[1] % 32)
	}
	return pairs
}()

// MayName is a quick test that is true of every name in which this package can
// find a unit. It lets callers skip most code unread.
func MayName(text string) bool {
	if last := len(text) - 1; last > 2 && (text[last] == 'S' && isLower(text, last-1) || text[last]|' ' == 's' && text[last-1] == '_') {
		return true
	}
	for i := 0; i+1 < len(text); i++ {
		if openings[text[i]%32]&(1<<(text[i+1]%32)) != 0 && (isShortWord(text, i) || startsStem(text, i) || endsQuotedKey(text, i)) {
			return true
		}
	}
	return false
}

// isShortWord reports whether ms, us or ns may be a word of its own at text[i].
func isShortWord(text string, i int) bool {
	first := text[i] | ' '
	if first != 'm' && first != 'n' && (first != 'u' || i <= 2) || text[i+1]|' ' != 's' || isLower(text, i+2) {
		return false
	}
	if isLower(text, i) {
		return !isLower(text, i-1) && !isUpper(text, i-1)
	}
	return !isUpper(text, i-1) || isLower(text, i+1)
}

// startsStem reports whether one of the stems starts at text[i]. That in
// parseCall spans two words, and those in secret, secure and section go on wrong.
func startsStem(text string, i int) bool {
	return slices.ContainsFunc(stems, func(stem string) bool {
		end := i + len(stem)
		return end <= len(text) && text[i]|' ' == stem[0] && strings.EqualFold(text[i:end], stem) &&
			(!isLower(text, end-2) || !isUpper(text, end-1)) &&
			(stem != "sec" || end == len(text) || !strings.Contains("rut", text[end:end+1]))
	})
}

// endsQuotedKey reports whether text[i] is the s of "timeout_s", in a string or a tag.
func endsQuotedKey(text string, i int) bool {
	return i > 2 && text[i-1] == '_' && text[i]|' ' == 's' && (text[i+1] == '"' || text[i+1] == ',')
}

func isUpper(text string, i int) bool { return i >= 0 && 'A' <= text[i] && text[i] <= 'Z' }

func isLower(text string, i int) bool {
	return i >= 0 && i < len(text) && 'a' <= text[i] && text[i] <= 'z'
}
