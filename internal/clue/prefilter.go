package clue

import (
	"slices"
	"strings"
)

// The prefilters look at every identifier, comment and string of a program, so they
// work on bytes and do not allocate. Each may be true of a text that has no unit.

// MayComment is a prefilter that is true of every text in which Comment finds a unit.
func MayComment(text string) bool {
	if MayName(text) || strings.Contains(text, "(s)") {
		return true
	}
	return strings.Contains(text, "秒") || strings.Contains(text, "单位") // "second" and "unit" in Chinese
}

// MayFormat is a prefilter for the suffixes that MayName does not cover, such as the s of "%ds".
// It is true of every text in which Suffix finds a unit, at its start or after a verb.
func MayFormat(text string) bool {
	text = strings.Trim(text, "\"`")
	for !Suffix(text).Known() {
		_, rest, hasVerb := strings.Cut(text, "%")
		rest = strings.TrimLeft(rest, verbFlags)
		if !hasVerb || rest == "" {
			return false
		}
		text = rest[1:] // Skip the letter of the verb.
	}
	return true
}

// verbFlags may stand between a % and its letter.
const verbFlags = "+-# 0123456789.*[]"

// MayName is a prefilter that is true of every name in which this package can
// find a unit. It lets callers skip most code unread.
func MayName(text string) bool {
	if endsInLetterS(text) {
		return true
	}
	for i := 0; i+1 < len(text); i++ {
		if openings[text[i]%32]&(1<<(text[i+1]%32)) == 0 {
			continue
		}
		if isShortWord(text, i) || startsStem(text, i) || endsQuotedKey(text, i) {
			return true
		}
	}
	return false
}

// openings holds the first two bytes of all that MayName looks for, as a set of
// second bytes for each first. Five bits of a byte tell the letters apart in
// either case.
var openings = func() (pairs [32]uint32) {
	for _, start := range slices.Concat(stems, []string{"ms", "us", "ns", `s"`, "s,"}) {
		pairs[start[0]%32] |= 1 << (start[1] % 32)
	}
	return pairs
}()

// endsInLetterS reports whether the last word of a name is the s of delayS or delay_s.
func endsInLetterS(text string) bool {
	last := len(text) - 1
	if last <= 2 || toLower(text[last]) != 's' {
		return false
	}
	return text[last-1] == '_' || isUpper(text, last) && isLower(text, last-1)
}

// endsQuotedKey reports whether text[i] is the s of "timeout_s", in a string or a tag.
func endsQuotedKey(text string, i int) bool {
	if i <= 2 || text[i-1] != '_' || toLower(text[i]) != 's' {
		return false
	}
	return text[i+1] == '"' || text[i+1] == ','
}

// isShortWord reports whether ms, us or ns may be a word of its own at text[i].
func isShortWord(text string, i int) bool {
	if toLower(text[i+1]) != 's' || isLower(text, i+2) {
		return false
	}
	// The word us is a unit only after another word, as in latency_us.
	first := toLower(text[i])
	isPrefix := first == 'm' || first == 'n' || first == 'u' && i > 2
	if !isPrefix {
		return false
	}
	if isLower(text, i) {
		return !isLower(text, i-1) && !isUpper(text, i-1) // wait_ms, but not items
	}
	return !isUpper(text, i-1) || isLower(text, i+1) // waitMS and TTLMs, but not ITEMS
}

// startsStem reports whether one of the stems starts at text[i].
func startsStem(text string, i int) bool {
	for _, stem := range stems {
		if !hasWordAt(text, i, stem) {
			continue
		}
		end := i + len(stem)

		// The "seC" of parseCall spans two words, and secret, secure and section are other words.
		spansTwoWords := isLower(text, end-2) && isUpper(text, end-1)
		isOtherWord := stem == "sec" && end < len(text) && strings.Contains("rut", text[end:end+1])
		if !spansTwoWords && !isOtherWord {
			return true
		}
	}
	return false
}

// hasWordAt reports whether a lower-case word starts at text[i], in any case.
func hasWordAt(text string, i int, word string) bool {
	end := i + len(word)
	return end <= len(text) && toLower(text[i]) == word[0] && strings.EqualFold(text[i:end], word)
}

// toLower returns the lower case of an ASCII letter. It makes a letter of no other byte.
func toLower(letter byte) byte { return letter | ('a' - 'A') }

// isUpper reports whether text[i] is an upper-case ASCII letter. The index may be -1.
func isUpper(text string, i int) bool { return i >= 0 && 'A' <= text[i] && text[i] <= 'Z' }

// isLower reports whether text[i] is a lower-case ASCII letter. The index may be past either end.
func isLower(text string, i int) bool {
	inRange := i >= 0 && i < len(text)
	return inRange && 'a' <= text[i] && text[i] <= 'z'
}
