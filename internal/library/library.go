// Package library tells the walker of package flow what the calls of libraries mean.
// Each file has one subject, and gives it as one [flow.Library].
//
// Most functions need nothing here. If a parameter, result or field only hides its unit,
// an entry in a table of package known is enough. This package is for code whose meaning
// depends on its arguments:
//
//	flag.Int("wait", 5, "how long to wait, in seconds") // The help gives the result its unit.
//	fmt.Sprintf("%d ms", n)                             // The format wants a unit of n.
//
// To teach it a library, extend the file of its subject, and add a line to a fixture in
// testdata. A new subject is a new file, and a line in [All]. Libraries are mostly known
// by the shape of their calls, such as the names of the parameters, so that forks and
// wrappers count too.
package library

import (
	"github.com/timeunits/timeunits/internal/flow"
)

// All returns the libraries, in the order in which the walker asks them. Of those that
// read the strings in a call, the more specific come first.
func All() []flow.Library {
	return []flow.Library{
		logs(),
		atomics(),
		metrics(),
		flags(),
		codecs(),
		statements(),
		formats(),
		keys(),
	}
}
