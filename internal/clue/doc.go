// Package clue reads units out of names, tags, comments and other text. Each
// reader takes strings and returns a [Claim]. The package knows no syntax.
//
//	Name("TimeoutMillis")           milliseconds, a length of time
//	Name("bytesPerSec")             nothing, since it is a rate
//	Comment("the delay, in hours")  hours
//	Suffix("ms left")               milliseconds, for the number printed before it
//
// A reader that is in doubt returns the zero Claim, because a wrong unit leads to
// a false report and a missing one only to silence.
//
// Almost no name or comment in a program has a unit. So each reader starts with a
// prefilter, such as [MayName], which rules a text out without allocating.
//
// To add a unit word, put it in the table spellings in vocabulary.go, and add a
// name that uses it to clue_test.go. A test fails if the prefilter needs a new stem for it.
package clue
