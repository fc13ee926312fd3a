// Package directive finds and parses the comments that are addressed to this
// linter, and works out which code each applies to.
//
//	type Lease struct {
//		Term int64 //timeunits:unit seconds
//	}
//
// gives one [Directive], with the unit seconds and the declaration of Term.
//
// A comment that is nearly a directive, such as "// timeunits:ignore why", is kept
// with an error. Otherwise it would do nothing, and its author would not know.
package directive
