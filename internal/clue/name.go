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
	if claim.Scale == unit.Second { // The M of TFMSecs may end an acronym, or may stand for milli.
		claim.Scale |= unitWords[strings.ToLower(prefixedSeconds.ReplaceAllString(name, "${1}s"))].scale
	}
	return claim
}

var prefixedSeconds = regexp.MustCompile(`^.*[A-Z]([MUN])Sec(s|onds)?$`)

func fromWords(words []string) Claim {
	if scale := ledScale(words); scale != 0 {
		return ByName.Says(scale)
	}
	i := soleUnitWord(words)
	if i < 0 {
		return Claim{}
	}
	word, before, after := lookup(words[i]), at(words, i-1), at(words, i+1)
	subject := before
	if before == "in" {
		subject = at(words, i-2)
	}
	if instantWords[subject] && word.scale <= unit.Second && words[i] != "us" {
		word.trust = always // UnixMilli
	}
	switch {
	case word.trust == never:
		return Claim{}
	case relationWords[before]:
		return Claim{}
	case isFigure(before) && at(words, i-2) != "p": // but not p99Millis
		return Claim{}
	case after == "per" && word.trust == always && isItem(at(words, i+2)):
	case after != "" && (word.trust != always || len(words[i]) < 4 || !trailerWords[after]):
		return Claim{}
	case slices.ContainsFunc(words, isCores) && coreWords[words[i]]:
		return Claim{}
	}
	claim := ByName.Says(word.scale)
	if word.trust == hinted && !leadWords[subject] { // The Ns of TimeoutNs has no other meaning.
		claim = ByHint.Claims(claim.Unit, "")
	}
	switch {
	case len(words) == 1 && strings.HasPrefix(words[0], "nsec"):
		claim.Scale |= unit.Second
	case fractionWords[words[i]]:
	case instantWords[subject] && word.scale <= unit.Second, after == "since" && instantWords[at(words, i+2)]:
		claim.Kind = unit.Instant
	case spanWords[subject] && after == "":
		claim.Kind = unit.Span
	}
	return claim
}

// Length returns the unit of a name such as thirtyMinutes if its value is its own
// figure. With any other value it is that length in some other unit.
func Length(name string, value float64) Claim {
	words := split(name)
	last := len(words) - 1
	first := last
	for isFigure(at(words, first-1)) {
		first--
	}
	figure := 0.0
	for _, word := range words[max(first, 0):max(last, 0)] {
		if n, err := strconv.ParseFloat(word, 64); err == nil {
			figure += n
		} else if n = numberWords[word]; n >= 100 {
			figure = max(figure, 1) * n
		} else {
			figure += n
		}
	}
	if word := lookup(at(words, last)); word.trust == always && figure == value && value > 1 {
		return ByName.Claims(unit.Unit{Scale: word.scale}, name).AsDescribed()
	}
	return Claim{}
}

// ledScale reads a last word that names a unit only after a word for a length
// of time. Min is a minimum even there, unless "in" comes between.
func ledScale(words []string) unit.Scale {
	last := len(words) - 1
	word, lead := at(words, last), at(words, last-1)
	if lead == "in" {
		lead = at(words, last-2)
	} else if word == "min" {
		return 0
	}
	switch found := unitWords[word]; {
	case !leadWords[lead] || slices.ContainsFunc(words[:last], isUnitWord):
		return 0
	case word == "s":
		return unit.Second
	case found.trust == never:
		return found.scale
	}
	return 0
}

func isUnitWord(word string) bool { return lookup(word).scale != 0 && word != "min" && word != "us" }

// isItem reports whether the word after "seconds per" is a thing that takes so
// long, such as a round. A unit or a part of the calendar makes a factor instead.
func isItem(word string) bool {
	return word != "" && unitWords[word].scale == 0 && !calendarWords[strings.TrimSuffix(word, "s")] && !isCores(word) && !isFigure(word)
}

func isCores(word string) bool { return word == "cpu" || word == "cores" }

// lookup is unitWords, but also reads a misspelt "milliseconds".
func lookup(word string) unitWord {
	found, ok := unitWords[word]
	if prefix, _, long := strings.Cut(word, "seco"); !ok && long && len(prefix) > 3 {
		return unitWords[prefix+"seconds"]
	}
	return found
}

// soleUnitWord returns the index of the one unit word, or -1. A name with two,
// such as millisPerHour, is a factor.
func soleUnitWord(words []string) int {
	found := -1
	for i, word := range words {
		if !isUnitWord(word) {
			continue
		}
		if found >= 0 {
			return -1
		}
		found = i
	}
	return found
}

// SaysSeconds reports whether a name ends in the word Seconds and is no rate.
func SaysSeconds(name string) bool {
	if !MayName(name) {
		return false
	}
	words := split(name)
	return lastOf(words) == "seconds" && at(words, len(words)-2) != "per"
}

// NamesFraction reports whether a name is that of the part below a second, beside whole seconds.
func NamesFraction(name string) bool {
	scale := unitWords[strings.ToLower(name)].scale
	return scale.IsSubsecond()
}

// IsOneWord reports whether a name is a single word.
func IsOneWord(name string) bool { return len(split(name)) == 1 }

// IsAboutTime reports whether a name is about time, with or without a unit.
func IsAboutTime(name string) bool {
	words := split(name)
	last := lastOf(words)
	if last == "count" || last == "size" || last == "bytes" || last == "index" || last == "id" {
		return false
	}
	return slices.ContainsFunc(words, func(word string) bool { return temporalWords[word] })
}

// A FuncName is what the name of a function says about its numbers.
type FuncName struct {
	In, Out Claim // stated outright: millisToNanos, FromSeconds, toSeconds
	Either  Claim // of the result or, in a setter, of the argument
}

// Func reads the name of a function.
func Func(name string) FuncName {
	if !MayName(name) {
		return FuncName{}
	}
	words := split(name)
	last := len(words) - 1
	stated := func(i int) Claim {
		if scale := lookup(at(words, i)).scale; scale != 0 {
			return ByName.Says(scale)
		}
		return Claim{}
	}
	if i := slices.Index(words, "from"); i >= 0 {
		return FuncName{In: fromWords(words[i+1:]), Out: fromWords(words[:i])}
	}
	if i := slices.Index(words, "to"); i > 0 && stated(i-1).Known() && !isFigure(at(words, i-2)) && at(words, i-2) != "a" {
		if i == last-1 {
			return FuncName{In: stated(i - 1), Out: stated(last)}
		}
		return FuncName{In: stated(i - 1), Either: fromWords(words)}
	}
	if at(words, 0) == "to" || at(words, 0) == "as" {
		return FuncName{Out: fromWords(words[1:])}
	}
	return FuncName{Either: fromWords(words)}
}

// NamesPeriod reports whether a name ends in a word for a length of time.
func NamesPeriod(name string) bool {
	return slices.ContainsFunc(lastingWords, func(word string) bool {
		start := len(name) - len(word)
		return start >= 0 && name[start]|' ' == word[0] && strings.EqualFold(name[start:], word)
	})
}

// NamesMeasurement reports whether a name is that of an observed length of time, such as an uptime.
// One that also speaks of a limit, as MaxAge does, is a setting.
func NamesMeasurement(name string) bool {
	words := split(name)
	return slices.ContainsFunc(words, func(word string) bool { return measuredWords[word] }) &&
		!slices.ContainsFunc(words, func(word string) bool { return limitWords[word] })
}

// NamesCount reports whether a name is that of a count or a share, such as attempt or jitter.
func NamesCount(name string) bool {
	words := split(name)
	last, before := lastOf(words), at(words, len(words)-2)
	return tallyWords[last] || last == "factor" && (before == "jitter" || before == "backoff")
}

// NamesAmount reports whether a constant of this name is a number of things, such as
// batchSize or iterations. Any other name leaves the constant as good as its literal.
func NamesAmount(name string) bool { return !NamesConversion(name) && (NamesCount(name) || amount.MatchString(name)) }

var amount = regexp.MustCompile(`(?i)s$|size|num|max|min|limit|total`)

// Counts reports whether the name of a Duration is that of a mere count or factor.
func Counts(name string) bool {
	words := split(name)
	last := lastOf(words)
	return IsGeneric(name) || last != "jitter" && tallyWords[last] || factorWords[last] || MayName(name)
}

// NamesConversion reports whether a constant of this name is likely to lead from one
// unit to another: nanosPerMilli, thousand.
func NamesConversion(name string) bool {
	return MayName(name) || slices.ContainsFunc(split(name), func(word string) bool { return magnitudeWords[word] })
}

// HasTwoUnits reports whether a name has two units, and so is of neither: secondsToNs.
func HasTwoUnits(name string) bool {
	words := split(name)
	return slices.ContainsFunc(words, isUnitWord) && soleUnitWord(words) < 0
}

// NamesUnitLength reports whether a constant of this name is likely to be the length of
// its unit word, not a number in it: seconds = 1000, IntervalHour = 3600.
func NamesUnitLength(name string) bool {
	words := split(name)
	return len(words) == 1 || ledScale(words) != 0
}

// IsGeneric reports whether a name says nothing of what it holds: v, n, value.
func IsGeneric(name string) bool { return len(name) <= 2 || genericWords[strings.ToLower(name)] }

// NamesMoment reports whether a name is that of a point in time: Timestamp, createdAt.
func NamesMoment(name string) bool {
	return momentWords[lastOf(split(name))]
}
