package clue

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/timeunits/timeunits/internal/unit"
)

// This file reads the text around a printed number.

// A Verb is one formatting verb with the text around it.
type Verb struct {
	Arg           int  // the index of its operand
	Letter        byte // the d of %05d
	Before, After string
}

var (
	// verb matches the flags of a verb, its last explicit index, the flags after that, and its letter.
	verb = regexp.MustCompile(`%([-+# \d.*]*(?:\[(\d{1,4})\]([\d.*]*))*)([^\[])`)

	// colour matches the escape sequence that sets a colour on a terminal.
	colour = regexp.MustCompile("\x1b\\[[\\d;]*m")
)

// Verbs parses a printf format. A colour does not part a verb from its unit.
func Verbs(format string) []Verb {
	format = colour.ReplaceAllString(format, "")
	texts := verb.Split(format, -1)
	var verbs []Verb
	arg := 0
	for i, match := range verb.FindAllStringSubmatch(format, -1) {
		flags, explicitIndex, laterFlags, letter := match[1], match[2], match[3], match[4]

		// An index, as in %[2]d, counts from 1. Each star, as in %*d, takes an operand.
		if index, _ := strconv.Atoi(explicitIndex); index > 0 {
			arg = index - 1
		} else {
			arg += strings.Count(flags, "*")
		}
		arg += strings.Count(laterFlags, "*")

		if letter != "%" {
			verbs = append(verbs, Verb{Arg: arg, Letter: letter[0], Before: texts[i], After: texts[i+1]})
			arg++
		}
	}
	return verbs
}

// Suffix returns the unit that text gives to a number printed just before it:
// "ms", " seconds ago".
func Suffix(text string) Claim {
	text, isSpaced := strings.CutPrefix(text, " ")
	if !isSpaced {
		text = withoutBrackets(text)
	}
	rest := strings.TrimLeftFunc(text, unicode.IsLetter)
	word := strings.TrimSuffix(text, rest)
	scale := suffixScale(word, isSpaced)
	if scale == 0 || followsKey(rest, isSpaced) {
		return Claim{}
	}
	return ByText.Claims(unit.Unit{Scale: scale}, strconv.Quote(word))
}

// withoutBrackets returns the word of a text that starts like "(ms)", and any other text as it is.
func withoutBrackets(text string) string {
	rest, isOpened := strings.CutPrefix(text, "(")
	if !isOpened {
		return text
	}
	word, _, isClosed := strings.Cut(rest, ")")
	if !isClosed || !IsOneWord(word) {
		return text
	}
	return word
}

// suffixScale returns the scale that a word names after a number, or 0.
func suffixScale(word string, isSpaced bool) unit.Scale {
	switch {
	case word == "s":
		return unit.Second
	case word == "h" && !isSpaced:
		return unit.Hour
	case isOneOf(word, "min", "us") && isSpaced:
		return 0 // "%d min %d max"
	case isOneOf(word, "milli", "micro", "nano"):
		return 0 // "%d milli CPUs"
	}
	return unitWords[strings.ToLower(word)].scale
}

// followsKey reports whether rest shows that the word before it is the key of the
// next value, as "seconds" is in "n=%d seconds=%d".
func followsKey(rest string, isSpaced bool) bool {
	if isSpaced && strings.HasPrefix(rest, ":") {
		return true
	}
	return strings.HasPrefix(rest, "_") || strings.HasPrefix(strings.TrimPrefix(rest, " "), "=")
}

// keyBefore matches the key at the end of a text, its closing quote and its = or :.
// Each may be empty, so it matches every text.
var keyBefore = regexp.MustCompile(`([\pL\d_.-]*)("?) *([=:]?)[ "]*$`)

// Prefix returns the key that text puts before a printed number, or "". Strict means
// that a program will parse the result: the key is quoted, or is a command-line flag.
func Prefix(text string) (key string, strict bool) {
	match := keyBefore.FindStringSubmatch(text)
	key, isFlag := strings.CutPrefix(match[1], "--")
	isQuoted, isAssigned := match[2] != "", match[3] != ""
	switch {
	case isFlag, isAssigned && isQuoted:
		return key, true // --wait-seconds %d, "ttlSeconds": %d
	case isAssigned && !IsOneWord(key):
		return key, false // max-age=%d
	case len(key) <= len("PXAT") && key == strings.ToUpper(key):
		return key, false // SET key value EX %d
	}
	return "", false
}

// labelBefore matches the word of a label that ends in "in word:" or in "(word):".
var labelBefore = regexp.MustCompile(`(?i)(?:\bin +(\pL+) *\)?|\( *(\pL+) *\)) *[:=] *$`)

// Label returns the unit that text gives to a number printed just after it:
// "elapsed (ms): ", "time in seconds = ".
func Label(text string) Claim {
	match := labelBefore.FindStringSubmatch(text)
	if match == nil || !MayComment(text) {
		return Claim{}
	}
	// Only one of the two groups has matched. The brackets let an s count as seconds.
	words := splitProse("(" + match[1] + match[2] + ")")
	scale, word := proseScale(words, 1), words[1]
	if scale == 0 || unitWords[word].isUnit == often {
		return Claim{} // "pods in ns: %d"
	}
	return ByText.Claims(unit.Unit{Scale: scale}, strconv.Quote(word))
}
