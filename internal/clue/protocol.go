package clue

import (
	"strconv"

	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// Protocol returns the unit that a standard fixes for a word in one of some media,
// such as seconds for the header Retry-After.
func Protocol(word string, medium known.Medium) Claim {
	if fixed := known.Protocol(word, medium); fixed.Known() {
		return Standard(fixed, strconv.Quote(word))
	}
	return Claim{}
}

// Standard returns the claim of a word whose unit a standard fixes. Unlike other
// text, such a word declares the unit.
func Standard(u unit.Unit, word string) Claim {
	return Claim{Unit: u, Source: ByText, Trust: Declared, Words: word}
}
