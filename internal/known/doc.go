// Package known holds what no clue in the code tells: the units of library
// APIs and protocol words, and the fields that reject negative values.
//
// # Adding a library's API
//
// An API needs a row only if its name, type and doc comment hide its unit. Add
// the row to the file of its subject, and change no other code:
//
//	standard.go    the standard library
//	systems.go     operating systems, containers and Kubernetes
//	network.go     the web, tokens, DNS and other protocols
//	stores.go      databases, caches and message queues
//	cloud.go       cloud providers and hosted services
//	monitoring.go  the timestamps and periods of monitoring systems
//	utilities.go   any other library
//
// The key of a table is an import path without its major version. A member is
// spelled as in the flag -unit:
//
//	"example.com/queue": {
//		"Options.Lease":         spanSeconds, // a field that holds a length of time
//		"Message.Sent":          unixMillis,  // a field that holds a Unix time
//		"Client.Extend.timeout": spanMillis,  // a parameter of a method
//		"Handler.Wait.#0":       spanMillis,  // a parameter that has no name
//		"Now.return":            unixNanos,   // the result of a function
//		"Stamp":                 micros,      // a type, whose values may be of either kind
//		"Options.Timeout":       none,        // no time, or one in another unit, such as tenths of a second
//	},
//
// The shorthands, such as spanSeconds, are in entry.go. Use one with a kind only
// if the number is never of the other kind.
//
// `go -C integration test ./tables` checks that every row names a member of the library, of a
// fitting type. It cannot check the unit, so take that from the library's source or standard.
// Extend the library's row in docs/libraries.md if that no longer covers it. If the library is a
// new one, two tests fail until it is listed there and pinned in integration/tables/testdata/modules.txt.
package known
