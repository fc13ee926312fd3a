// Package sign finds values that can be negative, or zero, where that is
// rejected. It is not about units, and no other stage depends on it.
//
//	left := time.Until(end)
//	opts.GracePeriodSeconds = new(int64(left.Seconds()))
//
// It is a taint analysis on the flow graph. A source offers a sign, as the result
// of time.Until offers a negative one. A sink rejects a sign, as the library
// tables say of GracePeriodSeconds. A guard on the way, such as a test of left,
// stops the sign. A guard is taken on trust: that the code compares a value with
// something is enough, whatever it then does.
package sign
