package clue

import (
	"regexp"
	"slices"
	"strings"
)

// This file tells what sort of thing a name stands for, apart from its unit.

// IsOneWord reports whether a name is a single word.
func IsOneWord(name string) bool { return len(split(name)) == 1 }

// IsGeneric reports whether a name says nothing of what it holds: v, n, value.
func IsGeneric(name string) bool { return len(name) <= 2 || genericWords[strings.ToLower(name)] }

// IsAbbreviation reports whether a name, whose claim is given, is no more than a short
// or ambiguous unit word. Such a word is often a label or a factor: var ms = 1000.
func IsAbbreviation(name string, claim Claim) bool {
	return IsOneWord(name) && (claim.Source == ByHint || len(name) <= len("sec"))
}

// IsAboutTime reports whether a name is about time, with or without a unit.
// The names createdAt and maxTimeout are, and timeoutCount is not.
func IsAboutTime(name string) bool {
	words := split(name)
	return !quantityWords[lastOf(words)] && hasWordOf(words, timeWords)
}

// EndsInUnit reports whether the last word of a text names a unit.
func EndsInUnit(text string) bool { return isUnitWord(lastOf(split(text))) }

// SaysSeconds reports whether a name ends in the word Seconds, and is no rate such as HitsPerSeconds.
func SaysSeconds(name string) bool {
	if !MayName(name) {
		return false
	}
	words := split(name)
	return lastOf(words) == "seconds" && at(words, len(words)-2) != "per"
}

// HasTwoUnits reports whether a name has several unit words, and so is in none of them: secondsToNs.
func HasTwoUnits(name string) bool {
	words := split(name)
	return slices.ContainsFunc(words, isUnitWord) && soleUnitWord(words) < 0
}

// NamesFraction reports whether a name is that of the part below a second, which
// stands beside whole seconds: Nanos, usec.
func NamesFraction(name string) bool { return unitWords[strings.ToLower(name)].scale.IsSubsecond() }

// NamesMoment reports whether a name is that of a point in time: Timestamp, createdAt.
func NamesMoment(name string) bool { return momentWords[lastOf(split(name))] }

// NamesPeriod reports whether a name ends in a word for a length of time: ReadTimeout, TTL.
// It is asked of every exported number, so it does not split the name.
func NamesPeriod(name string) bool {
	return slices.ContainsFunc(periodWords, func(word string) bool {
		start := len(name) - len(word)
		return start >= 0 && hasWordAt(name, start, word)
	})
}

// NamesMeasurement reports whether a name is that of an observed length of time, such as
// an uptime. One that also speaks of a limit, as MaxAge does, is chosen and not observed.
func NamesMeasurement(name string) bool {
	words := split(name)
	return hasWordOf(words, measuredWords) && !hasWordOf(words, limitWords)
}

// NamesCount reports whether a name is that of a count or a share: attempt, jitter, backoffFactor.
func NamesCount(name string) bool {
	words := split(name)
	if lastOf(words) == "factor" {
		return isOneOf(at(words, len(words)-2), "jitter", "backoff")
	}
	return countWords[lastOf(words)]
}

// NamesAmount reports whether a constant of this name is a number of things, such as
// batchSize or iterations. Any other name leaves the constant as good as its literal.
func NamesAmount(name string) bool {
	return !NamesConversion(name) && (NamesCount(name) || amount.MatchString(name))
}

// amount matches a plural, and a name that speaks of a quantity.
var amount = regexp.MustCompile(`(?i)s$|size|num|max|min|limit|total`)

// NamesConversion reports whether a constant of this name is likely to lead from one
// unit to another: nanosPerMilli, thousand.
func NamesConversion(name string) bool {
	return MayName(name) || hasWordOf(split(name), magnitudeWords)
}

// NamesUnitLength reports whether a constant whose name has a unit word is likely to
// be the length of that unit, and not a number in it:
//
//	const seconds = 1000
//	const IntervalHour = 3600
func NamesUnitLength(name string) bool {
	words := split(name)
	return len(words) == 1 || ledScale(words) != 0
}
