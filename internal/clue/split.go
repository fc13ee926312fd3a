package clue

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/timeunits/timeunits/internal/unit"
)

// split cuts an identifier or key into lower-case words, at changes of case,
// digits and punctuation. It joins NanoSeconds and its kin into one word.
//
//	TTLSecondsAfterFinished  ttl, seconds, after, finished
//	p99_milli_secs           p, 99, millisecs
func split(name string) []string {
	var words []string
	runes := []rune(name)
	start := -1 // of the current word, or -1 between words
	for i := 0; i <= len(runes); i++ {
		inWord := i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsDigit(runes[i]))
		if start >= 0 && (!inWord || startsWord(runes, i)) {
			words = appendWord(words, strings.ToLower(string(runes[start:i])))
			start = -1
		}
		if start < 0 && inWord {
			start = i
		}
	}
	return words
}

// startsWord reports whether runes[i], which follows a letter or digit, starts a new word.
func startsWord(runes []rune, i int) bool {
	before, r := runes[i-1], runes[i]
	switch {
	case unicode.IsDigit(r) != unicode.IsDigit(before):
		return true
	case !unicode.IsUpper(r):
		return false
	case unicode.IsUpper(before):
		// The S of TTLSeconds starts a word, and its L does not.
		return i+1 < len(runes) && unicode.IsLower(runes[i+1])
	}
	return true
}

// appendWord adds a word to a list. It joins a word for seconds to its prefix,
// also to a shortened one, as in MillSec.
func appendWord(words []string, word string) []string {
	if len(words) == 0 || unitWords[word].scale != unit.Second {
		return append(words, word)
	}
	prefix := lastOf(words)
	joined := cmp.Or(shortPrefixes[prefix], prefix) + word
	if unitWords[joined].scale == 0 {
		return append(words, word)
	}
	words[len(words)-1] = joined
	return words
}

// splitProse cuts running text into lower-case words, figures and punctuation marks.
// The brackets of "item(s)" are dropped, and a hyphen is a space.
func splitProse(text string) []string {
	text = fromChinese.Replace(strings.ToLower(text))
	text = optionalPlural.ReplaceAllString(text, "${1}s")
	return proseWord.FindAllString(text, -1)
}

var (
	proseWord      = regexp.MustCompile("\\pL+|\\d+|[^-*`\"'\\s]")
	optionalPlural = regexp.MustCompile(`(\S)\(s\)`)
)

// fromChinese gives the English of the words in which Chinese comments state a unit.
var fromChinese = strings.NewReplacer(
	"单位：", " in ", "单位:", " in ", "单位为", " in ", "单位是", " in ", "单位", " in ", "每", " per ",
	"纳秒", " nanoseconds ", "微秒", " microseconds ", "毫秒", " milliseconds ", "秒", " seconds ",
	"分钟", " minutes ", "小时", " hours ", "天", " days ",
	"（", " ( ", "）", " ) ", "，", " , ", "。", " . ",
)

// at returns words[i], or "" past either end.
func at(words []string, i int) string {
	if i < 0 || i >= len(words) {
		return ""
	}
	return words[i]
}

// lastOf returns the last word, or "" if there is none.
func lastOf(words []string) string { return at(words, len(words)-1) }

// isOneOf reports whether a word is among some others.
func isOneOf(word string, others ...string) bool { return slices.Contains(others, word) }

// hasWordOf reports whether one of the words is in a set.
func hasWordOf(words []string, set map[string]bool) bool {
	return slices.ContainsFunc(words, func(word string) bool { return set[word] })
}
