package clue

import (
	"regexp"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/unit"
)

// Comment returns the unit that the comments or help text of a number state for it.
// Each text is read from its own start. Texts that speak of two units state none:
//
//	Wait int // in milliseconds, rounded to whole seconds
func Comment(texts ...string) Claim {
	if !slices.ContainsFunc(texts, MayComment) {
		return Claim{}
	}
	var all []string
	var stated, mentioned unit.Scale
	for _, text := range texts {
		words := splitProse(text)
		if saysFixedPoint(words) {
			return Claim{}
		}
		for i, word := range words {
			scale := proseScale(words, i)
			switch {
			case scale == 0 || isLengthOrRate(words, i):
				continue
			case statesUnit(words, i):
				stated |= scale
			case unitWords[word].isUnit == always:
				mentioned |= scale
			}
		}
		all = slices.Concat(all, words, []string{"."})
	}
	if !stated.Single() || mentioned&^stated != 0 {
		return Claim{}
	}
	claim := ByComment.Says(stated)
	if stated.Within(unit.UnixScales) && saysInstant(all) {
		claim.Kind = unit.Instant
	}
	return claim
}

// saysFixedPoint reports whether a comment describes a number in fixed point, which
// is not in the unit that it names: "in seconds, as 16.16 fixed point".
func saysFixedPoint(words []string) bool {
	for i, word := range words {
		if word == "fixed" && at(words, i+1) == "point" {
			return true
		}
	}
	return false
}

// proseScale returns the scale that words[i] names in running text, or 0.
func proseScale(words []string, i int) unit.Scale {
	word, before := words[i], at(words, i-1)
	if name, ok := strings.CutPrefix(word, "unix"); ok {
		return unitWords[name].scale // UnixNano
	}
	if word == "s" && before == "(" && at(words, i+1) == ")" {
		return unit.Second
	}
	// A word that is seldom a unit counts only where it can mean nothing else.
	isUnmistakable := isOneOf(word, "µs", "μs") || before == "unix"
	if unitWords[word].isUnit == seldom && !isUnmistakable {
		return 0
	}
	return unitWords[word].scale
}

// isLengthOrRate reports whether the unit word words[i] is part of an example, as in
// "defaults to 5 minutes", or of a rate, as in "bytes per second".
func isLengthOrRate(words []string, i int) bool {
	before := at(words, i-1)
	if isOneOf(before, "per", "/") {
		return true
	}
	// The figure in "int64 seconds" belongs to the name of a type.
	followsTypeName := strings.HasSuffix(at(words, i-2), "int") || at(words, i-2) == "float"
	return isFigure(before) && !followsTypeName
}

// fillerWords may stand between a unit word and the phrase that introduces it: "in whole seconds".
var fillerWords = set("whole integer fractional float wall clock unix epoch utc the")

// statesUnit reports whether the unit word words[i] stands in a phrase that
// gives the unit of the thing described.
func statesUnit(words []string, i int) bool {
	after := at(words, i+1)

	// "in hours per week" is a rate, unlike "in seconds per request".
	if after == "/" || after == "per" && !isPerItem(words, i) {
		return false
	}

	// "in seconds precision" does not say what the number counts.
	if isOneOf(after, "precision", "resolution", "granularity") {
		return false
	}

	lead := i - 1
	for fillerWords[at(words, lead)] {
		if instantWords[words[lead]] {
			return true // "Unix seconds"
		}
		lead--
	}
	before, earlier := at(words, lead), at(words, lead-1)
	if earlier == "not" {
		return false // "a tick count, not in seconds"
	}

	switch before {
	case "in", "as", "counts":
		return true
	case "of": // "the number of seconds"
		return isOneOf(earlier, "number", "count", "amount", "units", "unit")
	case "many": // "how many seconds"
		return earlier == "how"
	case "(", "[": // "timeout (ms)"
		return isOneOf(after, ")", "]", ",")
	case ",": // "how long to wait, seconds"
		return isOneOf(after, "", ".", "since")
	case "n", "x": // "poll every N seconds"
		return isOneOf(earlier, "every", "after", "wait", "for")
	case ":", "is": // "unit: seconds", "it is seconds since 1970"
		return strings.HasPrefix(earlier, "unit") || after == "since"
	case "":
		return opensComment(words[i], after)
	}

	// "timeout seconds"
	if topicWords[before] && unitWords[words[i]].isUnit == always {
		return true
	}
	return isOneOf(after, "since", "timestamp") || strings.HasPrefix(words[i], "unix")
}

// opensComment reports whether a unit word that stands first in a comment states the
// unit. It does in "ms" and in "Seconds between two polls". In "Seconds is ..." it is
// a name, and a short word that the sentence goes on from may be anything.
func opensComment(word, after string) bool {
	if isOneOf(after, "", ".", ",", ";", "to", "since") {
		return true
	}
	return len(word) > len("secs") && after != "is"
}

// offsetWords show that a number may be relative, whatever else its comment says:
// "in seconds, from now or since the epoch".
var offsetWords = set("or relative offset between difference")

// saysInstant reports whether a comment describes a Unix time.
func saysInstant(words []string) bool {
	if hasWordOf(words, offsetWords) {
		return false
	}
	for i := range words {
		if namesEpoch(words, i) {
			return true
		}
	}
	return false
}

// namesEpoch reports whether words[i] says that the number counts from 1970.
func namesEpoch(words []string, i int) bool {
	word, next := words[i], at(words, i+1)
	if word == "epoch" && isOneOf("since", at(words, i-1), at(words, i-2)) {
		return true
	}
	if !instantWords[word] {
		return word == "1970" || strings.HasPrefix(word, "unix") // UnixNano
	}

	// "Unix epoch", "Unix time", "epoch timestamp"
	if instantWords[next] || strings.HasPrefix(next, "time") {
		return true
	}

	// "Unix seconds" is a Unix time, but a "delay in Unix nanoseconds" borrows only the unit.
	return unitWords[next].scale != 0 && !hasWordOf(words, spanWords)
}

// A Sentence is one sentence of a function's comment that states a unit.
type Sentence struct {
	Claim Claim
	words []string
}

// Mentions reports whether the sentence has a word, in any case.
func (s Sentence) Mentions(word string) bool { return slices.Contains(s.words, strings.ToLower(word)) }

// Sentences returns the sentences of a comment that state a unit.
func Sentences(text string) []Sentence {
	var found []Sentence
	for sentence := range strings.SplitSeq(strings.ReplaceAll(text, "\n", " "), ". ") {
		if claim := Comment(sentence); claim.Known() {
			found = append(found, Sentence{claim, splitProse(sentence)})
		}
	}
	return found
}

// Definition returns the part of a type's comment that says what the type is.
// The rest may be about one of its uses, and a type has many:
//
//	// Level is a severity. Alerts repeat in seconds.
//	type Level int
func Definition(comment string) string {
	if !MayComment(comment) {
		return comment
	}
	return aside.ReplaceAllString(comment, "")
}

// aside matches what follows the first clause of a comment, and a remark of four or more words in brackets.
var aside = regexp.MustCompile(`(?s)(\.\s|;|,? (which|when|where|if|unless|e\.g\.|such as|for example)\W).*` +
	`|\(([^ ()]+ ){3,}[^()]*\)`)
