// Package infer works out the units of the values in a flow graph, and returns
// the places where two units meet that cannot be the same.
//
// # Two passes
//
// The forward pass finds what each value has ([Have]), and the backward pass what
// is wanted of it ([Want]). The two are kept apart, or a bug would be its own evidence. In
//
//	s.at = t.UnixMilli()
//	time.Unix(s.at, 0)
//
// milliseconds flow forward into the field, and seconds flow backward into it.
//
// # Verdicts
//
// A slot that states a unit offers that unit to its reads and wants it of its
// writes. Any other slot starts out open: both passes go straight through it. It
// then gets a [Verdict] from its uses. A number has a unit if all its scaled
// writes agree, or all its scaled reads. A Duration is real, holds a count, or
// is not known to do either. Since a number may be cast to a Duration that holds
// a count, the passes run three times: before the verdicts on Durations, before
// those on numbers, and after both.
//
// # Mismatches
//
// Each sink, such as a write or a comparison, is then held against the value that
// reaches it, and a [Mismatch] is traced back to the line to change. Its
// confidence follows from its [Shape]:
//
//	MissingConversion  GraceSeconds: int64(d)            high, but low against only an ambiguous word
//	ScaledAgain        timeout * time.Second             high
//	BareConstant       time.Sleep(5)                     high
//	TwoUnits           TimeoutSeconds: d.Milliseconds()  high if both are declared, and otherwise low
//
// Three things lower a mismatch, and nothing else does: a partner, a size, and
// test code (see [Doubt]). None of them lowers one that goes against a directive,
// or that puts a Duration into a field named ...Seconds.
package infer
