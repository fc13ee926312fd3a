package clue

import "slices"

// A FuncName is what the name of a function says about its numbers.
type FuncName struct {
	In     Claim // of the parameter, as in FromSeconds and millisToNanos
	Out    Claim // of the result, as in toSeconds and millisToNanos
	Either Claim // of the result of a getter or the parameter of a setter, as in SetDrainSeconds
}

// Func reads the name of a function.
func Func(name string) FuncName {
	if !MayName(name) {
		return FuncName{}
	}
	words := split(name)

	// secondsFromMillis, TimeFromUnixNano
	if from := slices.Index(words, "from"); from >= 0 {
		return FuncName{In: fromWords(words[from+1:]), Out: fromWords(words[:from])}
	}

	// millisToNanos, secondsToWaitFor
	if to := slices.Index(words, "to"); isConvertedUnit(words, to-1) {
		in := wordClaim(words[to-1])
		if to == len(words)-2 {
			return FuncName{In: in, Out: wordClaim(lastOf(words))}
		}
		return FuncName{In: in, Either: fromWords(words)}
	}

	// toSeconds, AsMillis
	if isOneOf(at(words, 0), "to", "as") {
		return FuncName{Out: fromWords(words[1:])}
	}
	return FuncName{Either: fromWords(words)}
}

// isConvertedUnit reports whether words[i], which stands before "to", is the unit of
// a parameter. In addOneDayToDate and addADayToDate it is part of a length instead.
func isConvertedUnit(words []string, i int) bool {
	before := at(words, i-1)
	return wordClaim(at(words, i)).Known() && !isFigure(before) && before != "a"
}

// wordClaim returns the claim of a word that stands where a unit is expected, and
// so counts however seldom it means one elsewhere.
func wordClaim(word string) Claim {
	if scale := lookup(word).scale; scale != 0 {
		return ByName.Says(scale)
	}
	return Claim{}
}
