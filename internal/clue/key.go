package clue

import (
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/unit"
)

// This file reads the strings that name a number: keys, flags and metrics.

// Key returns the unit that a string key states, such as the name of an
// environment variable, a log attribute or a header.
func Key(key string) Claim {
	key = strings.TrimRight(key, ":= ")

	// A string with spaces or verbs is a message, and not the key of the value after it:
	//
	//	log.Print("took many seconds", n)
	if strings.ContainsAny(key, " \t\n%") {
		return Claim{}
	}

	// Only the last part of a path such as example.com/ttl-seconds says what the value is.
	claim := Name(key[strings.LastIndexByte(key, '/')+1:])
	if !claim.Known() || IsAbbreviation(key, claim) {
		return Claim{}
	}
	claim.Source, claim.Words = ByText, strconv.Quote(key)
	return claim.AsDescribed()
}

// Flag returns the unit that a numeric flag's name and help state.
func Flag(name, help string) Claim {
	byName, byHelp := Name(name), Comment(help)
	if byName.Known() {
		byName = ByFlagName.Claims(byName.Unit, name)
	}
	if byHelp.Known() {
		byHelp.Source = ByFlagHelp
	}
	return Reconcile(byName, byHelp)
}

// Metric returns the unit that a metric declares by its name, help text and
// unit option. Any of them may be empty.
func Metric(name, help, option string) Claim {
	// The metric wait_seconds_count is no time, whatever its help says.
	lastWord := name[strings.LastIndexAny(name, "_.")+1:]
	if isOneOf(lastWord, "count", "bytes", "ratio") {
		return Claim{}
	}
	claim := Reconcile(Name(name), Comment(help))
	if option != "" {
		stated, err := unit.Parse(strings.ToLower(option))
		if err != nil || option == metres {
			return Claim{} // The metric measures something else, such as bytes.
		}
		claim = Reconcile(claim, ByMetric.Claims(stated, ""))
	}
	if !claim.Known() {
		return Claim{}
	}
	return Claim{Unit: unit.Unit{Scale: claim.Scale}, Source: ByMetric, Trust: claim.Trust}
}

// metres is short for minutes in a directive, but not where units of any sort may stand.
const metres = "m"
