package clue

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/unit"
)

// Name returns the unit that the name of a number states.
func Name(name string) Claim {
	if !MayName(name) {
		return Claim{}
	}
	claim := fromWords(split(name))

	// The M of TFMSecs may end an acronym, or may stand for milli.
	if claim.Scale == unit.Second {
		abbreviation := prefixedSeconds.ReplaceAllString(name, "${1}s")
		claim.Scale |= unitWords[strings.ToLower(abbreviation)].scale
	}
	return claim
}

// prefixedSeconds matches a name in which the letter before Sec may be a prefix.
var prefixedSeconds = regexp.MustCompile(`^.*[A-Z]([MUN])Sec(s|onds)?$`)

// fromWords returns the unit that the words of a name state.
func fromWords(words []string) Claim {
	if scale := ledScale(words); scale != 0 {
		return ByName.Says(scale)
	}
	i := soleUnitWord(words)
	if i < 0 {
		return Claim{}
	}
	word := lookup(words[i])
	if followsEpoch(words, i) {
		word.isUnit = always // The Milli of UnixMilli can mean nothing else.
	}
	if word.isUnit == seldom || isAboutOtherThing(words, i) || !endsName(words, i, word.isUnit) {
		return Claim{}
	}

	u := unit.Unit{Scale: word.scale}
	if len(words) == 1 && strings.HasPrefix(words[0], "nsec") {
		// A name that is only nsec or nsecs means "n seconds" as often as nanoseconds.
		u.Scale |= unit.Second
	} else {
		u.Kind = kindInName(words, i)
	}

	// The Ns of podNs may be a namespace, but that of TimeoutNs has no other meaning.
	if word.isUnit == often && !leadWords[subjectOf(words, i)] {
		return ByHint.Claims(u, "")
	}
	return ByName.Claims(u, "")
}

// ledScale reads a last word that names a unit only because a word for a length of
// time leads up to it, as in TimeoutSecond, delay_s and latency_us.
func ledScale(words []string) unit.Scale {
	last := len(words) - 1
	if !leadWords[subjectOf(words, last)] || slices.ContainsFunc(words[:last], isUnitWord) {
		return 0
	}
	word := words[last]
	switch {
	case word == "min" && words[last-1] != "in":
		return 0 // TimeoutMin is a minimum, unlike TimeoutInMin.
	case word == "s":
		return unit.Second
	case unitWords[word].isUnit == seldom:
		return unitWords[word].scale
	}
	return 0
}

// soleUnitWord returns the index of the one unit word, or -1. A name with two,
// such as millisPerHour, is that of a factor between them.
func soleUnitWord(words []string) int {
	i := slices.IndexFunc(words, isUnitWord)
	if i < 0 || slices.ContainsFunc(words[i+1:], isUnitWord) {
		return -1
	}
	return i
}

// subjectOf returns the word that the unit word words[i] belongs to. That is
// "timeout" in both timeoutSecs and timeoutInSecs.
func subjectOf(words []string, i int) string {
	if at(words, i-1) == "in" {
		return at(words, i-2)
	}
	return at(words, i-1)
}

// followsEpoch reports whether words[i] is the unit of a Unix time, as in createdUnixMilli.
func followsEpoch(words []string, i int) bool {
	return instantWords[subjectOf(words, i)] && lookup(words[i]).scale.Within(unit.UnixScales)
}

// isAboutOtherThing reports whether the unit word words[i] is not the unit of the named number.
func isAboutOtherThing(words []string, i int) bool {
	before := at(words, i-1)

	// A rate or a part relates the number to the unit: bytesPerSec, startOfDay.
	if relationWords[before] {
		return true
	}

	// A figure names a length, which may be held in any unit: last24Hours.
	// The figure of a percentile does not: p99Millis.
	if isFigure(before) && at(words, i-2) != "p" {
		return true
	}

	// Beside a processor, milli and nano are fractions of a core: CPUMillis.
	// The time that each item takes is still a time: cpuNanosPerOp.
	return coreWords[words[i]] && slices.ContainsFunc(words, isProcessor) && !isPerItem(words, i)
}

// endsName reports whether the unit word words[i] ends its name, but for words
// that do not change what is measured. It does so in TTLSecondsAfterFinished and
// in msPerRound, and not in secondsView or msLeft, where ms is too short to be sure.
func endsName(words []string, i int, isUnit usage) bool {
	after := at(words, i+1)
	if after == "" {
		return true
	}
	if isUnit != always {
		return false
	}
	return isPerItem(words, i) || trailerWords[after] && len(words[i]) >= len("secs")
}

// isPerItem reports whether the unit word words[i] gives the time for each item, as in "seconds per round".
func isPerItem(words []string, i int) bool { return at(words, i+1) == "per" && isItem(at(words, i+2)) }

// kindInName returns the kind that the words around the unit word words[i] show, or 0.
func kindInName(words []string, i int) unit.Kind {
	after := at(words, i+1)
	switch {
	case fractionWords[words[i]]:
		return 0 // UnixNsecs is the fraction beside UnixSecs, and no Unix time of its own.
	case followsEpoch(words, i), after == "since" && instantWords[at(words, i+2)]:
		return unit.Instant
	case spanWords[subjectOf(words, i)] && after == "":
		return unit.Span
	}
	return 0
}

// Length returns the unit of a constant whose name spells out its value:
//
//	const thirtyMinutes = 30
//
// With any other value, the constant is that length in some other unit.
func Length(name string, value float64) Claim {
	words := split(name)
	word := lookup(lastOf(words))
	if word.isUnit != always || value <= 1 || figureBefore(words, len(words)-1) != value {
		return Claim{}
	}
	return ByName.Claims(unit.Unit{Scale: word.scale}, name).AsDescribed()
}

// figureBefore returns the number that the words just before words[i] spell, such as "two hundred fifty".
func figureBefore(words []string, i int) float64 {
	first := i
	for isFigure(at(words, first-1)) {
		first--
	}
	figure := 0.0
	for _, word := range words[first:i] {
		digits, err := strconv.ParseFloat(word, 64)
		switch {
		case err == nil:
			figure += digits
		case word == "hundred" || word == "thousand":
			figure = max(figure, 1) * numberWords[word]
		default:
			figure += numberWords[word]
		}
	}
	return figure
}
