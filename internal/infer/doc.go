// Package infer works out the units of the values in a flow graph, and returns
// the places where two units meet that cannot be the same.
//
// A value is a node of the graph, most often an expression. A slot is a place that
// is written and read: a field, a variable, a constant, a parameter or a result.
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
// Each slot has a [Verdict]. A closed slot offers its unit, if it has one, to its
// reads, and demands that unit of its writes. Both passes go straight through an
// open slot. A slot starts out open if its uses are needed to decide it:
//
//   - A number that states no unit takes the one that all its scaled writes, or all
//     its scaled reads, agree on. See decideNumber for which side prevails, and for
//     the places that take no unit.
//   - A Duration is real (a length of time, as 5 * time.Second is), holds a count (the
//     5 that is yet to be multiplied), or is not known to do either. See decideDuration.
//   - A local stays open unless only its name gives it a unit. See decideLocal.
//
// Since a number may be cast to a Duration that holds a count, the passes run three
// times: before the verdicts on Durations and locals, before those on numbers, and
// after all of them.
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
//
// # Sizes
//
// Before any unit is inferred, the magnitudes of constants and defaults are pushed
// forward (see [Result.Size]). They tell a small constant from a length of time, and
// show whether a number is sensible in a unit.
package infer
