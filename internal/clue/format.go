package clue

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/timeunits/timeunits/internal/unit"
)

// A Verb is one formatting verb with the text around it.
type Verb struct {
	Arg           int  // index among the operands
	Letter        byte // d in %05d
	Before, After string
}

// verbFlags may stand between a % and its letter.
const verbFlags = "+-# 0123456789.*["

// colour matches the escape sequence that sets a colour on a terminal.
var colour = regexp.MustCompile("\x1b\\[[\\d;]*m")

// Verbs parses a printf format. A colour does not part a verb from its unit.
func Verbs(format string) (verbs []Verb) {
	format = colour.ReplaceAllString(format, "")
	texts, arg := verb.Split(format, -1), 0
	for i, match := range verb.FindAllStringSubmatch(format, -1) {
		if index, _ := strconv.Atoi(match[2]); index > 0 {
			arg = index - 1
		} else {
			arg += strings.Count(match[1], "*")
		}
		if arg += strings.Count(match[3], "*"); match[4] != "%" {
			verbs = append(verbs, Verb{arg, match[4][0], texts[i], texts[i+1]})
			arg++
		}
	}
	return verbs
}

// verb matches the flags of a verb, its last explicit index, the flags after that, and its letter.
var verb = regexp.MustCompile(`%([-+# \d.*]*(?:\[(\d{1,4})\]([\d.*]*))*)([^\[])`)

// Suffix returns the unit that text gives to a number printed just before it:
// "ms", " seconds ago".
func Suffix(text string) Claim {
	rest, spaced := strings.CutPrefix(text, " ")
	if inner, _, closed := strings.Cut(rest, ")"); closed && strings.HasPrefix(inner, "(") && !spaced && IsOneWord(inner) {
		rest = inner[1:] // %d(ms)
	}
	word := strings.TrimSuffix(rest, strings.TrimLeftFunc(rest, unicode.IsLetter))
	rest = rest[len(word):]
	scale := unitWords[strings.ToLower(word)].scale
	switch {
	case startsKey(rest, spaced):
		return Claim{}
	case word == "s":
		scale = unit.Second
	case word == "h" && !spaced:
		scale = unit.Hour
	case (spaced && (word == "min" || word == "us") || word == "milli" || word == "micro" || word == "nano"):
		return Claim{}
	}
	if scale == 0 {
		return Claim{}
	}
	return ByText.Claims(unit.Unit{Scale: scale}, strconv.Quote(word))
}

// EndsInUnit reports whether the last word of a text names a unit.
func EndsInUnit(text string) bool {
	return isUnitWord(lastOf(split(text)))
}

// startsKey reports whether the word before rest is the key of what follows.
func startsKey(rest string, spaced bool) bool {
	return strings.HasPrefix(strings.TrimPrefix(rest, " "), "=") || strings.HasPrefix(rest, "_") || spaced && strings.HasPrefix(rest, ":")
}

// Prefix returns the key that text puts before a printed number, as in
// "max-age=", `"ttlSeconds": ` or "EX ". Strict means that a program will parse
// the result: the key is quoted, or is a command-line flag.
func Prefix(text string) (key string, strict bool) {
	match := keyBefore.FindStringSubmatch(text)
	key, flag := strings.CutPrefix(match[1], "--")
	switch quoted, assigned := match[2] != "", match[3] != ""; {
	case flag, assigned && quoted:
		return key, true
	case assigned && !IsOneWord(key), len(key) <= 4 && key == strings.ToUpper(key):
		return key, false
	}
	return "", false
}

var (
	keyBefore   = regexp.MustCompile(`([\pL\d_.-]*)("?) *([=:]?)[ "]*$`) // It matches every text.
	labelBefore = regexp.MustCompile(`(?i)(?:\bin +(\pL+) *\)?|\( *(\pL+) *\)) *[:=] *$`)
)

// Label returns the unit that text gives to a number printed just after it:
// "elapsed (ms): ", "time in seconds = ".
func Label(text string) Claim {
	if match := labelBefore.FindStringSubmatch(text); match != nil {
		words := tokens("(" + match[1] + match[2] + ")")
		if scale := proseScale(words, 1); scale != 0 && unitWords[words[1]].trust != hinted && MayComment(text) {
			return ByText.Claims(unit.Unit{Scale: scale}, strconv.Quote(words[1]))
		}
	}
	return Claim{}
}

// MayFormat is a quick test for the suffixes that MayName does not cover: it is
// true of every text in which Suffix finds a unit, at its start or after a verb.
func MayFormat(text string) bool {
	text = strings.Trim(text, "\"`")
	for first := true; ; first = false {
		if !first && text != "" {
			text = text[1:] // the verb
		}
		if Suffix(text).Known() {
			return true
		}
		var found bool
		if _, text, found = strings.Cut(text, "%"); !found {
			return false
		}
		text = strings.TrimLeft(text, verbFlags+"]")
	}
}
