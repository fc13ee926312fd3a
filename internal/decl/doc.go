// Package decl tells what is stated about each declaration: by its type, name,
// tag and comment, by the library tables, by the user, and by the facts of
// other packages. It infers no unit from the uses of a declaration, and nothing
// that a later stage concludes is written back into its [Table].
//
//	type Job struct {
//		// Patience is in seconds.
//		Patience int
//		Slack    int
//	}
//
// Here the [Decl] of Patience has the claim "seconds, by a comment", and that of
// Slack has none, however it is used. Both are of the [Class] Number.
//
// # Order of reading
//
// [Load] reads the tables, settings and directives first, and then the comments
// and tags of the package. A name is read only when its Decl is first asked for,
// and so is the fact of an imported declaration. [clue.Reconcile] combines the
// claims, and gives the same result in whichever order they come.
//
// # Facts
//
// [Table.Export] gives a [Fact] to each object of which importers could not tell
// everything by its name and type. The standard library has no facts, because some
// drivers never analyse it. Each importer reads its table in package known instead.
package decl
