// Package unit defines units of time and their arithmetic. It knows no syntax.
//
// A [Unit] has two parts. Its [Scale] says how long one step of a number is, and
// its [Kind] says whether the number is a length of time or a Unix time:
//
//	d.Milliseconds()  // the scale Milli, and the kind Span
//	t.Unix()          // the scale Second, and the kind Instant
//
// Both parts are sets, because the code may leave several readings open. The empty
// set means that nothing is known.
//
// A [Size] is the magnitude of a number, as far as its constants and defaults show it.
// It tells in which units the number would be sensible: a timeout of 30 may be in
// seconds or in milliseconds, but hardly in nanoseconds.
package unit
